// The work in hand, kept in the browser's own database.

import { get, set } from "idb-keyval";
import * as v from "valibot";
import { readingSchema, sheetSchema, type Work } from "./schema";

const KEY = "mazelint-work-1";

const savedSchema = v.object({
  files: v.map(
    v.string(),
    v.custom<Uint8Array<ArrayBuffer>>((content) => content instanceof Uint8Array),
  ),
  reading: readingSchema,
  sheet: v.optional(sheetSchema),
});

export async function loadWork(): Promise<Work | undefined> {
  return v.parse(v.optional(savedSchema), await get(KEY));
}

let unsaved: Work | undefined;
let isSaving = false;

/** Of the changes that come during a write, only the last is written. */
export async function saveWork(work: Work): Promise<void> {
  unsaved = work;
  if (isSaving) return;
  isSaving = true;
  try {
    for (let saved: Work | undefined; saved !== unsaved;) await set(KEY, (saved = unsaved));
  } finally {
    isSaving = false;
  }
}
