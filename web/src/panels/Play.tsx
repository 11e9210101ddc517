import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { approach } from "../board/camera";
import type { Overlay } from "../board/overlay";
import { IconButton } from "../controls";
import type { Played } from "../engine/protocol";
import { work } from "../keep/shelf";
import { asked, style, valueOf } from "../results/engines";
import { addressOf, checked, fittingLook } from "../results/look";
import { dependOn } from "../signals";
import { tab } from "../tabs";
import { sentences, words } from "../words";
import { written } from "../words/addresses";
import { LETTERS, SIDE_NAMES, SIDES, type Side } from "../work/sheet";
import { Problem } from "./Problem";

const presses = signal("");
const reply = asked("play", () =>
  tab.value === "play" && checked.value ? { route: presses.value } : undefined,
);
/** It stays until the next has come. */
const played = signal<Played>();

effect(() => {
  dependOn(work);
  presses.value = "";
  played.value = undefined;
});

effect(() => {
  const next = valueOf(reply.value);
  if (!next) return;
  played.value = next;
  requestAnimationFrame(() => {
    approach(next.line.at(-1) ?? 0);
  });
});

export function press(side: Side): void {
  presses.value += LETTERS[side];
}

export function act(): void {
  presses.value += "A";
}

/** None for the action key. */
const sideOfMove = (route: string, move: number): Side | undefined =>
  SIDES.find((side) => LETTERS[side] === route[move - 1]);

export function takeBack(): void {
  presses.value = (valueOf(reply.value)?.route ?? presses.value).slice(0, -1);
}

export const playOverlay = computed<Overlay>(() => {
  const { line = [], route = "", lost } = played.value ?? {};
  const cell = line.at(-1);
  const color = lost ? style.colors.trap : style.lines.shortest.color;
  return {
    // Traps are not given away until the player is in one.
    shades: lost ? fittingLook.value?.shades : undefined,
    lines: [{ cells: line, color: `${color}55`, width: 0.2, dash: [] }],
    marks: lost?.move
      ? [{ name: "noReturn", cell: lost.from, side: sideOfMove(route, lost.move) }]
      : [],
    token: cell === undefined ? undefined : { cell, color },
  };
});

function Outcome({ game }: { game: Played }): JSX.Element {
  const t = words.value;
  const { lost, route } = game;
  if (lost) {
    const text = lost.move
      ? t.lost(lost.move, sideOfMove(route, lost.move), written(addressOf(lost.from)))
      : t.lostAtOnce;
    return <p class="callout bad">{text}</p>;
  }
  return game.hasWon ? (
    <p class="callout good">{t.won(route.length)}</p>
  ) : (
    <p class="callout">{t.canWin}</p>
  );
}

export function Play(): JSX.Element | null {
  const t = words.value;
  const game = played.value;
  if (reply.value?.fault) return <Problem fault={reply.value.fault} />;
  if (!game) return null;
  return (
    <>
      <div class="pad">
        {SIDES.map((side) => (
          <IconButton
            key={side}
            icon={SIDE_NAMES[side]}
            label={t.variants[SIDE_NAMES[side]]}
            onClick={() => press(side)}
          />
        ))}
      </div>
      <div role="status" class="stack">
        <Outcome game={game} />
        <p>
          {sentences(
            t.standing(written(addressOf(game.line.at(-1) ?? 0)), game.route.length),
            game.wasBlocked && t.blocked,
            game.keys.length > 0 && t.keysHeld(game.keys),
          )}
        </p>
      </div>
      <div class="row">
        {game.canAct && <button onClick={act}>{t.act}</button>}
        <button disabled={!game.route} onClick={takeBack}>
          {t.takeBack}
        </button>
        <button disabled={!game.route} onClick={() => (presses.value = "")}>
          {t.restart}
        </button>
      </div>
      <p class="quiet">{t.playKeys}</p>
    </>
  );
}
