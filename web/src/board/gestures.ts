// Mouse, touch and keyboard on the board.

import { canPaint, paint, putEnd, tool, wantedEnd } from "../actions/painting";
import type { CellIndex } from "../engine/protocol";
import { part, sheet } from "../results/look";
import { isEditing } from "../tabs";
import { STEPS, type Side } from "../work/sheet";
import { camera, cursor, fit, isZoomedIn, pan, pointOut, zoom, type Point } from "./camera";

const ZOOM_STEP = 1.25;
const PAN_STEP = 60;
/** A pointer that has moved less than this still makes a click. */
const SLOP = 8;
/** A swipe never paints. A finger begins a stroke by resting for this long. */
const HOLD_MS = 350;

export const ARROWS: Partial<Record<string, Side>> = {
  ArrowUp: 0,
  ArrowRight: 1,
  ArrowDown: 2,
  ArrowLeft: 3,
};

export const isPainting = (): boolean => tool.value !== "hand" && canPaint.value && isEditing.value;

/** The cell under a point, and its nearest edge. */
function touchAt(point: Point): [CellIndex, Side] | undefined {
  const { x, y, side } = camera.value;
  const { width = 0, height = 0, top = 0 } = part.value ?? {};
  const [across, down] = [(point.x - x) / side, (point.y - y) / side];
  if (across < 0 || down < 0 || across >= width || down >= height) return undefined;
  const [dx, dy] = [(across % 1) - 0.5, (down % 1) - 0.5];
  const edge = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 1 : 3) : dy > 0 ? 2 : 0;
  return [(top + Math.floor(down)) * (sheet.value?.width ?? 0) + Math.floor(across), edge];
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function paintBetween(from: Point, to: Point, stroke: object): void {
  const steps = Math.ceil((2 * distance(from, to)) / camera.value.side);
  const touched = Array.from({ length: steps + 1 }, (_, step) => {
    const share = steps === 0 ? 0 : step / steps;
    return touchAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }).filter((touch) => touch !== undefined);
  // A stroke along a thin wall passes the ends of those that cross it.
  const isUpright = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  const keepsAll = steps === 0 || typeof tool.value === "object";
  paint(
    touched.filter(([, side]) => keepsAll || (side % 2 === 1) === isUpright),
    stroke,
  );
}

interface Drag {
  at: Point;
  origin: Point;
  role: "paint" | "pan" | "scroll" | "undecided";
}

export class Pointers {
  private readonly drags = new Map<number, Drag>();

  readonly down = (event: PointerEvent): void => {
    const at = { x: event.offsetX, y: event.offsetY };
    const drag: Drag = { at, origin: at, role: event.button === 0 ? "undecided" : "pan" };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    cursor.value = undefined;
    this.drags.set(event.pointerId, drag);
    if (this.drags.size > 1) for (const each of this.drags.values()) each.role = "pan";
    if (drag.role !== "undecided" || !isPainting() || wantedEnd.value) return;
    const begin = (): void => {
      if (drag.role !== "undecided" || this.drags.get(event.pointerId) !== drag) return;
      drag.role = "paint";
      paintBetween(at, at, drag);
    };
    if (event.pointerType === "touch") setTimeout(begin, HOLD_MS);
    else begin();
  };

  /** Keeps the browser from scrolling the page with fingers that are at work on the map. */
  readonly touchMove = (event: TouchEvent): void => {
    const isAtWork = [...this.drags.values()].some(
      ({ role }) => role === "paint" || role === "pan",
    );
    if (isAtWork && event.cancelable) event.preventDefault();
  };

  readonly move = (event: PointerEvent): void => {
    const drag = this.drags.get(event.pointerId);
    const to = { x: event.offsetX, y: event.offsetY };
    if (!drag || (drag.role === "undecided" && distance(drag.origin, to) < SLOP)) return;
    if (drag.role === "undecided")
      drag.role = event.pointerType === "touch" && !isZoomedIn.value ? "scroll" : "pan";
    const from = drag.at;
    drag.at = to;
    if (drag.role === "paint") paintBetween(from, to, drag);
    if (drag.role !== "pan") return;
    pan((to.x - from.x) / this.drags.size, (to.y - from.y) / this.drags.size);
    const other = [...this.drags.values()].find((each) => each !== drag)?.at;
    if (other && distance(from, other) > 0)
      zoom(distance(to, other) / distance(from, other), {
        x: (to.x + other.x) / 2,
        y: (to.y + other.y) / 2,
      });
  };

  readonly up = (event: PointerEvent): void => {
    const drag = this.drags.get(event.pointerId);
    this.drags.delete(event.pointerId);
    const touch = drag?.role === "undecided" && event.type === "pointerup" && touchAt(drag.at);
    if (touch) act(touch);
  };
}

function act(touch: [CellIndex, Side]): void {
  if (wantedEnd.value) putEnd(wantedEnd.value, touch[0]);
  else if (isPainting()) paint([touch], undefined);
  else cursor.value = touch[0];
}

export function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  zoom(Math.exp(-pixels / (event.ctrlKey ? 150 : 500)), { x: event.offsetX, y: event.offsetY });
}

/** The edge that a thin wall takes from the keyboard. */
let lastArrow: Side = 1;

function moveCursor(side: Side): void {
  const { width = 1, height = 1, top = 0 } = part.value ?? {};
  const stride = sheet.value?.width ?? 1;
  const from = cursor.value;
  const within = (at: number, length: number): number => Math.min(Math.max(at, 0), length - 1);
  lastArrow = side;
  if (from === undefined) pointOut(top * stride);
  else
    pointOut(
      (top + within(Math.floor(from / stride) - top + STEPS[side][1], height)) * stride +
        within((from % stride) + STEPS[side][0], width),
    );
}

export function zoomBy(steps: number): void {
  zoom(ZOOM_STEP ** steps);
}

export function onKey(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (arrow !== undefined && event.shiftKey)
    pan(-PAN_STEP * STEPS[arrow][0], -PAN_STEP * STEPS[arrow][1]);
  else if (arrow !== undefined && (wantedEnd.value || isEditing.value)) moveCursor(arrow);
  else if ("+=-".includes(event.key)) zoomBy(event.key === "-" ? -1 : 1);
  else if (event.key === "0") fit();
  else if ([" ", "Enter"].includes(event.key) && cursor.value !== undefined)
    act([cursor.value, lastArrow]);
  else return;
  event.preventDefault();
}
