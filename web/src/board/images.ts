// The engine's SVGs, as bitmaps of the size in use, since a canvas draws an SVG slowly.

import { signal } from "@preact/signals";

const MOST_BITMAPS = 2000;

/** Grows whenever an image has become ready to draw. */
export const imagesLoaded = signal(0);

const images = new Map<
  string,
  { image: HTMLImageElement; bitmaps: Map<number, OffscreenCanvas> }
>();
let bitmapCount = 0;

export const urlOf = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export function bitmapOf(svg: string, pixels: number): OffscreenCanvas | undefined {
  let entry = images.get(svg);
  if (!entry) {
    entry = { image: new Image(), bitmaps: new Map() };
    entry.image.onload = () => (imagesLoaded.value += 1);
    entry.image.src = urlOf(svg);
    images.set(svg, entry);
  }
  if (!entry.image.complete || entry.image.naturalWidth === 0) return undefined;
  let bitmap = entry.bitmaps.get(pixels);
  if (bitmap) return bitmap;
  if (++bitmapCount % MOST_BITMAPS === 0) for (const each of images.values()) each.bitmaps.clear();
  bitmap = new OffscreenCanvas(pixels, pixels);
  bitmap.getContext("2d")?.drawImage(entry.image, 0, 0, pixels, pixels);
  entry.bitmaps.set(pixels, bitmap);
  return bitmap;
}
