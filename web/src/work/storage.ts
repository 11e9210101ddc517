// The work in hand, kept in the browser's own database.

import { get, set } from "idb-keyval";
import * as v from "valibot";
import { readingSchema, sheetSchema, type Work } from "./schema";

/** The work in hand, and that which was put aside for it. */
export type Slot = "mazelint-work-1" | "mazelint-earlier-1";

const savedSchema = v.object({
  files: v.map(
    v.string(),
    v.custom<Uint8Array<ArrayBuffer>>((content) => content instanceof Uint8Array),
  ),
  reading: readingSchema,
  sheet: v.optional(sheetSchema),
});

export async function loadWork(slot: Slot): Promise<Work | undefined> {
  return v.parse(v.optional(savedSchema), await get(slot));
}

const unsaved = new Map<Slot, Work>();

/** Of the changes that come during a write, only the last is written. */
export async function saveWork(slot: Slot, work: Work): Promise<void> {
  const isSaving = unsaved.has(slot);
  unsaved.set(slot, work);
  if (isSaving) return;
  try {
    for (let saved: Work | undefined; saved !== unsaved.get(slot);)
      await set(slot, (saved = unsaved.get(slot)));
  } finally {
    unsaved.delete(slot);
  }
}
