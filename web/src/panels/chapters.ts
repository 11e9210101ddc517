// The working of the two problems, as pictures with a sentence each. The engine has done the sums.

import type { Overlay } from "../board/overlay";
import type { Hand, Look, CellIndex, Working } from "../engine/protocol";
import { addressOf, style } from "../state";
import type { Words } from "../words/en";
import { written } from "../words/addresses";
import { sideOf } from "../work/sheet";
import { HUGS } from "./Findings";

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
    steps: waves.steps,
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
    toGoal: flood(working.toGoal, style.lines.right.color),
    difference: difference(working, look),
    left: follower("left", working, look),
    right: follower("right", working, look),
    waves: shortest(working, look),
  };
}
