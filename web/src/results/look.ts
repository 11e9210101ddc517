// What the engine says about the work in hand. Every view is derived from this.

import { computed, effect, signal } from "@preact/signals";
import type { Address, CellIndex, Look, Part, Reply, Source } from "../engine/protocol";
import { isConfig } from "../files/paths";
import { openings, work } from "../keep/shelf";
import { dependOn } from "../signals";
import type { Chosen } from "../work/changes";
import type { Work } from "../work/schema";
import { asking, engine, valueOf } from "./engines";

const PATIENCE_MS = 300;

/** It stays until the next has come, so that nothing flickers during a stroke. */
const latest = signal<{ about: Work; opening: number; reply: Reply<"look"> }>();
/** The result is too far behind the work to be shown, as if it were that of the map in hand. */
export const isOutdated = signal(false);

/** The map of a world that the board shows. It is known by its name, which outlasts any change. */
const shown = signal<{ name: string; source?: Source }>();

effect(() => {
  dependOn(openings);
  shown.value = undefined;
});

export function watchWork(): void {
  let timer: number | undefined;
  const awaitResult = (): void => {
    timer ??= window.setTimeout(() => (isOutdated.value = true), PATIENCE_MS);
  };
  asking((unwanted) => {
    const [about, opening] = [work.value, openings.value];
    const args = { wantsSheet: !about.sheet, shown: shown.peek()?.source };
    awaitResult();
    void engine.ask("look", args, about, unwanted).then((reply) => {
      if (unwanted.aborted && (reply.fault || opening !== openings.peek())) return;
      clearTimeout(timer);
      timer = undefined;
      latest.value = { about, opening, reply };
      if (unwanted.aborted) awaitResult();
      else isOutdated.value = false;
    });
  });
}

export const isCurrent = computed(() => latest.value?.about === work.value);
export const look = computed<Look | undefined>(() => valueOf(latest.value?.reply));
export const fault = computed(() => look.value?.fault ?? latest.value?.reply.fault);
export const checked = computed(() => look.value?.checked);

/** Until the engine has answered for a map just opened, only its files are known. */
export const chosen = computed<Chosen>(() => {
  const { files, reading } = work.value;
  const told = latest.value?.opening === openings.value ? look.value : undefined;
  if (
    told &&
    (isCurrent.value || (files.has(told.file) && told.file === (reading.file ?? told.file)))
  )
    return told;
  return { file: reading.file ?? [...files.keys()].find((path) => !isConfig(path)) ?? "" };
});

const lookedSheet = computed(() => look.value?.sheet ?? latest.value?.about.sheet);
export const sheet = computed(() => work.value.sheet ?? lookedSheet.value);

/** The look, unless it is of a map of another size than the sheet. */
export const fittingLook = computed(() => {
  const { width, height } = look.value?.sheet ?? look.value?.parts?.[0] ?? lookedSheet.value ?? {};
  return sheet.value?.width === width && sheet.value?.height === height ? look.value : undefined;
});

export const parts = computed<Part[]>(() => {
  if (!sheet.value) return [];
  const { width, height } = sheet.value;
  return fittingLook.value?.parts ?? [{ name: "", top: 0, width, height, origin: [0, 0] }];
});
export const isWorld = computed(() => work.value.reading.world === true);

export function partOf(cell: CellIndex): Part | undefined {
  const row = Math.floor(cell / (sheet.value?.width ?? 1));
  return parts.value.findLast((each) => each.top <= row);
}

export const part = computed(
  () => parts.value.find(({ name }) => name === shown.value?.name) ?? parts.value[0],
);

export function showPart(next: Part | undefined): void {
  if (next?.name && next.name !== shown.peek()?.name) shown.value = next;
}

// A world opens at its first finding, or else at its start.
effect(() => {
  if (shown.value || !checked.value || latest.value?.opening !== openings.value) return;
  showPart(partOf(checked.value.cards[0]?.cell ?? look.value?.starts[0] ?? 0));
});

export function addressOf(cell: CellIndex): Address {
  const width = sheet.value?.width ?? 1;
  const { top = 0, name = "", origin = [0, 0] } = partOf(cell) ?? {};
  const [x, y] = [(cell % width) + origin[0], Math.floor(cell / width) - top + origin[1]];
  return name ? [x, y, name] : [x, y];
}
