import type { Cell } from "../engine/protocol";

export function placeOf([x, y, map]: Cell): string {
  return `${map === undefined ? "" : `${map}\u00a0`}[${x},\u00a0${y}]`;
}
