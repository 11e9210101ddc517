// Painting, and choosing ends.

import { computed, effect, signal } from "@preact/signals";
import type { CellIndex } from "../engine/protocol";
import { decoded } from "../files/bytes";
import { added, commit, inHand, openings, reread, take, work } from "../keep/shelf";
import { tell, whileInHand } from "../notices";
import {
  addressOf,
  checked,
  chosen,
  fault,
  isCurrent,
  isWorld,
  part,
  sheet,
} from "../results/look";
import { sprites } from "../results/sprites";
import { dependOn } from "../signals";
import { written } from "../words/addresses";
import { isUnique, type Paint } from "../work/brushes";
import { copyOf, withSheet } from "../work/changes";
import type { Sheet } from "../work/schema";
import { glyphWith, textOf, withGlyph, withThinWall, withTile, type Side } from "../work/sheet";

export type Tool = Paint | "hand" | "thinWall" | "noThinWall";
export const WALL = { traits: "wall", glyph: "W" };
export const tool = signal<Tool>("hand");

type End = "start" | "goal";
const chosenEnd = signal<End>();

// Nothing is painted on a map until a brush has been chosen for it.
effect(() => {
  dependOn(openings);
  tool.value = "hand";
  chosenEnd.value = undefined;
});

/** The end that the next click on the board gives. */
export const wantedEnd = computed<End | undefined>(() => {
  if (!sheet.value) return undefined;
  if (chosenEnd.value) return chosenEnd.value;
  if (fault.value?.code === "no-start" || checked.value?.conclusion === "skipped") return "start";
  return fault.value?.code === "no-goal" ? "goal" : undefined;
});

export const isChoosingEnds = computed(() => chosenEnd.value !== undefined);

export function toggleChoosingEnds(): void {
  chosenEnd.value = chosenEnd.value ? undefined : "start";
}

export const canPaint = computed(() => sheet.value !== undefined && !isWorld.value);

/** A file that holds more than a text could is left as it is. */
function goOnInCopy(of: Sheet): void {
  const { name } = inHand.value.label.value;
  take(added(copyOf(work.value, chosen.value, of, part.value?.source?.level ?? null)), true);
  tell({ text: (t) => t.nowCopy(name), holds: whileInHand() });
}

function tellIfRespelt(before: Sheet): void {
  const [original, isInHand] = [work.value, whileInHand()];
  const content = original.files.get(chosen.value.file);
  const text = content && decoded(content)?.replaceAll("\r", "").trimEnd();
  if (original.sheet || text === textOf(before).trimEnd()) return;
  const holds = (): boolean => isInHand() && inHand.value.history.value.past.at(-1) === original;
  queueMicrotask(() => tell({ text: (t) => t.nowRows, holds }));
}

export function changeSheet(change: (sheet: Sheet) => Sheet, group?: unknown): void {
  const before = sheet.value;
  if (!before || !canPaint.value || !(work.value.sheet || isCurrent.value)) return;
  const after = change(before);
  if (after === before) return;
  if (before.isPartial) goOnInCopy(before);
  else tellIfRespelt(before);
  commit(withSheet(work.value, chosen.value, { ...after, isPartial: false }), group);
}

function painted(before: Sheet, cell: CellIndex, { traits, glyph: wanted }: Paint): Sheet {
  const after = withTile(before, traits, wanted);
  const glyph = glyphWith(after, traits);
  return glyph === undefined ? before : withGlyph(after, cell, glyph, isUnique(traits));
}

/** `side` is the edge that a thin wall takes. */
export function paint(touched: readonly (readonly [CellIndex, Side])[], stroke: unknown): void {
  const using = tool.value;
  if (using === "hand") return;
  changeSheet((before) => {
    let after = before;
    for (const [cell, side] of touched) {
      if (typeof using === "object") after = painted(after, cell, using);
      else if (after.format === "lattice")
        after = withThinWall(after, cell, side, using === "thinWall");
    }
    return after;
  }, stroke);
}

export function putEnd(end: End, cell: CellIndex): void {
  const traits = sheet.value?.legend[sheet.value.cells.charAt(cell)] ?? "";
  if (work.value.sheet) {
    changeSheet((before) =>
      painted(before, cell, { traits: end, glyph: end === "start" ? "S" : "E" }),
    );
  } else if (sprites.value.get(traits)?.isWall) {
    tell({ text: (t) => t.endOnWall });
    return;
  } else {
    const address = addressOf(cell);
    reread({ [`${end}s`]: [isWorld.value ? written(address) : address] });
  }
  chosenEnd.value = chosenEnd.value === "start" ? "goal" : undefined;
}
