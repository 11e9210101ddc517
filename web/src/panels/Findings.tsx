import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { pointOut, reveal } from "../board/camera";
import type { Line, Mark, Overlay } from "../board/overlay";
import { Check, Swatch } from "../controls";
import { openings } from "../editing";
import type { Remark, Trap, WalkName } from "../engine/protocol";
import { dependOn } from "../signals";
import {
  asked,
  cellAt,
  checked,
  fittingLook,
  isCurrent,
  look,
  spotAt,
  style,
  tab,
  valueOf,
} from "../state";
import { words } from "../words";
import { placeOf } from "../words/places";
import { sideOf } from "../work/sheet";
import { Message, Problem } from "./Problem";

const WALKS = ["shortest", "left", "right"] as const;
export const HUGS = { shortest: 0, left: -0.25, right: 0.25 };
const MOST_REMARKS = 30;
const LONGEST_SPELT_ROUTE = 120;
const CELLS_A_SECOND = 9;
const LONGEST_WATCH_S = 8;

const hiddenWalks = signal<readonly WalkName[]>([]);
const chosenTrap = signal(0);
/** A fresh object for each time that the route is to be watched. */
const watching = signal<object>();
/** The share of the route that has been walked. */
const progress = signal(1);
const wantsReport = signal(false);

const trapIndex = computed(() =>
  chosenTrap.value < (checked.value?.traps.length ?? 0) ? chosenTrap.value : 0,
);
const trace = asked("trace", () =>
  tab.value === "findings" && isCurrent.value && checked.value
    ? { trap: trapIndex.value }
    : undefined,
);
const route = computed(() => valueOf(trace.value) ?? []);
const report = asked("report", () =>
  wantsReport.value && tab.value === "findings" ? {} : undefined,
);

effect(() => {
  chosenTrap.value = 0;
  dependOn(openings);
  watching.value = {};
});

let watched: object | undefined;

effect(() => {
  const spots = route.value;
  progress.value = 1;
  if (spots.length === 0 || watching.value === watched) return;
  watched = watching.value;
  const isStill = matchMedia("(prefers-reduced-motion)").matches;
  const duration = isStill ? 0 : 1000 * Math.min(spots.length / CELLS_A_SECOND, LONGEST_WATCH_S);
  const end = performance.now() + duration;
  let frame = requestAnimationFrame(function advance(now) {
    progress.value = now >= end ? 1 : Math.max(0, 1 - (end - now) / duration);
    reveal(spots[Math.floor(progress.value * (spots.length - 1))] ?? 0);
    if (now < end) frame = requestAnimationFrame(advance);
  });
  return () => {
    cancelAnimationFrame(frame);
  };
});

/** The points of no return, and the cell nearest to a goal that cannot be reached. */
export const brinkMarks = computed<Mark[]>(() => {
  const { brinks = [], approach } = fittingLook.value ?? {};
  const marks = brinks.flatMap((spot, index): Mark[] => {
    const trap = checked.value?.traps[index];
    return spot === null || trap?.allowed !== null
      ? []
      : [{ name: "noReturn", spot, side: sideOf(trap.route.at(-1)) }];
  });
  return approach ? [{ name: "nearest", spot: approach.spot }] : marks;
});

export const findingsOverlay = computed<Overlay>(() => {
  const { shades, walks = {} } = fittingLook.value ?? {};
  const walked = route.value.slice(0, 1 + Math.floor(progress.value * (route.value.length - 1)));
  const lines = WALKS.filter((name) => !hiddenWalks.value.includes(name)).map((name): Line => ({
    ...style.lines[name],
    spots: walks[name]?.line ?? [],
    hug: HUGS[name],
  }));
  const spot = progress.value < 1 ? walked.at(-1) : undefined;
  return {
    shades,
    lines: [{ spots: walked, color: `${style.colors.trap}55`, width: 0.42, dash: [] }, ...lines],
    marks: brinkMarks.value,
    token: spot === undefined ? undefined : { spot, color: style.colors.trap },
  };
});

function watch(index: number): void {
  chosenTrap.value = index;
  watching.value = {};
}

function TrapCard({ trap, index }: { trap: Trap; index: number }): JSX.Element {
  const t = words.value;
  const isChosen = index === trapIndex.value;
  const { entry, route: letters } = trap;
  return (
    <button class="card" aria-pressed={isChosen} onClick={() => watch(index)}>
      <Swatch svg={trap.allowed === null ? style.marks.noReturn : style.marks.allowed} />
      <span class="lines">
        <b>{t.trapTitle(trap.size, trap.maps)}</b>
        <span>
          {entry
            ? t.cannotUndo(sideOf(letters.at(-1)), placeOf(entry.from), trap.missing_keys)
            : t.startsStuck(placeOf(trap.start))}
        </span>
        {trap.allowed !== null && <span>{t.deliberate(trap.allowed)}</span>}
        {isChosen && trap.keys.length > 0 && <span>{t.keysHeld(trap.keys)}</span>}
        {isChosen && trap.entry_count > 1 && <span>{t.waysIn(trap.entry_count)}</span>}
        {isChosen && entry && (
          <span class="quiet">
            {t.wayIn(letters.length)}{" "}
            {letters.length <= LONGEST_SPELT_ROUTE && <code>{letters}</code>}
          </span>
        )}
        {entry && <span class="action">{t.watch}</span>}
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

function Remarks({ title, remarks }: { title: string; remarks: Remark[] }): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="remarks">
        {remarks.slice(0, MOST_REMARKS).map((remark, index) => {
          const { cell, file, line } = remark;
          return (
            <li key={index}>
              <Message about={remark} />{" "}
              {file && <span class="quiet">{words.value.place(file, line ?? 0, 0)}</span>}
              {cell && (
                <button class="link" onClick={() => pointOut(spotAt(cell))}>
                  {words.value.show(placeOf(cell))}
                </button>
              )}
            </li>
          );
        })}
        {remarks.length > MOST_REMARKS && (
          <li>{words.value.andMore(remarks.length - MOST_REMARKS)}</li>
        )}
      </ul>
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
  const approach = look.value?.approach;
  if (!result) return null;
  return (
    <>
      <Judge />
      {approach && (
        <button class="card" onClick={() => watch(0)}>
          <Swatch svg={style.marks.nearest} />
          <span class="lines">
            {t.nearest(placeOf(cellAt(approach.spot)), placeOf(cellAt(approach.goal)))}
            <span class="action">{t.watch}</span>
          </span>
        </button>
      )}
      {result.traps.length > 0 && (
        <div class="cards">
          {result.traps.map((trap, index) => (
            <TrapCard key={index} trap={trap} index={index} />
          ))}
        </div>
      )}
      {result.traps_truncated && <p class="quiet">{t.nearestOnly(result.traps.length)}</p>}
      {Boolean(result.unreachable_maps?.length) && (
        <p>{t.unreachableMaps(result.unreachable_maps ?? [])}</p>
      )}
      {result.verdict !== "skipped" && <Walks />}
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
          <pre class="output" lang="en" tabIndex={0}>
            {valueOf(report.value)}
          </pre>
        )}
      </details>
    </>
  );
}
