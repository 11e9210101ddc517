import { computed, effect, signal, untracked } from "@preact/signals";

import type { CellIndex } from "../engine/protocol";
import { openings } from "../keep/shelf";
import { part, partOf, sheet, showPart } from "../results/look";
import { dependOn } from "../signals";

export interface Point {
  x: number;
  y: number;
}

/** Where the shown map's top left corner is, and a cell's side, in CSS pixels. */
export interface Camera extends Point {
  side: number;
}

const MARGIN = 24;
/** Kept free for the buttons below a fitted map. */
const FOOT = 28;
const LARGEST_FITTED = 72;
const LARGEST = 128;
/** Cells of this side have room for all their detail. */
const CLEAR_SIDE = 18;

export const viewport = signal({ width: 1, height: 1 });
/** The cell that the keyboard is on, or that was last pointed out. */
export const cursor = signal<CellIndex>();

const moved = signal<Camera>();
const extent = computed(
  () => `${part.value?.name} ${part.value?.width} ${part.value?.height} ${openings.value}`,
);

const fitted = computed<Camera>(() => {
  const { width = 1, height = 1 } = part.value ?? {};
  const room = { ...viewport.value, height: viewport.value.height - FOOT };
  const most = Math.min(
    (room.width - 2 * MARGIN) / width,
    (room.height - 2 * MARGIN) / height,
    LARGEST_FITTED,
  );
  // Whole pixels keep all cells of one size.
  const side = most > 3 ? Math.floor(most) : Math.max(most, 0.01);
  return {
    side,
    x: Math.round((room.width - side * width) / 2),
    y: Math.round((room.height - side * height) / 2),
  };
});

export const camera = computed(() => moved.value ?? fitted.value);

/** Some of the map is out of view. */
export const isZoomedIn = computed(() => camera.value.side > fitted.value.side);

export function fit(): void {
  moved.value = undefined;
}

effect(() => {
  dependOn(extent);
  moved.value = cursor.value = undefined;
});

/** Some of the map always stays in view. */
function moveTo({ x, y, side }: Camera): void {
  const { width = 1, height = 1 } = part.peek() ?? {};
  const clamp = (at: number, length: number, room: number): number =>
    Math.min(Math.max(at, MARGIN - length * side), room - MARGIN);
  moved.value = {
    side,
    x: clamp(x, width, viewport.peek().width),
    y: clamp(y, height, viewport.peek().height),
  };
}

export function pan(dx: number, dy: number): void {
  const { x, y, side } = camera.peek();
  moveTo({ x: x + dx, y: y + dy, side });
}

export function zoom(factor: number, about?: Point): void {
  const { x, y, side } = camera.peek();
  const centre = about ?? { x: viewport.peek().width / 2, y: viewport.peek().height / 2 };
  const next = Math.min(Math.max(side * factor, fitted.peek().side / 2), LARGEST);
  moveTo({
    side: next,
    x: centre.x - ((centre.x - x) * next) / side,
    y: centre.y - ((centre.y - y) * next) / side,
  });
}

/** Shows the cell's map, and pans only if the cell is near the edge of the view, or beyond it. */
export function reveal(cell: CellIndex): void {
  const stride = sheet.peek()?.width ?? 1;
  showPart(untracked(() => partOf(cell)));
  if (!moved.peek()) return;
  const { x, y, side } = camera.peek();
  const { width, height } = viewport.peek();
  const across = x + ((cell % stride) + 0.5) * side;
  const down = y + (Math.floor(cell / stride) - (part.peek()?.top ?? 0) + 0.5) * side;
  const shift = (at: number, room: number): number => {
    const margin = Math.min(1.5 * side + FOOT, room / 3);
    return at < margin || at > room - margin ? room / 2 - at : 0;
  };
  if (shift(across, width) || shift(down, height)) pan(shift(across, width), shift(down, height));
}

/** The same, and it zooms in if the cell is too small to make out. */
export function approach(cell: CellIndex): void {
  reveal(cell);
  const { side } = camera.peek();
  if (side < CLEAR_SIDE / 2) zoom(CLEAR_SIDE / side);
  reveal(cell);
}

export function pointOut(cell: CellIndex): void {
  approach(cell);
  cursor.value = cell;
}
