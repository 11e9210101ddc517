import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { wantedEnd } from "../actions/painting";
import { IconButton, Picture } from "../controls";
import { work } from "../keep/shelf";
import { artOf, showsArt } from "../results/art";
import { addressOf, chosen, part, sheet } from "../results/look";
import { words } from "../words";
import { written } from "../words/addresses";
import { camera, cursor, fit, isZoomedIn, viewport } from "./camera";
import { isPainting, onKey, onWheel, Pointers, zoomBy } from "./gestures";
import type { Overlay } from "./overlay";
import { keepDrawn } from "./scene";

const pointers = new Pointers();

/** A picture is shown even if no maze can be read from it. */
function NoMap(): JSX.Element {
  const { file } = chosen.value;
  return (
    <div class="no-map">
      <Picture content={work.value.files.get(file)} name={file} otherwise={words.value.noMap} />
    </div>
  );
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
    return keepDrawn(element, { part, overlay, cursor, camera, viewport });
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
        class={`${wantedEnd.value || isPainting() ? "aiming" : ""} ${isZoomedIn.value ? "zoomed" : ""}`}
        onPointerDown={pointers.down}
        onPointerMove={pointers.move}
        onPointerUp={pointers.up}
        onPointerCancel={pointers.up}
        onTouchMove={pointers.touchMove}
        onWheel={onWheel}
        onKeyDown={onKey}
        onContextMenu={(event) => {
          event.preventDefault();
        }}
      />
      {!sheet.value && <NoMap />}
      <p class="prompt" role="status">
        {wantedEnd.value && t.click[wantedEnd.value]}
      </p>
      <p class="keys-hint">{t.boardKeys}</p>
      <CursorReading />
      <div class="zoom">
        {part.value && artOf(part.value)?.art && (
          <IconButton
            icon="art"
            label={t.showArt}
            aria-pressed={showsArt.value}
            onClick={() => (showsArt.value = !showsArt.value)}
          />
        )}
        <IconButton icon="minus" label={t.zoomOut} onClick={() => zoomBy(-1)} />
        <IconButton icon="fit" label={t.fit} onClick={fit} />
        <IconButton icon="plus" label={t.zoomIn} onClick={() => zoomBy(1)} />
      </div>
    </div>
  );
}
