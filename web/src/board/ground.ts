import type { Part, Sprite, Style } from "../engine/protocol";
import type { Sheet } from "../work/schema";

/** `#rrggbb` as a little-endian pixel. */
function pixelOf(color: string, opacity = 1): number {
  const rgb = parseInt(color.slice(1), 16);
  return (Math.round(255 * opacity) << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** How much each of a cell's colours hides what is under it. */
export const OPACITIES = {
  plain: { wall: 1, floor: 1, shade: 1 },
  overTiles: { wall: 0.35, floor: 0, shade: 0.6 },
  overPicture: { wall: 0, floor: 0, shade: 0.5 },
};

/** Walls, floor and shades, a pixel a cell, so that a map of any size is drawn in one call. */
export function groundOf(
  sheet: Sheet,
  part: Part,
  tiles: ReadonlyMap<string, Sprite>,
  shades: string,
  colors: Style["colors"],
  opacity: (typeof OPACITIES)["plain"],
): OffscreenCanvas {
  const grounds = new Int32Array(0x10000);
  const walls = new Uint8Array(0x10000);
  for (const [glyph, { ground, isWall }] of tiles) {
    grounds[glyph.charCodeAt(0)] = pixelOf(ground, isWall ? opacity.wall : opacity.floor);
    walls[glyph.charCodeAt(0)] = Number(isWall);
  }
  const shaded = new Int32Array(128);
  for (const [shade, color] of Object.entries({
    t: colors.trapGround,
    a: colors.allowedGround,
    o: colors.outOfReach,
    u: colors.unreachableGround,
    b: colors.breachGround,
    e: colors.breachGround,
  }))
    shaded[shade.charCodeAt(0)] = pixelOf(color, opacity.shade);

  const image = new ImageData(part.width, part.height);
  const pixels = new Int32Array(image.data.buffer);
  for (let y = 0; y < part.height; y++) {
    for (let x = 0; x < part.width; x++) {
      const cell = (part.top + y) * sheet.width + x;
      const glyph = sheet.cells.charCodeAt(cell);
      const shade = shaded[shades.charCodeAt(cell) | 0] ?? 0;
      pixels[y * part.width + x] = walls[glyph] || shade === 0 ? (grounds[glyph] ?? 0) : shade;
    }
  }
  const canvas = new OffscreenCanvas(part.width, part.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
