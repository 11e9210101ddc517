import type { Part, Sprite, Style } from "../engine/protocol";
import type { Sheet } from "../work/schema";

/** `#rrggbb` as a little-endian pixel. */
function pixelOf(color: string): number {
  const rgb = parseInt(color.slice(1), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** Walls, floor and shades, a pixel a cell, so that a map of any size is drawn in one call. */
export function groundOf(
  sheet: Sheet,
  part: Part,
  tiles: ReadonlyMap<string, Sprite>,
  shades: string,
  colors: Style["colors"],
): OffscreenCanvas {
  const grounds = new Int32Array(0x10000);
  for (const [glyph, sprite] of tiles) grounds[glyph.charCodeAt(0)] = pixelOf(sprite.ground);
  const shaded = new Int32Array(128);
  for (const [shade, color] of Object.entries({
    t: colors.trapGround,
    a: colors.allowedGround,
    o: colors.outOfReach,
    u: colors.unreachableGround,
    b: colors.breachGround,
    e: colors.breachGround,
  }))
    shaded[shade.charCodeAt(0)] = pixelOf(color);

  const wall = pixelOf(colors.wall);
  const image = new ImageData(part.width, part.height);
  const pixels = new Int32Array(image.data.buffer);
  for (let y = 0; y < part.height; y++) {
    for (let x = 0; x < part.width; x++) {
      const cell = (part.top + y) * sheet.width + x;
      const ground = grounds[sheet.cells.charCodeAt(cell)] ?? 0;
      const shade = shaded[shades.charCodeAt(cell) | 0] ?? 0;
      pixels[y * part.width + x] = ground === wall || shade === 0 ? ground : shade;
    }
  }
  const canvas = new OffscreenCanvas(part.width, part.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
