// The user's maps in the browser's database. A map is its entry, under `map/ID`, and its pieces,
// under `piece/ID/KEY`. A piece is a step of its history or the content of a file, and never
// changes, so a stroke writes only what is new. A map that the user has removed also has the key
// `removed/ID`. All must open in every later release.

import { createStore, del, get, promisifyRequest, set, type UseStore } from "idb-keyval";
import * as v from "valibot";
import type { Bytes } from "../files/bytes";
import { readingSchema, sheetSchema, type Work } from "../work/schema";
import type { History } from "./history";

const PATIENCE_MS = 1500;

const entrySchema = v.object({
  id: v.string(),
  name: v.string(),
  /** In milliseconds since 1970. */
  changed: v.number(),
  /** The link that it was opened from, until it is changed. */
  link: v.optional(v.string()),
  /** Counts the writes, which shows whether another tab has made one. */
  revision: v.number(),
  past: v.array(v.string()),
  present: v.string(),
  future: v.array(v.string()),
});
const bytesSchema = v.custom<Bytes>((content) => content instanceof Uint8Array);
const meaning = { reading: readingSchema, sheet: v.optional(sheetSchema) };
const stepSchema = v.object({ ...meaning, files: v.array(v.tuple([v.string(), v.string()])) });
/** Version 1 had two works, and no history. */
const slotSchema = v.object({ ...meaning, files: v.map(v.string(), bytesSchema) });
const SLOTS = ["mazelint-earlier-1", "mazelint-work-1"];

export type Label = Pick<v.InferOutput<typeof entrySchema>, "name" | "changed" | "link">;
export type Entry = Label & { id: string };

let opened: UseStore | undefined;
/** A browser that blocks storage may throw at once, and this rejects instead. */
const inStore: UseStore = async (mode, use) =>
  (opened ??= createStore("mazelint", "maps"))(mode, use);

/** A browser that blocks storage may also never answer. */
export async function ifPossible<T>(use: () => Promise<T>): Promise<T | undefined> {
  const late = new Promise<undefined>((give) => setTimeout(() => give(undefined), PATIENCE_MS));
  try {
    return await Promise.race([use(), late]);
  } catch {
    return undefined;
  }
}

const freshKey = (): string => crypto.getRandomValues(new BigUint64Array(2)).join("-");
const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

const keys = new WeakMap<Work | Bytes, string>();

function keyOf(piece: Work | Bytes): string {
  const key = keys.get(piece) ?? freshKey();
  keys.set(piece, key);
  return key;
}

function piecesOf({ past, present, future }: History): Map<string, Work | Bytes> {
  const steps = [...past, present, ...future];
  const contents = [...new Set(steps.map(({ files }) => files))].flatMap((files) => [
    ...files.values(),
  ]);
  return new Map([...steps, ...new Set(contents)].map((piece) => [keyOf(piece), piece]));
}

function storable(piece: Work | Bytes): unknown {
  if (piece instanceof Uint8Array) return piece;
  return { ...piece, files: [...piece.files].map(([path, content]) => [path, keyOf(content)]) };
}

export async function storedEntries(): Promise<Entry[]> {
  const all = await inStore("readonly", (store) => promisifyRequest(store.getAll(under("map/"))));
  return all.filter((entry) => v.is(entrySchema, entry));
}

export async function removedIds(): Promise<string[]> {
  return inStore("readonly", (store) =>
    promisifyRequest<string[]>(store.getAll(under("removed/"))),
  );
}

export function markRemoved(id: string, isRemoved: boolean): Promise<void> {
  return isRemoved ? set(`removed/${id}`, id, inStore) : del(`removed/${id}`, inStore);
}

/** Hands over each work of version 1, and forgets it only once `keep` has stored it. */
export async function migrate(keep: (work: Work) => Promise<void>): Promise<void> {
  for (const slot of SLOTS) {
    const work = v.safeParse(slotSchema, await get(slot));
    if (!work.success) continue;
    await keep(work.output);
    await del(slot);
  }
}

