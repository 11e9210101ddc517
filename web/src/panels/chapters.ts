// The working of the two problems, as pictures with a sentence each. The engine has done the sums.

import { isZoomedIn } from "../board/camera";
import type { Overlay } from "../board/overlay";
import type { Hand, Look, CellIndex, Working } from "../engine/protocol";
import { style } from "../results/engines";
import { addressOf } from "../results/look";
import type { Words } from "../words/en";
import { written } from "../words/addresses";
import { sideOf, STEPS } from "../work/sheet";
import { HUGS } from "./Walks";

export const CHAPTERS = [
  "masks",
  "fromStart",
  "toGoal",
  "difference",
  "left",
  "right",
  "waves",
] as const;
export type ChapterName = (typeof CHAPTERS)[number];

export interface Chapter {
  steps: number;
  overlay: (step: number) => Overlay;
  sentence: (step: number, t: Words) => string;
  /** The cell to keep in view. */
  focus?: (step: number) => CellIndex | undefined;
}

const count = (waves: number[], test: (wave: number) => boolean): number =>
  waves.filter(test).length;
const lastOf = (waves: number[]): number => waves.reduce((most, wave) => Math.max(most, wave), 0);

function flood(waves: number[], color: string, last = lastOf(waves)): Chapter {
  const waveBy = (cell: CellIndex, step: number): number | undefined => {
    const wave = waves[cell] ?? -1;
    return wave >= 0 && wave <= step ? wave : undefined;
  };
  return {
    steps: last + 1,
    focus: (step) => (isZoomedIn.peek() && waves.includes(step) ? waves.indexOf(step) : undefined),
    overlay: (step) => ({
      tint: (cell) =>
        waveBy(cell, step) === undefined ? undefined : color + (waves[cell] === step ? "99" : "33"),
      label: (cell) => waveBy(cell, step)?.toString(),
    }),
    sentence: (step, t) =>
      t.wave(
        step,
        count(waves, (wave) => wave === step),
        count(waves, (wave) => wave >= 0 && wave <= step),
      ),
  };
}

/** It goes against the moves, so it is a cell's own mask that lets the cell in. */
function backwards({ toGoal, towardsGoal, masks }: Working, stride: number): Chapter {
  const waves = flood(toGoal, style.lines.right.color);
  const why = (step: number, t: Words): string => {
    const cell = toGoal.indexOf(step);
    if (step === 0 || cell < 0) return t.backwards;
    const side = sideOf(towardsGoal[cell]);
    const next = cell + STEPS[side][0] + STEPS[side][1] * stride;
    return t.joins(written(addressOf(cell)), masks.charAt(cell), side, written(addressOf(next)));
  };
  return {
    ...waves,
    overlay: (step) => ({
      ...waves.overlay(step),
      arrow: (cell) => (step > 0 && toGoal[cell] === step ? sideOf(towardsGoal[cell]) : undefined),
    }),
    sentence: (step, t) => waves.sentence(step, t) + t.gap + why(step, t),
  };
}

function difference({ fromStart, toGoal }: Working, { shades, checked }: Look): Chapter {
  const reached = count(fromStart, (wave) => wave >= 0);
  const isInBoth = (cell: CellIndex): boolean =>
    Math.min(fromStart[cell] ?? -1, toGoal[cell] ?? -1) >= 0;
  return {
    steps: 1,
    overlay: () => ({
      shades,
      tint: (cell) => (isInBoth(cell) ? `${style.lines.right.color}33` : undefined),
    }),
    sentence: (_, t) => t.difference(reached, checked?.trapCells ?? null),
  };
}

function follower(hand: Hand, working: Working, look: Look): Chapter {
  const { line, choices, heading } = working[hand];
  const facing = (step: number) => sideOf(choices[step - 1]?.at(-1) ?? heading);
  const tries = (step: number) => Array.from(choices[step] ?? "", sideOf);
  return {
    steps: choices.length + 1,
    focus: (step) => line[step],
    overlay: (step) => ({
      lines: [{ ...style.lines[hand], cells: line.slice(0, step + 1), hug: HUGS[hand] }],
      token: {
        cell: line[step] ?? 0,
        color: style.lines[hand].color,
        facing: facing(step),
        tries: tries(step),
      },
    }),
    sentence: (step, t) =>
      t.follower(step + 1, written(addressOf(line[step] ?? 0)), facing(step)) +
      (step < choices.length
        ? t.tries(tries(step), facing(step))
        : t.endings[look.walks?.[hand]?.outcome ?? "arrived"]),
  };
}

function shortest({ fromStart }: Working, { walks }: Look): Chapter {
  const path = walks?.shortest;
  const waves = flood(fromStart, style.lines.shortest.color, path?.moves ?? undefined);
  const isLast = (step: number): boolean => step + 1 === waves.steps;
  return {
    ...waves,

    overlay: (step) => ({
      ...waves.overlay(step),
      lines: isLast(step)
        ? [{ ...style.lines.shortest, color: "#fff", width: 0.5, cells: path?.line ?? [] }]
        : [],
    }),
    sentence: (step, t) =>
      waves.sentence(step, t) + (isLast(step) ? t.lastWave(path?.moves ?? null) : ""),
  };
}

export function chaptersOf(working: Working, look: Look): Record<ChapterName, Chapter> {
  return {
    masks: {
      steps: 1,
      overlay: () => ({ label: (cell) => working.masks[cell] }),
      sentence: (_, t) => t.masks,
    },
    fromStart: flood(working.fromStart, style.lines.shortest.color),
    toGoal: backwards(working, look.parts?.[0]?.width ?? 1),
    difference: difference(working, look),
    left: follower("left", working, look),
    right: follower("right", working, look),
    waves: shortest(working, look),
  };
}
