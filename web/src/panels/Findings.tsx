import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { reveal } from "../board/camera";
import type { Line, Mark, Overlay } from "../board/overlay";
import { Check, Swatch } from "../controls";
import { openings } from "../editing";
import type { Card, WalkName } from "../engine/protocol";
import { dependOn } from "../signals";
import { asked, checked, fittingLook, isCurrent, look, style, tab, valueOf } from "../state";
import { capitalised, sentence, words } from "../words";
import { sideOf } from "../work/sheet";
import { Doubts } from "./Doubts";
import { Problem } from "./Problem";
import { Remarks } from "./Remarks";

const WALKS = ["shortest", "left", "right"] as const;
export const HUGS = { shortest: 0, left: -0.25, right: 0.25 };
const CELLS_A_SECOND = 9;
const LONGEST_WATCH_S = 8;

const hiddenWalks = signal<readonly WalkName[]>([]);
const chosenCard = signal(0);
/** A fresh object for each time that the route is to be watched. */
const watching = signal<object>();
/** The share of the route that has been walked. */
const progress = signal(1);
const wantsReport = signal(false);

const cardIndex = computed(() =>
  chosenCard.value < (checked.value?.cards.length ?? 0) ? chosenCard.value : 0,
);
const trace = asked("trace", () =>
  tab.value === "findings" && isCurrent.value && checked.value
    ? { trap: cardIndex.value }
    : undefined,
);
const route = computed(() => valueOf(trace.value) ?? []);
const report = asked("report", () =>
  wantsReport.value && tab.value === "findings" ? {} : undefined,
);

effect(() => {
  chosenCard.value = 0;
  dependOn(openings);
  watching.value = {};
});

let watched: object | undefined;

effect(() => {
  const cells = route.value;
  progress.value = 1;
  if (cells.length === 0 || watching.value === watched) return;
  watched = watching.value;
  const isStill = matchMedia("(prefers-reduced-motion)").matches;
  const duration = isStill ? 0 : 1000 * Math.min(cells.length / CELLS_A_SECOND, LONGEST_WATCH_S);
  const end = performance.now() + duration;
  let frame = requestAnimationFrame(function advance(now) {
    progress.value = now >= end ? 1 : Math.max(0, 1 - (end - now) / duration);
    reveal(cells[Math.floor(progress.value * (cells.length - 1))] ?? 0);
    if (now < end) frame = requestAnimationFrame(advance);
  });
  return () => {
    cancelAnimationFrame(frame);
  };
});

/** The points of no return, the cell nearest to a goal that cannot be reached, and the breaches. */
export const brinkMarks = computed(() =>
  (fittingLook.value?.checked?.cards ?? []).flatMap(({ mark, cell, move }): Mark[] =>
    cell === undefined || mark === "allowed"
      ? []
      : [{ name: mark, cell, side: move && sideOf(move) }],
  ),
);

export const findingsOverlay = computed<Overlay>(() => {
  const { shades, walks = {} } = fittingLook.value ?? {};
  const walked = route.value.slice(0, 1 + Math.floor(progress.value * (route.value.length - 1)));
  const lines = WALKS.filter((name) => !hiddenWalks.value.includes(name)).map((name): Line => ({
    ...style.lines[name],
    cells: walks[name]?.line ?? [],
    hug: HUGS[name],
  }));
  const cell = progress.value < 1 ? walked.at(-1) : undefined;
  return {
    shades,
    lines: [{ cells: walked, color: `${style.colors.trap}55`, width: 0.42, dash: [] }, ...lines],
    marks: brinkMarks.value,
    token: cell === undefined ? undefined : { cell, color: style.colors.trap },
  };
});

function watch(index: number): void {
  chosenCard.value = index;
  watching.value = {};
}

function FindingCard({ card, index }: { card: Card; index: number }): JSX.Element {
  const t = words.value;
  const isChosen = index === cardIndex.value;
  return (
    <button class="card" aria-pressed={isChosen} onClick={() => watch(index)}>
      <Swatch svg={style.marks[card.mark]} />
      <span class="lines">
        <b>{capitalised(card.headline)}</b>
        {card.cause && <span>{sentence(card.cause)}</span>}
        {card.reason !== undefined && <span>{t.deliberate(card.reason)}</span>}
        {isChosen &&
          card.notes.map((note) => (
            <span key={note} class="quiet">
              {capitalised(note)}
            </span>
          ))}
        {card.cell !== undefined && card.mark !== "unreachable" && (
          <span class="action">{t.watch}</span>
        )}
      </span>
    </button>
  );
}

export function LineSample({ name }: { name: WalkName }): JSX.Element {
  const { color, width, dash } = style.lines[name];
  return (
    <svg class="line-sample" viewBox="0 0 1 0.4" aria-hidden="true">
      <path d="M.08 .2H.95" stroke={color} stroke-width={width} stroke-dasharray={dash.join(" ")} />
    </svg>
  );
}

function Walks(): JSX.Element {
  const t = words.value;
  return (
    <section>
      <h2>{t.walks}</h2>
      {look.value?.areWalksInDoubt && <p class="quiet">{t.walksInDoubt}</p>}
      {WALKS.map((name) => (
        <Check
          key={name}
          checked={!hiddenWalks.value.includes(name)}
          onChange={(isShown) =>
            (hiddenWalks.value = isShown
              ? hiddenWalks.value.filter((each) => each !== name)
              : [...hiddenWalks.value, name])
          }
        >
          <LineSample name={name} />
          {t.walkNames[name]} <b class="figure">{t.walkResult(look.value?.walks?.[name])}</b>
        </Check>
      ))}
    </section>
  );
}

export function Judge(): JSX.Element | null {
  const output = look.value?.judge;
  if (!output) return null;
  return (
    <section>
      <h2>{words.value.judge}</h2>
      <pre class="output" tabIndex={0} aria-label={words.value.judge}>
        {output}
      </pre>
      {checked.value?.format === "poj" && <p class="quiet">{words.value.pojNumbers}</p>}
    </section>
  );
}

export function Findings(): JSX.Element | null {
  const t = words.value;
  const result = checked.value;
  if (!result) return null;
  return (
    <>
      <Judge />
      {result.conclusion === "unchecked" && <Doubts result={result} />}
      <Remarks title={t.faults} remarks={result.faults} />
      {result.cards.length > 0 && (
        <div class="cards">
          {result.cards.map((card, index) => (
            <FindingCard key={index} card={card} index={index} />
          ))}
        </div>
      )}
      {result.verdict.note && <p>{sentence(result.verdict.note)}</p>}
      {look.value?.walks && <Walks />}
      {result.conclusion !== "unchecked" && <Doubts result={result} />}
      <Remarks title={t.warnings} remarks={result.warnings} />
      <Remarks title={t.notes} remarks={result.notes} />
      <details
        open={wantsReport.value}
        onToggle={(event) => (wantsReport.value = event.currentTarget.open)}
      >
        <summary>{t.fullReport}</summary>
        {report.value?.fault ? (
          <Problem fault={report.value.fault} />
        ) : (
          <pre class="output" tabIndex={0}>
            {valueOf(report.value)}
          </pre>
        )}
      </details>
    </>
  );
}
