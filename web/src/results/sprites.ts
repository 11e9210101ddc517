import { computed, effect, signal } from "@preact/signals";
import type { Sprite } from "../engine/protocol";
import { PALETTE_TRAITS } from "../work/brushes";
import { engine } from "./engines";
import { look, sheet } from "./look";

/** The picture of each tile, by its traits. */
export const sprites = signal<ReadonlyMap<string, Sprite>>(new Map());

const wantedSprites = computed(() =>
  JSON.stringify({
    traits: [...new Set([...PALETTE_TRAITS, ...Object.values(sheet.value?.legend ?? {})])],
    letters: look.value?.letters ?? "SG",
  }),
);

effect(() => {
  const wanted = JSON.parse(wantedSprites.value) as { traits: string[]; letters: string };
  void engine.ask("sprites", wanted).then((reply) => {
    if (!reply.fault)
      sprites.value = new Map(
        reply.value.map((sprite, index) => [wanted.traits[index] ?? "", sprite]),
      );
  });
});
