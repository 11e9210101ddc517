// Which of several maps is shown, and whether they are one world.

import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Check, Choice } from "../controls";
import { openings } from "../editing";
import type { Listing } from "../engine/protocol";
import { dependOn } from "../signals";
import { checked, engine, isWorld, look, part, parts, retries, shownRow, valueOf } from "../state";
import { words } from "../words";
import { reread, work } from "../work/history";

const MOST_LISTED = 2000;

const files = computed(() => work.value.files);
/** Choosing a map changes none of this, so it needs no new survey. */
const manner = computed(() => {
  const { format, encoding, tiles, assume, invert, cellSize } = work.value.reading;
  return JSON.stringify([format, encoding, tiles, assume, invert, cellSize]);
});
const survey = signal<Listing[]>();

effect(() => {
  dependOn(manner, retries);
  let isWanted = true;
  if (files.value.size === 1) survey.value = undefined;
  else
    void engine.ask("survey", {}, work.peek()).then((reply) => {
      if (isWanted) survey.value = valueOf(reply);
    });
  return () => (isWanted = false);
});

export const maps = computed(() => survey.value ?? look.value?.levels ?? []);

function choose({ file, level }: Listing): void {
  const ends = isWorld.value ? {} : { starts: [], goals: [] };
  reread({ file, level, edits: [], ...ends });
  openings.value += 1;
}

function MapChoice(): JSX.Element {
  const t = words.value;
  const chosen = maps.value.findIndex(
    ({ file, level }) => file === look.value?.file && level === look.value.level,
  );
  const nameOf = ({ file, name }: Listing): string =>
    [survey.value && file, name].filter(Boolean).join(": ");
  return (
    <Choice
      label={t.map}
      value={String(chosen)}
      options={maps.value
        .slice(0, MOST_LISTED)
        .map((map, index) => [String(index), `${nameOf(map)} · ${map.verdict || t.error}`])}
      onChange={(index) => {
        const map = maps.value[Number(index)];
        if (map) choose(map);
      }}
    />
  );
}

export function Maps(): JSX.Element | null {
  const t = words.value;
  if (maps.value.length < 2 && !isWorld.value) return null;
  return (
    <div class="maps">
      {isWorld.value && checked.value ? (
        <Choice
          label={t.map}
          value={String(part.value?.top)}
          options={parts.value.map(({ top, name }) => [String(top), name])}
          onChange={(top) => (shownRow.value = Number(top))}
        />
      ) : (
        <MapChoice />
      )}
      {checked.value?.format !== "porymap" && (
        <Check
          checked={isWorld.value}
          onChange={(next) => {
            reread({ world: next, starts: [], goals: [], edits: [] });
            openings.value += 1;
          }}
        >
          {t.asWorld}
        </Check>
      )}
    </div>
  );
}
