// Changes to a map as a grid of glyphs. What the glyphs mean is the engine's business.

import type { CellIndex } from "../engine/protocol";
import type { Sheet } from "./schema";

export type Side = 0 | 1 | 2 | 3;
export const LETTERS = ["U", "R", "D", "L"] as const;
export const SIDE_NAMES = ["up", "right", "down", "left"] as const;
export const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
export const SIDES = [0, 1, 2, 3] as const;
export const LONGEST_SIDE = 2048;

const ALL_WALLS = String.fromCharCode("@".charCodeAt(0) + 15);
const [UP, RIGHT, DOWN, LEFT] = SIDES;

export function sideOf(letter: string | undefined): Side {
  return SIDES.find((side) => LETTERS[side] === letter) ?? 0;
}

export function hasThinWall(sheet: Sheet, cell: CellIndex, side: Side): boolean {
  return (sheet.walls.charCodeAt(cell) & (1 << side)) !== 0;
}

/** One that the map has, if there are several. */
export function glyphWith(sheet: Sheet, traits: string): string | undefined {
  const glyphs = Object.keys(sheet.legend).filter((glyph) => sheet.legend[glyph] === traits);
  return (
    (glyphs.length > 1 ? glyphs.find((glyph) => sheet.cells.includes(glyph)) : undefined) ??
    glyphs[0]
  );
}

function replaced(text: string, at: number, glyph: string): string {
  return text.slice(0, at) + glyph + text.slice(at + 1);
}

function times(count: number, piece: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => piece(index)).join("");
}

/** Gives the traits a glyph, the wanted one if it is free. */
export function withTile(sheet: Sheet, traits: string, wanted: string): Sheet {
  const glyph = sheet.spare.includes(wanted) ? wanted : sheet.spare[0];
  if (glyph === undefined || glyphWith(sheet, traits) !== undefined) return sheet;
  return {
    ...sheet,
    legend: { ...sheet.legend, [glyph]: traits },
    named: { ...sheet.named, [glyph]: traits },
    spare: sheet.spare.replace(glyph, ""),
  };
}

/** A tile that is to stand only once leaves floor where it was. */
export function withGlyph(sheet: Sheet, cell: CellIndex, glyph: string, isUnique: boolean): Sheet {
  const floor = glyphWith(sheet, "floor") ?? glyph;
  const cells = replaced(
    isUnique ? sheet.cells.replaceAll(glyph, floor) : sheet.cells,
    cell,
    glyph,
  );
  return cells === sheet.cells ? sheet : { ...sheet, cells };
}

export function withThinWall(sheet: Sheet, cell: CellIndex, side: Side, stands: boolean): Sheet {
  let { walls } = sheet;
  const set = (at: CellIndex, bit: number): void => {
    const code = walls.charCodeAt(at);
    walls = replaced(walls, at, String.fromCharCode(stands ? code | bit : code & ~bit));
  };
  set(cell, 1 << side);
  const x = (cell % sheet.width) + STEPS[side][0];
  const y = Math.floor(cell / sheet.width) + STEPS[side][1];
  if (x >= 0 && x < sheet.width && y >= 0 && y < sheet.height)
    set(y * sheet.width + x, 1 << ((side + 2) % 4));
  return walls === sheet.walls ? sheet : { ...sheet, walls };
}

/** New cells are wall, so that they open no way. In a lattice they have thin walls all round. */
export function resized(sheet: Sheet, width: number, height: number): Sheet {
  const fitted = (text: string, filler: string): string =>
    times(height, (y) =>
      text
        .slice(y * sheet.width, y * sheet.width + Math.min(width, sheet.width))
        .padEnd(width, filler),
    );
  const walled = withTile(sheet, "wall", "W");
  const wall = glyphWith(walled, "wall") ?? "#";
  if (sheet.format !== "lattice")
    return { ...walled, width, height, cells: fitted(sheet.cells, wall) };
  const walls = fitted(sheet.walls, ALL_WALLS);
  const rim = (at: number, length: number, before: number, side: Side): number =>
    length !== before && at === Math.min(length, before) - 1 ? 1 << side : 0;
  return {
    ...sheet,
    width,
    height,
    cells: fitted(sheet.cells, " "),
    walls: times(walls.length, (cell) =>
      String.fromCharCode(
        walls.charCodeAt(cell) |
          rim(cell % width, width, sheet.width, RIGHT) |
          rim(Math.floor(cell / width), height, sheet.height, DOWN),
      ),
    ),
  };
}

function latticeText(sheet: Sheet): string {
  const { width, height } = sheet;
  const posts = (y: number, side: Side): string =>
    times(width, (x) => (hasThinWall(sheet, y * width + x, side) ? "+---" : "+   ")) + "+\n";
  const pipe = (cell: CellIndex, side: Side): string =>
    hasThinWall(sheet, cell, side) ? "|" : " ";
  const cells = (y: number): string =>
    times(width, (x) => `${pipe(y * width + x, LEFT)} ${sheet.cells.charAt(y * width + x)} `) +
    `${pipe((y + 1) * width - 1, RIGHT)}\n`;
  return times(height, (y) => posts(y, UP) + cells(y)) + posts(height - 1, DOWN);
}

function rowsText(sheet: Sheet): string {
  const { width, height } = sheet;
  const size = { text: "", lattice: "", csp: `${height} ${width}\n`, poj: `${width} ${height}\n` }[
    sheet.format
  ];
  const rows = times(height, (y) => sheet.cells.slice(y * width, (y + 1) * width) + "\n");
  return sheet.before + size + rows + sheet.after;
}

export function textOf(sheet: Sheet): string {
  return Object.entries(sheet.wide ?? {}).reduce(
    (text, [standIn, glyph]) => text.replaceAll(standIn, glyph),
    sheet.format === "lattice" ? latticeText(sheet) : rowsText(sheet),
  );
}
