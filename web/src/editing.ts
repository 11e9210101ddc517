// What the user does to the work: opening, painting, choosing ends.

import { batch, computed, effect, signal } from "@preact/signals";
import type { CellIndex } from "./engine/protocol";
import {
  addressOf,
  checked,
  fault,
  isCurrent,
  isWorld,
  look,
  notice,
  sheet,
  shownRow,
  sprites,
} from "./state";
import { words } from "./words";
import { written } from "./words/addresses";
import { isUnique, type Paint } from "./work/brushes";
import { EXAMPLES } from "./work/examples";
import { commit, earlier, paintedWork, reread, work } from "./work/history";
import {
  areSupplements,
  MOST_FILES,
  MOST_MEGABYTES,
  projectAmong,
  readFiles,
  supplemented,
  TooMuch,
  type Offered,
} from "./work/intake";
import type { Sheet, Work } from "./work/schema";
import { glyphWith, textOf, withGlyph, withThinWall, withTile, type Side } from "./work/sheet";

export type Tool = Paint | "hand" | "thinWall" | "noThinWall";
const WALL = { traits: "wall", glyph: "W" };
export const tool = signal<Tool>(WALL);

const format = computed(() => sheet.value?.format);
// The brush in hand may not suit a map of another format.
effect(() => {
  if (format.value && tool.peek() !== "hand")
    tool.value = format.value === "lattice" ? "thinWall" : WALL;
});

/** Counts the maps opened, so that views can start afresh for each. */
export const openings = signal(0);

type End = "start" | "goal";
const chosenEnd = signal<End>();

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

export function open(next: Work): void {
  const last = Object.values<Work>(EXAMPLES).includes(work.value) ? earlier.value : work.value;
  batch(() => {
    commit(next);
    earlier.value = last;
    openings.value += 1;
    shownRow.value = 0;
    chosenEnd.value = notice.value = undefined;
    // Painting would turn a level or a picture into text, which a stray click should not do.
    if ([...next.files.keys()].some((name) => !/\.(txt|in)$/.test(name))) tool.value = "hand";
  });
}

export async function openOffered(offered: Offered | Promise<Offered>): Promise<void> {
  try {
    const files = await readFiles(await offered);
    if (files.size === 0) return;
    if (!areSupplements(files)) {
      open({ files, reading: projectAmong(files.keys()) === undefined ? {} : { world: true } });
      return;
    }
    commit({
      files: supplemented(work.value.files, files, look.value?.file ?? ""),
      reading: work.value.reading,
    });
  } catch (error) {
    const { tooMuch, cannotOpen } = words.value;
    notice.value = {
      text: error instanceof TooMuch ? tooMuch(MOST_MEGABYTES, MOST_FILES) : cannotOpen,
    };
  }
}

export const canPaint = computed(() => sheet.value !== undefined && !isWorld.value);

function isItsOwnText(from: Sheet, { files }: Work): boolean {
  const [content] = files.values();
  return files.size === 1 && new TextDecoder().decode(content) === textOf(from);
}

/** Makes the work this sheet, and says so if that leaves its files behind. */
export function changeSheet(change: (sheet: Sheet) => Sheet, group?: unknown): void {
  const before = sheet.value;
  if (!before || !canPaint.value || !(work.value.sheet || isCurrent.value)) return;
  const after = change(before);
  if (after === before) return;
  if (!work.value.sheet && !isItsOwnText(before, work.value))
    notice.value = { text: words.value.nowText };
  const [own = ""] = work.value.files.keys();
  commit(paintedWork(after, work.value.sheet ? own : (look.value?.file ?? own)), group);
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
    changeSheet((before) => painted(before, cell, { traits: end, glyph: "" }));
  } else if (sprites.value.get(traits)?.isWall) {
    notice.value = { text: words.value.endOnWall };
    return;
  } else {
    const address = addressOf(cell);
    reread({ [`${end}s`]: [isWorld.value ? written(address) : address] });
  }
  chosenEnd.value = chosenEnd.value === "start" ? "goal" : undefined;
}
