// What the engine says about the work in hand. Every view is derived from this.

import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { Engine } from "./engine/client";
import type {
  Arguments,
  Address,
  Kind,
  Look,
  Part,
  Reply,
  CellIndex,
  Sprite,
  Style,
  Outcome,
} from "./engine/protocol";
import { dependOn } from "./signals";
import { PALETTE_TRAITS } from "./work/brushes";
import { work } from "./work/history";
import type { Work } from "./work/schema";

export const engine = await Engine.start();

export function valueOf<T>(reply: Outcome<T> | undefined): T | undefined {
  return reply && "value" in reply ? reply.value : undefined;
}

async function loadStyle(): Promise<Style> {
  const reply = await engine.ask("style", {});
  if (reply.fault) throw new Error(reply.fault.message);
  return reply.value;
}

export const style = await loadStyle();

/** Counts the times that cancelled work was asked for again. */
export const retries = signal(0);

/** The reply for the present work and arguments, once it has come. No arguments, no question. */
export function asked<K extends Kind>(
  kind: K,
  argumentsOf: () => Arguments<K> | undefined,
): ReadonlySignal<Reply<K> | undefined> {
  const reply = signal<Reply<K>>();
  effect(() => {
    const args = argumentsOf();
    dependOn(retries);
    let isWanted = true;
    reply.value = undefined;
    if (args)
      void engine.ask(kind, args, work.value).then((answer) => {
        if (isWanted) reply.value = answer;
      });
    return () => (isWanted = false);
  });
  return reply;
}

/** It stays until the next has come, so that nothing flickers during a stroke. */
const latest = signal<{ about: Work; reply: Reply<"look"> }>();

const PATIENCE_MS = 300;
/** The result is too far behind the work to be shown, as if it were that of the map in hand. */
export const isOutdated = signal(false);

export function watchWork(): void {
  let timer: number | undefined;
  const awaitResult = (): void => {
    timer ??= window.setTimeout(() => (isOutdated.value = true), PATIENCE_MS);
  };
  effect(() => {
    const about = work.value;
    dependOn(retries);
    awaitResult();
    void engine.ask("look", { wantsSheet: !about.sheet }, about).then((reply) => {
      const isLast = about === work.peek();
      if (reply.fault && !isLast) return;
      clearTimeout(timer);
      timer = undefined;
      latest.value = { about, reply };
      if (isLast) isOutdated.value = false;
      else awaitResult();
    });
  });
}

export const isCurrent = computed(() => latest.value?.about === work.value);
export const look = computed<Look | undefined>(() => valueOf(latest.value?.reply));
export const fault = computed(() => look.value?.fault ?? latest.value?.reply.fault);
export const checked = computed(() => look.value?.checked);

const lookedSheet = computed(() => look.value?.sheet ?? latest.value?.about.sheet);
export const sheet = computed(() => work.value.sheet ?? lookedSheet.value);

/** The look, unless the sheet has since changed its size. */
export const fittingLook = computed(() =>
  sheet.value?.width === lookedSheet.value?.width &&
  sheet.value?.height === lookedSheet.value?.height
    ? look.value
    : undefined,
);

export const parts = computed<Part[]>(() => {
  if (!sheet.value) return [];
  const { width, height } = sheet.value;
  return fittingLook.value?.parts ?? [{ name: "", top: 0, width, height, origin: [0, 0] }];
});
export const isWorld = computed(() => work.value.reading.world === true);

/** The board shows one map of a world: that of this row of the sheet. */
export const shownRow = signal(0);

export function partAt(row: number): Part | undefined {
  return parts.value.findLast((each) => each.top <= row);
}

export const part = computed(() => partAt(shownRow.value));

export function addressOf(cell: CellIndex): Address {
  const width = sheet.value?.width ?? 1;
  const row = Math.floor(cell / width);
  const { top = 0, name = "", origin = [0, 0] } = partAt(row) ?? {};
  const [x, y] = [(cell % width) + origin[0], row - top + origin[1]];
  return name ? [x, y, name] : [x, y];
}

/** The picture of each tile, by its traits. */
export const sprites = signal<ReadonlyMap<string, Sprite>>(new Map());

const wantedTraits = computed(() =>
  JSON.stringify([...new Set([...PALETTE_TRAITS, ...Object.values(sheet.value?.legend ?? {})])]),
);

effect(() => {
  const traits = JSON.parse(wantedTraits.value) as string[];
  void engine.ask("sprites", { traits }).then((reply) => {
    if (!reply.fault)
      sprites.value = new Map(reply.value.map((sprite, index) => [traits[index] ?? "", sprite]));
  });
});

export const TABS = ["findings", "play", "working", "fix"] as const;
export const tab = signal<(typeof TABS)[number]>("findings");

/** In the other tabs the arrow keys play or step, and nothing is painted. */
export const isEditing = computed(() => tab.value === "findings" || tab.value === "fix");

/** A passing word to the user, perhaps with a link to copy. */
export const notice = signal<{ text: string; link?: string }>();

effect(() => {
  dependOn(work);
  if (notice.peek()?.link) notice.value = undefined;
});
