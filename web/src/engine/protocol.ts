// What the page asks of the engine, and what it gets. web/engine/session.cpp is the other side.

import type { Edit, Reading, Sheet } from "../work/schema";

/** A cell's index in the sheet, in reading order. */
export type CellIndex = number;
/** A cell as people know it. In a world it names its map. */
export type Address = readonly [x: number, y: number, map?: string];
export type Letter = "U" | "R" | "D" | "L";
export type Hand = "left" | "right";
export type WalkName = Hand | "shortest";
export type EditKinds = "any" | "open" | "close";

/** How the engine is to word the library's messages. */
export interface Voice {
  language: string;
  /** What advice calls each of the library's options, by its name there. */
  controls: Record<string, string> & { other: string };
}

/** Where something is in a file. Zero or an empty name means that it is not known. */
export interface Place {
  file?: string;
  line?: number;
  column?: number;
}

export interface Fault extends Place {
  code: string;
  /** Empty for a fault of the page's own, which `Words.hints` explains. */
  message: string;
  /** A parser's or decoder's own words, which `message` leaves out. */
  complaint?: string;
  suggestedTiles?: Record<string, string>;
  /** The settings that the message advises, by their names in the library. */
  remedies?: { option: string; value: string }[];
}

export interface Remark extends Place {
  message: string;
  cell?: CellIndex;
  /** Of a warp: where it is, and where it leads. */
  ends?: [CellIndex, CellIndex];
}

/** One way to settle a doubt: lines for the config, or else options. */
export interface Settlement {
  reading: string;
  /** What comes of it. Empty if it was not tried. */
  outcome: string;
  config: string;
  /** The values of `tiles` and `assume` have the form `name=meaning`. */
  options: Partial<Record<"format" | "tiles" | "assume", string[]>>;
}

export interface Doubt extends Remark {
  choices: Settlement[];
}

/** A finding, or a trap that is allowed. */
export interface Card extends Omit<Remark, "message"> {
  headline: string;
  /** It may be empty. */
  cause: string;
  notes: string[];
  mark: "noReturn" | "allowed" | "nearest" | "fault" | "unreachable" | "outOfBounds" | "tooEarly";
  hasRoute: boolean;
  /** The move into a trap. */
  brink?: { cell: CellIndex; move: string };
  /** Why the trap is allowed. */
  reason?: string;
}

export interface Verdict {
  /** With what was assumed. */
  word: string;
  sentence: string;
  /** Such as the maps that cannot be reached. It may be empty. */
  note: string;
}

export type Conclusion =
  "failed" | "skipped" | "clean" | "traps" | "unsolvable" | "broken" | "unchecked";

export interface Checked {
  conclusion: Conclusion;
  verdict: Verdict;
  cards: Card[];
  /** Some findings have no card. */
  hasMore: boolean;
  /** Those that the verdict depends on, or else the walks. */
  doubts: Doubt[];
  warnings: Remark[];
  notes: Remark[];
  /** Only if a goal can be reached. */
  trapCells?: number;
}

export interface Listing {
  file: string;
  level: number;
  name: string;
  conclusion: Conclusion;
  /** Empty after an error. */
  verdict: string;
  fault?: Fault;
}

/** What one run over all maps gives, each taken alone. */
export interface Survey {
  maps: Listing[];
  /** Those about the config as a whole. */
  doubts: Doubt[];
}

/** Where a map is read from. `map` is its number in a project. */
export interface Source {
  file: string;
  level: string | null;
  map: number;
  format: string;
}

/** A map's own picture or tiles. Without any, there are only the warnings. */
export interface Artwork {
  rgba?: Uint8Array<ArrayBuffer>;
  /** In pixels: the picture's width, and where the cell [0, 0] lies. */
  frame?: Record<"width" | "left" | "top" | "cellWidth" | "cellHeight", number>;
  warnings: Remark[];
}

export interface Draft {
  config: string;
  guesses: Remark[];
}

