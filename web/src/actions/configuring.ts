// The game's config: its first draft, and the answers that go into it.

import { computed, signal } from "@preact/signals";
import type { Remark } from "../engine/protocol";
import { encode } from "../files/bytes";
import { CONFIG_NAME, EDITOR_MAP, isConfig, topOf } from "../files/paths";
import { commit, inHand, work } from "../keep/shelf";
import { tell } from "../notices";
import { engine } from "../results/engines";
import { chosen, look } from "../results/look";
import { describe } from "../words";
import { AFRESH, configPath, withFile, withReading, type Chosen } from "../work/changes";
import type { Work } from "../work/schema";

/** For a change that may go into the config, which may be too broken to take it. */
export function configure(change: (work: Work, chosen: Chosen) => Work): boolean {
  const path = configPath(work.value, chosen.value);
  const before = work.value.files.get(path);
  try {
    commit(change(work.value, chosen.value));
  } catch {
    tell({ text: (t) => t.brokenConfig(path) });
  }
  return work.value.files.get(path) !== before;
}

export const canDraft = computed(
  () =>
    (["tiled", "ldtk"].includes(look.value?.format ?? "") ||
      (look.value?.mapFiles ?? []).filter((path) => EDITOR_MAP.test(path)).length > 1) &&
    ![...work.value.files.keys()].some(isConfig),
);

const drafted = signal<{ step: Work; guesses: Remark[] }>();

/** What the draft leaves to the user, for as long as the config is that draft or adds to it. */
export const guesses = computed(() => {
  const { step, guesses = [] } = drafted.value ?? {};
  const { past, present } = inHand.value.history.value;
  const path = guesses[0]?.file ?? "";
  const [first, now] = [step, present].map((each) => each?.files.get(path));
  const isKept = first?.every((byte, at) => byte === now?.[at]);
  return step && isKept && [...past, present].some(({ files }) => files === step.files)
    ? guesses
    : [];
});

/** As `mazelint init` does, it then checks the maps as one world. */
export async function draftConfig(): Promise<void> {
  const about = work.value;
  const reply = await engine.ask("draft", {}, about);
  if (work.value !== about) return;
  if (reply.fault) {
    tell({ text: () => describe(reply.fault) });
    return;
  }
  const path = topOf(about.files.keys()) + CONFIG_NAME;
  const next = withFile(about, chosen.value, path, encode(reply.value.config));
  const step = withReading(next, { ...AFRESH, world: true });
  commit(step);
  drafted.value = { step, guesses: reply.value.guesses };
}
