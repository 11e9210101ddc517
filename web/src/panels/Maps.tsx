// Which of several maps is shown, and whether they are one world.

import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Check, Choice } from "../controls";
import { openings } from "../editing";
import type { Listing } from "../engine/protocol";
import { dependOn } from "../signals";
import { engine, isWorld, look, part, parts, retries, shownRow, valueOf } from "../state";
import { words } from "../words";
import { reread, work } from "../work/history";

const MOST_LISTED = 2000;

const files = computed(() => work.value.files);
/** Choosing a map changes none of this, so it needs no new survey. */
const manner = computed(() => {
  const { format, encoding, tiles, invert, cellSize } = work.value.reading;
  return JSON.stringify([format, encoding, tiles, invert, cellSize]);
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

function choose({ file, level }: Listing): void {
  const ends = work.value.reading.world ? {} : { starts: [], goals: [] };
  reread({ file, level, edits: [], ...ends });
  openings.value += 1;
}

function MapChoice({ maps }: { maps: Listing[] }): JSX.Element {
  const t = words.value;
  const chosen = maps.findIndex(
    ({ file, level }) => file === look.value?.file && level === look.value.level,
  );
  const nameOf = ({ file, name }: Listing): string =>
    [survey.value && file, name].filter(Boolean).join(": ");
  return (
    <Choice
      label={t.map}
      value={String(chosen)}
      options={maps
        .slice(0, MOST_LISTED)
        .map((map, index) => [String(index), `${nameOf(map)} · ${t.conclusions[map.conclusion]}`])}
      onChange={(index) => {
        const map = maps[Number(index)];
        if (map) choose(map);
      }}
    />
  );
}

export function Maps(): JSX.Element | null {
  const t = words.value;
  const maps = survey.value ?? look.value?.levels ?? [];
  const { world = false } = work.value.reading;
  if (maps.length < 2 && !world) return null;
  return (
    <div class="maps">
      {isWorld.value ? (
        <Choice
          label={t.map}
          value={String(part.value?.top)}
          options={parts.value.map(({ top, label }) => [String(top), label])}
          onChange={(top) => (shownRow.value = Number(top))}
        />
      ) : (
        <MapChoice maps={maps} />
      )}
      <Check
        checked={world}
        onChange={(next) => {
          reread({ world: next, starts: [], goals: [], edits: [] });
          openings.value += 1;
        }}
      >
        {t.asWorld}
      </Check>
    </div>
  );
}
