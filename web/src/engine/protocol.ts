// What the page asks of the engine, and what it gets. web/engine/replies.cpp is the other side.

import type { Reading, Sheet } from "../work/schema";

/** A cell's number in the sheet, in reading order. */
export type Spot = number;
/** As the program's JSON has it. In a world it names its map. */
export type Cell = readonly [x: number, y: number, map?: string];
export type Letter = "U" | "R" | "D" | "L";
export type Hand = "left" | "right";
export type WalkName = Hand | "shortest";
export type Conclusion = "failed" | "skipped" | "clean" | "traps" | "unsolvable";
export type EditKinds = "any" | "open" | "close";

export interface Fault {
  code: string;
  message: string;
  file?: string;
  line?: number | null;
  column?: number | null;
  suggested_tiles?: Record<string, string>;
}

export interface Remark {
  code: string;
  message: string;
  cell: Cell | null;
  file?: string;
  line?: number | null;
}

export interface Trap {
  size: number;
  cells: Cell[];
  start: Cell;
  route: string;
  keys: string[];
  missing_keys: string[];
  entry: { from: Cell; to: Cell } | null;
  entry_count: number;
  allowed: string | null;
  maps?: string[];
}

export interface Checked {
  verdict: Exclude<Conclusion, "failed">;
  /** Null for a world. */
  format: string | null;
  warnings: Remark[];
  notes: Remark[];
  reachable_cells: number | null;
  trap_cells: number | null;
  allowed_cells: number | null;
  traps: Trap[];
  traps_truncated: boolean;
  unreachable_maps?: string[];
}

export interface Listing {
  file: string;
  level: number;
  name: string;
  conclusion: Conclusion;
}

/** The rows of the sheet that one map has. Only a world has several. */
export interface Part {
  name: string;
  /** What a place calls it. */
  label: string;
  top: number;
  width: number;
  height: number;
  origin: Cell;
}

export interface Walk {
  outcome?: "arrived" | "stuck" | "loops";
  moves: number | null;
  line: Spot[];
}

export interface Look {
  file: string;
  level: number;
  levels: Listing[];
  check: Checked | { error: Fault };
  parts?: Part[];
  sheet?: Sheet;
  starts: Spot[];
  goals: Spot[];
  /** For each cell: `t` trap, `a` allowed trap, `o` out of reach, or a space. */
  shades?: string;
  /** For each trap, where the move into it begins. */
  brinks: (Spot | null)[];
  approach?: { spot: Spot; goal: Spot };
  walks?: Partial<Record<WalkName, Walk>>;
  /** The judge's output, for the two founding problems. */
  judge?: string;
}

export interface Played {
  /** Without the presses that were not legal. */
  route: string;
  wasBlocked: boolean;
  line: Spot[];
  keys: string[];
  hasWon: boolean;
  /** The move after which no goal can be reached; 0 if that was so from the start. */
  lost: { move: number; from: Spot } | null;
}

export interface Follower {
  heading: Letter;
  line: Spot[];
  /** For each move, the directions tried. The last is the one taken. */
  choices: string[];
}

export interface Working extends Record<Hand, Follower> {
  masks: string;
  /** For each cell the wave that reaches it, or -1. */
  fromStart: number[];
  toGoal: number[];
}

export interface Edit {
  edit: "open" | "close";
  cell: Cell;
  side: "right" | "down" | null;
}

export interface Mend {
  fix: { edits: Edit[] | null; minimal: boolean; lower_bound: number | null };
  /** The same edits, with the cells that `Reading.edits` takes. */
  edits: (Edit & { spot: Spot })[];
  /** The mended map, if text can hold all of it. */
  sheet?: Sheet;
}

export interface Sprite {
  /** Empty for a plain tile. */
  svg: string;
  ground: string;
  isWall: boolean;
}

export type MarkName =
  "start" | "goal" | "trap" | "allowed" | "outOfReach" | "noReturn" | "nearest" | "open" | "close";

/** Lengths are in cells. */
export interface LineStyle {
  color: string;
  width: number;
  dash: number[];
}

export interface Style {
  colors: Record<"wall" | "trap" | "outOfReach" | "trapGround" | "allowedGround", string>;
  lines: Record<WalkName, LineStyle>;
  marks: Record<MarkName, string>;
  formats: string[];
}

export interface Calls {
  style: (_: object) => Style;
  sprites: (_: { traits: string[] }) => Sprite[];
  survey: (_: object) => Listing[];
  look: (_: { wantsSheet: boolean }) => Look;
  trace: (_: { trap: number }) => Spot[];
  play: (_: { route: string }) => Played;
  working: (_: object) => Working | null;
  mend: (_: { edits: EditKinds }) => Mend;
  report: (_: object) => string;
  json: (_: { analysis: "check" | "solve" | "fix" }) => string;
  /** An SVG. */
  picture: (_: { analysis: "check" | "solve" }) => string;
}

export type Kind = keyof Calls;
export type Arguments<K extends Kind> = Parameters<Calls[K]>[0];
export type Value<K extends Kind> = ReturnType<Calls[K]>;
export type Outcome<T> = { value: T; fault?: never } | { fault: Fault };
export type Reply<K extends Kind> = Outcome<Value<K>>;
export type Files = ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

export interface Request {
  /** Only if they differ from those of the request before. */
  files?: Files | undefined;
  call: { kind: Kind; reading: Reading | undefined };
}
