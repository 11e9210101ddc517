// The verdicts of all maps of a work that is not checked as a world.

import { computed, effect, signal } from "@preact/signals";
import type { Listing, Reply } from "../engine/protocol";
import { inHand, work } from "../keep/shelf";
import { dependOn } from "../signals";
import { asking, helper, valueOf } from "./engines";
import { checked, isWorld, look } from "./look";

export const files = computed(() => work.value.files);
/** How each map is read. Choosing a map or its ends changes none of this. */
export const manner = computed(() => {
  const { format, ifAmbiguous, encoding, tiles, invert, cellSize } = work.value.reading;
  return JSON.stringify([format, ifAmbiguous, encoding, tiles, invert, cellSize]);
});

const isNeeded = computed(
  () => (look.value?.mapFiles.length ?? 0) > 1 && !(isWorld.value && checked.value),
);
/** It stays until the next has come, so that the list of maps does. */
const last = signal<Reply<"survey">>();
const isAwaited = signal(false);

effect(() => {
  dependOn(inHand);
  last.value = undefined;
});

asking((unwanted) => {
  dependOn(files, manner);
  isAwaited.value = isNeeded.value;
  if (!isNeeded.value) last.value = undefined;
  else
    void helper.ask("survey", {}, work.peek(), unwanted).then((reply) => {
      if (unwanted.aborted) return;
      last.value = reply;
      isAwaited.value = false;
    });
});

const survey = computed(() => valueOf(last.value));
export const maps = computed(() => survey.value?.maps ?? look.value?.levels ?? []);
export const surveyFault = computed(() => (isAwaited.value ? undefined : last.value?.fault));
export const isSurveying = computed(() => isAwaited.value && !isWorld.value);
export const configDoubts = computed(() => (isWorld.value ? [] : (survey.value?.doubts ?? [])));

export const isChosen = ({ file, level }: Listing): boolean =>
  file === look.value?.file && level === look.value.level;

export const otherMaps = computed(() =>
  isWorld.value || isSurveying.value ? [] : maps.value.filter((map) => !isChosen(map)),
);

export const faultyMaps = computed(() =>
  otherMaps.value.filter(({ conclusion }) => conclusion !== "clean"),
);

export const nameOfMap = ({ file, name }: Listing): string =>
  [survey.value && file, name].filter(Boolean).join(": ") || file;
