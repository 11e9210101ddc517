// A map's own picture or tiles, fetched when it is first to be drawn.

import { effect, signal, type Signal } from "@preact/signals";
import type { Artwork, Part, Remark, Source } from "../engine/protocol";
import { openings, work } from "../keep/shelf";
import { language } from "../preferences";
import { dependOn } from "../signals";
import { helper, valueOf } from "./engines";
import { isCurrent } from "./look";
import { files, manner } from "./survey";

const MOST_KEPT = 6;
const PICTURES = ["png", "image"];
const LEVELS = ["tiled", "ldtk", "porymap"];

export interface Art {
  image: OffscreenCanvas;
  frame: NonNullable<Artwork["frame"]>;
  /** It is what the map was read from, so it shows the walls itself. */
  isPicture: boolean;
}

export interface Found {
  art?: Art;
  warnings: Remark[];
}

/** The old art stays until the new has come. */
const kept = new Map<string, { found: Signal<Found | undefined>; question?: AbortController }>();
/** Counts the changes after which art may differ. */
const changes = signal(0);

effect(() => {
  dependOn(files, manner, language);
  for (const entry of kept.values()) {
    entry.question?.abort();
    delete entry.question;
  }
  changes.value = changes.peek() + 1;
});

effect(() => {
  dependOn(openings);
  kept.clear();
});

function foundIn({ rgba, frame, warnings }: Artwork, { format }: Source): Found {
  if (!rgba || !frame) return { warnings };
  const pixels = new ImageData(new Uint8ClampedArray(rgba.buffer), frame.width);
  const image = new OffscreenCanvas(pixels.width, pixels.height);
  image.getContext("2d")?.putImageData(pixels, 0, 0);
  return { art: { image, frame, isPicture: PICTURES.includes(format) }, warnings };
}

export function artOf({ source }: Part): Found | undefined {
  if (!source || work.value.sheet || ![...PICTURES, ...LEVELS].includes(source.format)) return;
  dependOn(changes);
  const key = JSON.stringify(source);
  const entry = kept.get(key) ?? { found: signal<Found>() };
  kept.delete(key);
  kept.set(key, entry);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  if (isCurrent.value && !entry.question) {
    const { signal: unwanted } = (entry.question = new AbortController());
    void helper.ask("art", { source }, work.peek(), unwanted).then((reply) => {
      if (!unwanted.aborted)
        entry.found.value = foundIn(valueOf(reply) ?? { warnings: [] }, source);
    });
  }
  return entry.found.value;
}

export const showsArt = signal(true);
