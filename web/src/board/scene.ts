// What is drawn of one map, wherever it is shown.

import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { CellIndex, Part, Sprite } from "../engine/protocol";
import { artOf, showsArt } from "../results/art";
import { style } from "../results/engines";
import { fittingLook, isCurrent, sheet } from "../results/look";
import { sprites } from "../results/sprites";
import { dependOn } from "../signals";
import type { Camera } from "./camera";
import { groundOf, OPACITIES } from "./ground";
import { imagesLoaded } from "./images";
import type { Mark, Overlay } from "./overlay";
import { Painter } from "./painter";

const MOST_ENDS = 2000;

const legend = computed(() => sheet.value?.legend);
const tiles = computed(() => {
  const found = new Map<string, Sprite>();
  for (const [glyph, traits] of Object.entries(legend.value ?? {})) {
    const sprite = sprites.value.get(traits);
    if (sprite) found.set(glyph, sprite);
  }
  return found;
});

/** Also those that were assumed, and large enough to see at any zoom. */
const ends = computed(() =>
  (["goal", "start"] as const).flatMap((name) =>
    (fittingLook.value?.[`${name}s`] ?? [])
      .slice(0, MOST_ENDS)
      .map((cell): Mark => ({ name, cell })),
  ),
);

const marks = computed(() => ({
  ...style.marks,
  start: sprites.value.get("start")?.svg ?? "",
  goal: sprites.value.get("goal")?.svg ?? "",
}));

export interface View {
  part: ReadonlySignal<Part | undefined>;
  overlay: ReadonlySignal<Overlay>;
  cursor: ReadonlySignal<CellIndex | undefined>;
  camera: ReadonlySignal<Camera>;
  viewport: ReadonlySignal<{ width: number; height: number }>;
}

/** Draws at most once a frame, until what it returns is called. */
export function keepDrawn(canvas: HTMLCanvasElement, view: View): () => void {
  const { part, overlay, cursor, camera, viewport } = view;
  const shades = computed(() => overlay.value.shades ?? "");
  const art = computed(() => (part.value && showsArt.value ? artOf(part.value)?.art : undefined));
  const ground = computed(() => {
    const opacity =
      OPACITIES[art.value?.isPicture ? "overPicture" : art.value ? "overTiles" : "plain"];
    return (
      sheet.value &&
      part.value &&
      groundOf(sheet.value, part.value, tiles.value, shades.value, style.colors, opacity)
    );
  });
  const draw = (): void => {
    const pen = canvas.getContext("2d");
    canvas.width = viewport.value.width * devicePixelRatio;
    canvas.height = viewport.value.height * devicePixelRatio;
    if (pen && sheet.value && part.value && ground.value)
      new Painter(pen, {
        sheet: sheet.value,
        part: part.value,
        tiles: tiles.value,
        ground: ground.value,
        art: art.value,
        overlay: overlay.value,
        ends: ends.value,
        marks: marks.value,
        cursor: cursor.value,
        camera: camera.value,
        style,
      }).paint();
    canvas.ariaBusy = String(!isCurrent.value);
  };
  return effect(() => {
    dependOn(
      sheet,
      part,
      tiles,
      art,
      overlay,
      ends,
      marks,
      cursor,
      camera,
      imagesLoaded,
      isCurrent,
    );
    const frame = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(frame);
  });
}