/** The rows of the sheet that one map has. Only a world has several. */
export interface Part {
  /** What addresses call it. Empty in a lone map. */
  name: string;
  file?: string;
  source?: Source;
  top: number;
  width: number;
  height: number;
  origin: readonly [x: number, y: number];
}

export interface Walk {
  outcome?: "arrived" | "stuck" | "loops";
  moves: number | null;
  line: CellIndex[];
}

export interface Look {
  file: string;
  level: number;
  levels: Listing[];
  mapFiles: string[];
  /** There is either this or a fault. */
  checked?: Checked;
  fault?: Fault;
  // These are there whenever a map can be shown.
  parts?: Part[];
  sheet?: Sheet;
  format?: string;
  /** Those on the start and the goal. */
  letters?: string;
  /** The path of the config in force, or where to put one. */
  config?: string;
  /** As `[[allow]]` names the map's file. */
  fileFromConfig?: string;
  /** The cells of `Reading.edits`. */
  edited?: CellIndex[];
  starts: CellIndex[];
  goals: CellIndex[];
  /**
   * For each cell: `t` trap, `a` allowed trap, `o` out of reach, `u` unreachable, `b` out of bounds,
   * `e` too early, or a space.
   */
  shades?: string;
  walks?: Partial<Record<WalkName, Walk>>;
  areWalksInDoubt?: boolean;
  /** The judge's output, for the two founding problems. */
  judge?: string;
}

export interface Played {
  /** Without the presses that were not legal. */
  route: string;
  wasBlocked: boolean;
  /** The action key would do something here. */
  canAct: boolean;
  line: CellIndex[];
  keys: string[];
  hasWon: boolean;
  /** The move after which no goal can be reached; 0 if that was so from the start. */
  lost: { move: number; from: CellIndex } | null;
}

export interface Follower {
  heading: Letter;
  line: CellIndex[];
  /** For each move, the directions tried. The last is the one taken. */
  choices: string[];
}

export interface Working extends Record<Hand, Follower> {
  masks: string;
  /** For each cell the wave that reaches it, or -1. */
  fromStart: number[];
  toGoal: number[];
  /** For each cell the letter of its move into the wave before, or a space. */
  towardsGoal: string;
}

export interface Fix {
  verdict: Verdict;
  /** As it is, without edits. */
  isClean: boolean;
  /** None if no fix was found. */
  edits?: { edit: Edit; cell: CellIndex; headline: string }[];
  /** The fixed map, if text can hold all of it: the bytes of its file, or else a sheet. */
  file?: number[];
  sheet?: Sheet;
}

export interface Sprite {
  /** Empty for a plain tile. */
  svg: string;
  ground: string;
  isWall: boolean;
}

export type MarkName = "trap" | "outOfReach" | Card["mark"] | "open" | "close";

/** Lengths are in cells. */
export interface LineStyle {
  color: string;
  width: number;
  dash: number[];
}

export interface Style {
  colors: Record<
    | "wall"
    | "trap"
    | "outOfReach"
    | "trapGround"
    | "allowedGround"
    | "unreachableGround"
    | "breachGround",
    string
  >;
  lines: Record<WalkName, LineStyle>;
  marks: Record<MarkName, string>;
  formats: string[];
}

export interface Calls {
  style: (_: object) => Style;
  sprites: (_: { traits: string[]; letters: string }) => Sprite[];
  survey: (_: object) => Survey;
  draft: (_: object) => Draft;
  art: (_: { source: Source }) => Artwork;
  look: (_: { wantsSheet: boolean; shown?: Source | undefined }) => Look;
  trace: (_: { card: number }) => CellIndex[];
  play: (_: { route: string }) => Played;
  working: (_: object) => Working | null;
  fix: (_: { edits: EditKinds }) => Fix;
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
  call: { kind: Kind; reading: (Reading & { top: string }) | undefined; voice: Voice };
}
