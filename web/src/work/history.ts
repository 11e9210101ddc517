import { batch, computed, signal } from "@preact/signals";
import type { Reading, Sheet, Work } from "./schema";
import { textOf } from "./sheet";

const MOST_STEPS = 200;
const MOST_BYTES = 200e6;

export const encode = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

export function textWork(name: string, text: string, reading: Reading = {}): Work {
  return { files: new Map([[name, encode(text)]]), reading };
}

export function paintedWork(sheet: Sheet, file: string): Work {
  const name = file.replace(/.*\//, "").replace(/\.(?!in$)[^.]*$/, ".txt");
  const reading = { format: sheet.format, tiles: sheet.named, level: sheet.level };
  return { ...textWork(name, textOf(sheet), reading), sheet };
}

export const work = signal<Work>(textWork("map.txt", ""));
const past = signal<Work[]>([]);
const future = signal<Work[]>([]);
let lastGroup: unknown;

/** The user's own work that was last put aside for another map. It too survives a reload. */
export const earlier = signal<Work>();

export function restore(current: Work, before: Work | undefined): void {
  work.value = current;
  earlier.value = before;
  past.value = before ? [before] : [];
}

export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

function trimmed(steps: Work[]): Work[] {
  const seen = new Set<Uint8Array>();
  let bytes = 0;
  const firstTooOld = steps.findLastIndex(({ files }) => {
    for (const content of files.values()) bytes += seen.has(content) ? 0 : content.length;
    for (const content of files.values()) seen.add(content);
    return bytes > MOST_BYTES;
  });
  return steps.slice(firstTooOld + 1).slice(-MOST_STEPS);
}

/** Changes of one group that follow each other, such as those of a stroke, are undone together. */
export function commit(next: Work, group?: unknown): void {
  batch(() => {
    if (group === undefined || group !== lastGroup)
      past.value = trimmed([...past.value, work.value]);
    future.value = [];
    work.value = next;
  });
  lastGroup = group;
}

export function reread(change: Reading): void {
  const { files, reading } = work.value;
  commit({ files, reading: { ...reading, ...change } });
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (!next) return;
  lastGroup = undefined;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, work.value];
    work.value = next;
  });
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}
