// The finding that is chosen, and the walk along its route.

import { computed, effect, signal } from "@preact/signals";
import { pointOut, reveal } from "../board/camera";
import type { Mark, Overlay } from "../board/overlay";
import { openings, work } from "../keep/shelf";
import { asked, style, valueOf } from "../results/engines";
import { checked, fittingLook, isCurrent } from "../results/look";
import { dependOn } from "../signals";
import { tab } from "../tabs";
import { LETTERS, SIDES } from "../work/sheet";
import { walkLines } from "./Walks";

const CELLS_A_SECOND = 9;
const LONGEST_WATCH_S = 8;

const chosenCard = signal(0);
/** A fresh object for each time that the route is to be watched. */
const watching = signal<object>();
/** The share of the route that has been walked. */
const progress = signal(1);

export const cardIndex = computed(() =>
  chosenCard.value < (checked.value?.cards.length ?? 0) ? chosenCard.value : 0,
);
const trace = asked("trace", () =>
  tab.value === "findings" && isCurrent.value && checked.value?.cards[cardIndex.value]?.hasRoute
    ? { card: cardIndex.value }
    : undefined,
);
const route = computed(() => valueOf(trace.value) ?? []);

// In a world, a walk would take the board from map to map, so it waits to be asked for.
effect(() => {
  dependOn(openings);
  chosenCard.value = 0;
  watching.value = work.peek().reading.world ? undefined : {};
});

let watched: object | undefined;

effect(() => {
  const cells = route.value;
  progress.value = 1;
  if (cells.length === 0 || !watching.value || watching.value === watched) return;
  watched = watching.value;
  const isStill = matchMedia("(prefers-reduced-motion)").matches;
  const duration = isStill ? 0 : 1000 * Math.min(cells.length / CELLS_A_SECOND, LONGEST_WATCH_S);
  const end = performance.now() + duration;
  let frame = requestAnimationFrame(function advance(now) {
    progress.value = now >= end ? 1 : Math.max(0, 1 - (end - now) / duration);
    reveal(cells[Math.floor(progress.value * (cells.length - 1))] ?? 0);
    if (now < end) frame = requestAnimationFrame(advance);
  });
  return () => cancelAnimationFrame(frame);
});

export function showCard(index: number): void {
  const cell = checked.value?.cards[index]?.cell;
  watching.value = undefined;
  chosenCard.value = index;
  if (cell !== undefined) pointOut(cell);
}

export function watchRoute(): void {
  watching.value = {};
}

/** A trap is marked at its point of no return, and any other finding at its cell. */
const marks = computed(() => {
  const { checked, edited = [] } = fittingLook.value ?? {};
  const found = (checked?.cards ?? []).flatMap(({ mark: name, cell, brink }): Mark[] => {
    if (name === "noReturn" && brink)
      return [{ name, cell: brink.cell, side: SIDES.find((side) => LETTERS[side] === brink.move) }];
    return cell === undefined || name === "allowed" || name === "noReturn" ? [] : [{ name, cell }];
  });
  const edits = work.value.reading.edits ?? [];
  return [...edited.map((cell, at): Mark => ({ name: edits[at]?.edit ?? "open", cell })), ...found];
});

export const findingsOverlay = computed<Overlay>(() => {
  const walked = route.value.slice(0, 1 + Math.floor(progress.value * (route.value.length - 1)));
  const cell = progress.value < 1 ? walked.at(-1) : undefined;
  return {
    shades: fittingLook.value?.shades,
    lines: [
      { cells: walked, color: `${style.colors.trap}55`, width: 0.42, dash: [] },
      ...walkLines.value,
    ],
    marks: marks.value,
    token: cell === undefined ? undefined : { cell, color: style.colors.trap },
  };
});
