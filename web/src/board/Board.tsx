import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { wantedEnd } from "../editing";
import type { Sprite } from "../engine/protocol";
import { IconButton } from "../controls";
import { dependOn } from "../signals";
import { addressOf, fittingLook, isCurrent, part, sheet, sprites, style } from "../state";
import { words } from "../words";
import { written } from "../words/addresses";
import { camera, cursor, fit, viewport } from "./camera";
import { isPainting, onKey, onWheel, Pointers, zoomBy } from "./gestures";
import { groundOf } from "./ground";
import { imagesLoaded } from "./images";
import type { Mark, Overlay } from "./overlay";
import { Painter, type Scene } from "./painter";

const MOST_ENDS = 2000;
const pointers = new Pointers();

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

function keepDrawn(canvas: HTMLCanvasElement, overlay: ReadonlySignal<Overlay>): () => void {
  const shades = computed(() => overlay.value.shades ?? "");
  const ground = computed(
    () =>
      sheet.value &&
      part.value &&
      groundOf(sheet.value, part.value, tiles.value, shades.value, style.colors),
  );
  const sceneNow = (): Scene | undefined =>
    sheet.value && part.value && ground.value
      ? {
          sheet: sheet.value,
          part: part.value,
          tiles: tiles.value,
          ground: ground.value,
          overlay: overlay.value,
          ends: ends.value,
          cursor: cursor.value,
          camera: camera.value,
          style,
        }
      : undefined;
  const draw = (): void => {
    const pen = canvas.getContext("2d");
    const scene = sceneNow();
    canvas.width = viewport.value.width * devicePixelRatio;
    canvas.height = viewport.value.height * devicePixelRatio;
    if (pen && scene) new Painter(pen, scene).paint();
    canvas.ariaBusy = String(!isCurrent.value);
  };
  return effect(() => {
    dependOn(sheet, part, tiles, overlay, ends, cursor, camera, imagesLoaded, isCurrent);
    const frame = requestAnimationFrame(draw);
    return () => {
      cancelAnimationFrame(frame);
    };
  });
}

function CursorReading(): JSX.Element {
  const cell = cursor.value;
  const traits = cell !== undefined && sheet.value?.legend[sheet.value.cells.charAt(cell)];
  return (
    <output class="cursor-reading">{traits && `${written(addressOf(cell))} ${traits}`}</output>
  );
}

export function Board({ overlay }: { overlay: ReadonlySignal<Overlay> }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    new ResizeObserver(() => {
      viewport.value = { width: element.clientWidth, height: element.clientHeight };
    }).observe(element);
    return keepDrawn(element, overlay);
  }, [overlay]);
  const t = words.value;
  return (
    <div class="board">
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label={t.board}
        aria-description={t.boardKeys}
        class={wantedEnd.value || isPainting() ? "aiming" : ""}
        onPointerDown={pointers.down}
        onPointerMove={pointers.move}
        onPointerUp={pointers.up}
        onPointerCancel={pointers.up}
        onWheel={onWheel}
        onKeyDown={onKey}
        onContextMenu={(event) => {
          event.preventDefault();
        }}
      />
      {!sheet.value && <p class="no-map">{t.noMap}</p>}
      <p class="prompt" role="status">
        {wantedEnd.value && t.click[wantedEnd.value]}
      </p>
      <p class="keys-hint">{t.boardKeys}</p>
      <CursorReading />
      <div class="zoom">
        <IconButton icon="minus" label={t.zoomOut} onClick={() => zoomBy(-1)} />
        <IconButton icon="fit" label={t.fit} onClick={fit} />
        <IconButton icon="plus" label={t.zoomIn} onClick={() => zoomBy(1)} />
      </div>
    </div>
  );
}