/** One map's place in the database. It never writes over what another tab has open or has changed. */
export class Place {
  private isOwn = Promise.resolve(false);
  private unlock?: () => void;

  constructor(
    readonly id = freshKey(),
    private revision = 0,
    private stored = new Set<string>(),
  ) {
    this.lock();
  }

  /** Throws if the map is gone or damaged. */
  static async open(id: string): Promise<{ place: Place; label: Label; history: History }> {
    const prefix = `piece/${id}/`;
    const [found, names, values] = await inStore("readonly", (store) =>
      Promise.all([
        promisifyRequest<unknown>(store.get(`map/${id}`)),
        promisifyRequest(store.getAllKeys(under(prefix))),
        promisifyRequest<unknown[]>(store.getAll(under(prefix))),
      ]),
    );
    const { revision, past, present, future, ...label } = v.parse(entrySchema, found);
    const pieces = new Map(
      names.map((name, at) => [(name as string).slice(prefix.length), values[at]]),
    );
    const known = <Piece extends Work | Bytes>(key: string, piece: Piece): Piece => {
      keys.set(piece, key);
      return piece;
    };
    const stepAt = (key: string): Work => {
      const step = v.parse(stepSchema, pieces.get(key));
      const files = step.files.map(
        ([path, each]) => [path, known(each, v.parse(bytesSchema, pieces.get(each)))] as const,
      );
      return known(key, { ...step, files: new Map(files) });
    };
    const history = {
      past: past.map(stepAt),
      present: stepAt(present),
      future: future.map(stepAt),
    };
    return { place: new Place(id, revision, new Set(pieces.keys())), label, history };
  }

  /** Only a secure page has locks. Without them, the revision still shows a clash. */
  private lock(): void {
    this.isOwn = new Promise((tell) => {
      const held = new Promise<void>((unlock) => (this.unlock = unlock));
      const hold = (lock: Lock | null): Promise<void> => (tell(lock !== null), held);
      Promise.resolve()
        .then(() => navigator.locks.request(`mazelint/${this.id}`, { ifAvailable: true }, hold))
        .catch(() => tell(true));
    });
  }

  release(): void {
    this.unlock?.();
  }

  /** The tab that had it first may have been closed since. */
  private async owns(): Promise<boolean> {
    if (await this.isOwn) return true;
    this.release();
    this.lock();
    return this.isOwn;
  }

  /** For good, unless another tab has it open. */
  async erase(): Promise<void> {
    if (!(await this.owns())) return;
    await inStore("readwrite", (store) => {
      store.delete(`map/${this.id}`);
      store.delete(`removed/${this.id}`);
      store.delete(under(`piece/${this.id}/`));
      return promisifyRequest(store.transaction);
    });
  }

  /** Gives false, and writes nothing, if the place is not this tab's to write to. */
  async write(label: Label, history: History): Promise<boolean> {
    if (!(await this.owns())) return false;
    const { id } = this;
    return inStore("readwrite", async (store) => {
      const found = await promisifyRequest<unknown>(store.get(`map/${id}`));
      if ((v.is(entrySchema, found) ? found.revision : 0) !== this.revision) return false;
      const pieces = piecesOf(history);
      for (const [key, piece] of pieces) {
        if (!this.stored.has(key)) store.put(storable(piece), `piece/${id}/${key}`);
      }
      const { past, present, future } = history;
      const steps = { past: past.map(keyOf), present: keyOf(present), future: future.map(keyOf) };
      store.put({ ...label, ...steps, id, revision: this.revision + 1 }, `map/${id}`);
      store.delete(`removed/${id}`);
      for (const key of this.stored) if (!pieces.has(key)) store.delete(`piece/${id}/${key}`);
      await promisifyRequest(store.transaction);
      this.revision += 1;
      this.stored = new Set(pieces.keys());
      return true;
    });
  }
}
