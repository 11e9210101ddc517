// The user's maps, and the one that this tab has in hand. Opening one never replaces another.

import { batch, computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { titleOf } from "../work/arrivals";
import { withReading } from "../work/changes";
import { EXAMPLES, type ExampleName } from "../work/examples";
import type { Reading, Work } from "../work/schema";
import { Document } from "./document";
import { historyOf, redone, undone, withStep, type History } from "./history";
import {
  ifPossible,
  markRemoved,
  migrate,
  Place,
  removedIds,
  storedEntries,
  type Entry,
} from "./storage";

const stored = signal<Entry[]>([]);
const removed = signal<readonly string[]>([]);
const isBlocked = signal(false);
/** Those that were put aside before the browser had stored them. */
const waiting = signal<Document[]>([]);

export function example(name: ExampleName): Document {
  const label = { name: titleOf(EXAMPLES[name]), changed: 0 };
  return Object.assign(new Document(label, historyOf(EXAMPLES[name])), { example: name });
}

export const inHand = signal(example("dungeon"));
/** Counts the maps opened, so that views can start afresh for each. */
export const openings = signal(0);

const history = computed(() => inHand.value.history.value);
export const work = computed(() => history.value.present);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

const open = computed(() => [inHand.value, ...waiting.value]);
export const isLosing = computed(
  () => isBlocked.value || open.value.some(({ state }) => state.value === "lost"),
);
export const hasUnstored = computed(() => open.value.some(({ state }) => state.value !== "stored"));

/** The one changed last comes first. */
const allEntries = computed<Entry[]>(() => {
  const own = open.value.flatMap(({ place, label }) =>
    place.value ? [{ ...label.value, id: place.value.id }] : [],
  );
  const all = new Map([...stored.value, ...own].map((entry) => [entry.id, entry]));
  return [...all.values()].sort((a, b) => b.changed - a.changed);
});

export const entries = computed(() =>
  allEntries.value.filter(({ id }) => !removed.value.includes(id)),
);
/** They can be opened again until they are erased. */
export const removedEntries = computed(() =>
  allEntries.value.filter(({ id }) => removed.value.includes(id)),
);

export async function refresh(): Promise<void> {
  const found = await ifPossible(async () => {
    [stored.value, removed.value] = await Promise.all([storedEntries(), removedIds()]);
    return (isBlocked.value = false);
  });
  if (found === undefined) isBlocked.value = true;
}

/** With a number, if another map has that name. */
function freeName(wanted: string, own?: Document): string {
  const taken = new Set(
    allEntries
      .peek()
      .filter(({ id }) => id !== own?.place.peek()?.id)
      .map(({ name }) => name),
  );
  const stem = wanted.replace(/ \(\d+\)$/, "");
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} (${number})`;
  return name;
}

async function putAside(document: Document): Promise<void> {
  waiting.value = [...waiting.value, document];
  await document.settled();
  if (document.state.peek() === "lost") return;
  await refresh();
  if (!waiting.peek().includes(document) || document.state.peek() !== "stored") return;
  waiting.value = waiting.value.filter((each) => each !== document);
  document.place.peek()?.release();
}

let lastGroup: unknown;

/** `isSameView` is for a copy that goes on where its original was. */
export function take(document: Document, isSameView = false): void {
  const before = inHand.peek();
  if (document === before) return;
  lastGroup = undefined;
  batch(() => {
    waiting.value = waiting.value.filter((each) => each !== document);
    inHand.value = document;
    if (!isSameView) openings.value += 1;
    if (before.place.peek()) void putAside(before);
  });
}

export function added(first: Work, link?: string): Document {
  const document = new Document(
    { name: freeName(titleOf(first)), changed: Date.now(), link },
    historyOf(first),
  );
  void document.store();
  return document;
}

async function setRemoved(id: string, isRemoved: boolean): Promise<void> {
  await ifPossible(() => markRemoved(id, isRemoved));
  removed.value = [...removed.value.filter((each) => each !== id), ...(isRemoved ? [id] : [])];
}

const openAt = (id: string): Document | undefined =>
  open.peek().find(({ place }) => place.peek()?.id === id);

/** A map that was removed comes back by this. Throws if it is gone or damaged. */
export async function fetched(id: string): Promise<Document> {
  if (removed.peek().includes(id)) await setRemoved(id, false);
  const known = openAt(id);
  if (known) return known;
  const { label, history, place } = await Place.open(id);
  return new Document(label, history, place);
}

export async function rename(name: string): Promise<void> {
  const document = inHand.peek();
  document.label.value = { ...document.label.peek(), name: freeName(name, document) };
  await document.store();
}

export async function remove(id: string): Promise<void> {
  const document = openAt(id);
  if (document === inHand.peek()) take(example("dungeon"));
  await ifPossible(async () => document?.settled());
  await setRemoved(id, true);
}

export async function erase(id: string): Promise<void> {
  const document = openAt(id);
  const place = document?.place.peek() ?? new Place(id);
  waiting.value = waiting.value.filter((each) => each !== document);
  await ifPossible(async () => (await document?.settled(), place.erase()));
  place.release();
  await refresh();
}

function change(next: History): void {
  const document = inHand.peek();
  if (next === history.peek()) return;
  batch(() => {
    if (document.example)
      document.label.value = { name: freeName(document.label.peek().name), changed: 0 };
    document.change(next);
  });
}

/** Changes of one group that follow each other, such as those of a stroke, are undone together. */
export function commit(present: Work, group?: unknown): void {
  const goesOn = group !== undefined && group === lastGroup;
  lastGroup = group;
  change(goesOn ? { ...history.peek(), present } : withStep(history.peek(), present));
}

export function reread(reading: Reading): void {
  commit(withReading(work.peek(), reading));
}

/** For what is looked at. It is no step of the history. */
export function view(reading: Reading): void {
  inHand.peek().adjust({ ...history.peek(), present: withReading(work.peek(), reading) });
}

export function undo(): void {
  lastGroup = undefined;
  change(undone(history.peek()));
}

export function redo(): void {
  lastGroup = undefined;
  change(redone(history.peek()));
}

const tabSchema = v.partial(
  v.object({ id: v.string(), example: v.picklist(Object.keys(EXAMPLES) as ExampleName[]) }),
);

/** A tab that is reloaded goes on with its own map, and a new one with the last that was changed. */
export async function restore(onCopy: () => void): Promise<void> {
  const own = v.parse(v.fallback(tabSchema, {}), window.history.state);
  await refresh();
  if (!isBlocked.peek())
    await migrate(async (old) => {
      const document = added(old);
      take(document);
      await document.settled();
      if (document.state.peek() === "lost") throw new Error("not stored");
    }).catch(() => undefined);
  const id = own.id ?? entries.peek()[0]?.id;
  if (!inHand.peek().place.peek()) {
    if (own.example) take(example(own.example));
    else if (id) await fetched(id).then(take, () => undefined);
  }

  effect(() => {
    const { place, example } = inHand.value;
    window.history.replaceState(place.value ? { id: place.value.id } : { example }, "");
  });
  effect(() => {
    const { copies, label } = inHand.value;
    const known = copies.peek();
    return copies.subscribe((count) => {
      if (count > known)
        void refresh()
          .then(() => rename(label.peek().name))
          .then(onCopy);
    });
  });
}
