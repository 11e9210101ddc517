// What is saved in the browser and carried by links. It must open in every later release, so a
// member may be added only if it is optional.

import * as v from "valibot";
import type { Files } from "../engine/protocol";

const whole = v.pipe(v.number(), v.integer(), v.minValue(-(2 ** 30)), v.maxValue(2 ** 30));
const count = v.pipe(whole, v.minValue(0));
const cell = v.tuple([whole, whole]);
const legend = v.record(v.string(), v.string());
/** In a world, addresses. */
const ends = v.array(v.union([cell, v.string()]));

export const readingSchema = v.partial(
  v.object({
    file: v.string(),
    level: count,
    world: v.boolean(),
    format: v.string(),
    /** The format to take if the text could be in either of two. */
    ifAmbiguous: v.string(),
    encoding: v.string(),
    tiles: legend,

    starts: ends,
    goals: ends,
    invert: v.boolean(),
    cellSize: v.number(),
    /** More findings are listed than the program would list. */
    listsAll: v.boolean(),
    /** Made after reading, in a map that text cannot hold. */
    edits: v.array(
      v.object({
        edit: v.picklist(["open", "close"]),
        cell,
        side: v.nullable(v.picklist(["right", "down"])),
      }),
    ),
  }),
);

export const sheetSchema = v.object({
  format: v.picklist(["text", "lattice", "csp", "poj"]),
  width: count,
  height: count,
  /** A glyph for each cell, in reading order. */
  cells: v.string(),
  /** In a lattice, `@` plus each cell's thin walls: up 1, right 2, down 4, left 8. */
  walls: v.string(),
  legend,
  /** The file's glyph for each that stands in for one beyond UTF-16's first plane. */
  wide: v.optional(legend),
  /** The part of the legend that the format does not know. */
  named: legend,
  /** Glyphs that may be given a meaning. */
  spare: v.string(),
  /** The rest of a POJ file. */
  before: v.string(),
  after: v.string(),
  /** Its file holds more than its text would. */
  isPartial: v.optional(v.boolean()),
});

export type Reading = v.InferOutput<typeof readingSchema>;
export type Edit = NonNullable<Reading["edits"]>[number];
export type Sheet = v.InferOutput<typeof sheetSchema>;

/** A map or a game, with all that gives it its meaning: its files, and what would be flags. */
export interface Work {
  files: Files;
  reading: Reading;
  /** Of a painted map, whose file is this as text. It can be shown even if it cannot be read. */
  sheet?: Sheet | undefined;
}
