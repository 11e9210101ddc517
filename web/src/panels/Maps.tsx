// Which of several maps is shown, and whether they are one world.

import { batch, computed } from "@preact/signals";
import type { JSX } from "preact";
import { chooseMap } from "../actions/opening";
import { Check, Choice } from "../controls";
import type { Listing, Part } from "../engine/protocol";
import { openings, reread } from "../keep/shelf";
import { checked, isWorld, look, part, partOf, parts, showPart } from "../results/look";
import { isChosen, maps, nameOfMap } from "../results/survey";
import { words } from "../words";
import { AFRESH } from "../work/changes";

/** Of those that are clean, and again of the others. */
const MOST_LISTED = 2000;
const FLAG = "⚠ ";

function MapChoice(): JSX.Element {
  const t = words.value;
  const listed = [0, 0];
  const hasRoom = (map: Listing): boolean => {
    const kind = Number(map.conclusion === "clean");
    return (listed[kind] = (listed[kind] ?? 0) + 1) <= MOST_LISTED || isChosen(map);
  };
  const labelOf = (map: Listing): string =>
    `${map.conclusion === "clean" ? "" : FLAG}${nameOfMap(map)} · ${map.verdict || t.error}`;
  return (
    <Choice
      label={t.map}
      value={String(maps.value.findIndex(isChosen))}
      options={maps.value.flatMap((map, index) =>
        hasRoom(map) ? [[String(index), labelOf(map)] as const] : [],
      )}
      onChange={(index) => {
        const map = maps.value[Number(index)];
        if (map) chooseMap(map);
      }}
    />
  );
}

/** How many findings, or else doubts, lie in each map of a world. */
const counts = computed(() => {
  const { cards = [], doubts = [], conclusion } = checked.value ?? {};
  const all = new Map<Part | undefined, number>();
  for (const { cell } of conclusion === "unchecked"
    ? doubts
    : cards.filter(({ mark }) => mark !== "allowed")) {
    if (cell !== undefined) all.set(partOf(cell), (all.get(partOf(cell)) ?? 0) + 1);
  }
  return all;
});

function PartChoice(): JSX.Element {
  const t = words.value;
  const told = checked.value?.conclusion === "unchecked" ? t.doubtsIn : t.findingsIn;
  const labelOf = (each: Part): string => {
    const count = counts.value.get(each);
    return count ? `${FLAG}${each.name} · ${told(count)}` : each.name;
  };
  return (
    <Choice
      label={t.map}
      value={part.value?.name ?? ""}
      options={parts.value.map((each) => [each.name, labelOf(each)])}
      onChange={(name) => showPart(parts.value.find((each) => each.name === name))}
    />
  );
}

export function setWorld(world: boolean): void {
  batch(() => {
    reread({ ...AFRESH, world });
    openings.value += 1;
  });
}

export function Maps(): JSX.Element | null {
  if (maps.value.length < 2 && !isWorld.value) return null;
  return (
    <div class="maps">
      {isWorld.value && checked.value ? <PartChoice /> : <MapChoice />}
      {look.value?.format !== "porymap" && look.value?.format !== "poj" && (
        <Check checked={isWorld.value} onChange={setWorld}>
          {words.value.asWorld}
        </Check>
      )}
    </div>
  );
}
