// What a panel wants drawn over the map.

import type { LineStyle, MarkName, CellIndex } from "../engine/protocol";
import type { Side } from "../work/sheet";

export interface Line extends LineStyle {
  cells: readonly CellIndex[];
  /** How far it keeps to the right of the cells' middles, in cells. */
  hug?: number;
}

export interface Mark {
  /** The ends are drawn as their tiles are. */
  name: MarkName | "start" | "goal";
  cell: CellIndex;
  /** The edge that it stands on and points over. */
  side?: Side | undefined;
}

/** Somebody on the board. */
export interface Token {
  cell: CellIndex;
  color: string;
  facing?: Side;
  /** The directions that it tries, in order. The last is open. */
  tries?: Side[];
}

export interface Overlay {
  /** As in `Look`. */
  shades?: string | undefined;
  tint?: (cell: CellIndex) => string | undefined;
  label?: (cell: CellIndex) => string | undefined;
  lines?: Line[];
  marks?: Mark[];
  /** Small arrows that lead out of cells. */
  arrow?: (cell: CellIndex) => Side | undefined;
  token?: Token | undefined;
}
