import type { Sheet } from "./schema";
import { glyphWith, SIDE_NAMES } from "./sheet";

/** One way to paint. Its traits are spelt as the engine spells them. */
export interface Paint {
  traits: string;
  /** The glyph that it takes, if that is free. */
  glyph: string;
  variant?:
    (typeof SIDE_NAMES)[number] | (typeof COLOURS)[number] | "across" | "upright" | "low" | "high";
}

export interface Brush {
  paints: Paint[];
  /** It moves the tile, rather than adding another. */
  isUnique?: true;
}

const COLOURS = ["red", "blue", "green"] as const;

function single(traits: string, glyph: string): Brush {
  return { paints: [{ traits, glyph }] };
}

function turning(glyphs: string, traits: (ahead: string, behind: string) => string): Brush {
  return {
    paints: SIDE_NAMES.map((variant, side) => ({
      variant,
      glyph: glyphs.charAt(side),
      traits: traits(variant, SIDE_NAMES[(side + 2) % 4] ?? ""),
    })),
  };
}

function coloured(glyphs: string, trait: string): Brush {
  return {
    paints: COLOURS.map((variant, index) => ({
      variant,
      glyph: glyphs.charAt(index),
      traits: `${trait}=${variant}`,
    })),
  };
}

export const BRUSHES = {
  wall: single("wall", "W"),
  floor: single("floor", "."),
  start: { ...single("start", "S"), isUnique: true },
  goal: { ...single("goal", "E"), isUnique: true },
  oneWay: turning("^>v<", (ahead) => `exit_to=${ahead}`),
  corridor: {
    paints: [
      { variant: "across", glyph: "-", traits: "exit_to=right,left" },
      { variant: "upright", glyph: "|", traits: "exit_to=up,down" },
    ],
  },
  ledge: turning("nesw", (ahead, behind) => `enter_from=${behind} exit_to=${ahead}`),
  conveyor: turning("↑→↓←", (ahead) => `push=${ahead}`),
  jump: turning("JKMN", (ahead) => `wall jump=${ahead}`),
  spinner: turning("UCDA", (ahead) => `spin=${ahead}`),
  stop: single("stop", "o"),
  storey: {
    paints: [
      { variant: "low", glyph: "a", traits: "height=1" },
      { variant: "high", glyph: "c", traits: "height=2" },
    ],
  },
  bridge: single("bridge", "H"),
  ice: single("ice", "~"),
  pit: single("respawn", "O"),
  teleporter: coloured("@&$", "teleport"),
  target: { ...coloured("tuq", "name"), isUnique: true },
  key: coloured("rbg", "key"),
  door: coloured("RBG", "door"),
  barrier: coloured("XYZ", "barrier"),
  toggle: coloured("xyz", "toggle"),
  drop: coloured("hij", "drop"),
  smallKey: single("key=small", "k"),
  lock: single("lock=small", "L"),
  visit: single("visit", "?"),
  offLimits: single("off_limits", "%"),
  after: coloured("PQV", "after"),
  fixedWall: single("wall fixed", "F"),
} satisfies Record<string, Brush>;

export type BrushName = keyof typeof BRUSHES;

export const PALETTE_TRAITS = Object.values(BRUSHES).flatMap((brush: Brush) =>
  brush.paints.map((paint) => paint.traits),
);

/** The judges' formats have their own glyphs, and room for no other. */
export function paintsFor(brush: Brush, sheet: Sheet): Paint[] {
  const isClosed = sheet.format === "csp" || sheet.format === "poj";
  return brush.paints.filter((paint) => !isClosed || glyphWith(sheet, paint.traits) !== undefined);
}

export function isUnique(traits: string): boolean {
  return Object.values(BRUSHES).some(
    (brush: Brush) => brush.isUnique && brush.paints.some((paint) => paint.traits === traits),
  );
}
