import type { Address } from "../engine/protocol";

/** As the engine's messages write it. */
export function written([x, y, map]: Address): string {
  return map ? `${map}:${x},${y}` : `[${x},\u00a0${y}]`;
}
