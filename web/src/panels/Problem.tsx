// Why there is no result, and what can be done about it here.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { wantedEnd } from "../actions/painting";
import { Answer } from "../controls";
import type { Fault, Place } from "../engine/protocol";
import { projectAmong } from "../files/paths";
import { commit, reread, work } from "../keep/shelf";
import { retries } from "../results/engines";
import { checked, isWorld } from "../results/look";
import { describe, words } from "../words";
import { withoutFiles } from "../work/changes";
import type { Reading } from "../work/schema";
import { setWorld } from "./Maps";
import { TraitsField } from "./Settings";
import { showInText, splitAt } from "./texts";

const CONTEXT = 18;

export function PlaceLink({ place, isBrief }: { place: Place; isBrief?: true }): JSX.Element {
  const [before, there = "", after = ""] = splitAt(place) ?? [];
  const label = words.value.place(
    place.file ?? "",
    place.line ?? 0,
    isBrief ? 0 : (place.column ?? 0),
  );
  if (before === undefined) return <p class="quiet">{label}</p>;
  if (isBrief)
    return (
      <button class="link" onClick={() => showInText(place)}>
        {label}
      </button>
    );
  return (
    <button class="place" onClick={() => showInText(place)}>
      <span>{label}</span>
      <code>
        {before.slice(before.lastIndexOf("\n") + 1).slice(-CONTEXT)}
        <mark>{there || " "}</mark>
        {after.split("\n", 1)[0]?.slice(0, CONTEXT)}
      </code>
    </button>
  );
}

function Proposal({ suggested }: { suggested: Record<string, string> }): JSX.Element {
  const tiles = useSignal(suggested);
  const accept = (event: Event): void => {
    event.preventDefault();
    reread({ tiles: { ...work.value.reading.tiles, ...tiles.value } });
  };
  return (
    <form onSubmit={accept}>
      <p>{words.value.proposal}</p>
      <ul class="legend">
        {Object.entries(tiles.value).map(([glyph, traits]) => (
          <li key={glyph}>
            <TraitsField
              glyph={glyph}
              traits={traits}
              onChange={(next) => (tiles.value = { ...tiles.value, [glyph]: next })}
            />
          </li>
        ))}
      </ul>
      <button class="primary">{words.value.accept}</button>
    </form>
  );
}

function WhichFormat(): JSX.Element {
  const t = words.value;
  return (
    <div class="question" role="group" aria-label={t.doubt}>
      <b>{t.whatIsDot}</b>
      <div class="answers">
        {(["csp", "text"] as const).map((format) => {
          const [label, outcome] = t.dotMeans[format];
          return (
            <Answer
              key={format}
              label={label}
              outcome={outcome}
              onClick={() => reread({ ifAmbiguous: format })}
            />
          );
        })}
      </div>
    </div>
  );
}

/** A button for each setting that the message advises, and a way back from a chosen format. */
function Remedies({ fault }: { fault: Fault }): JSX.Element {
  const t = words.value;
  const { format = "auto", invert = false } = work.value.reading;
  const remedyFor = (option: string, value: string): [string, Reading] | undefined =>
    (
      ({
        format: [t.setTo(t.format, value), { format: value }],
        encoding: [t.setTo(t.encoding, value), { encoding: value }],
        cell_size: [t.setTo(t.cellSize, value), { cellSize: Number(value) }],
        invert: [t.swapTones, { invert: !invert }],
        world: [t.asWorld, { world: true }],
      }) satisfies Record<string, [string, Reading]> as Partial<Record<string, [string, Reading]>>
    )[option];
  const remedies = (fault.remedies ?? []).map(({ option, value }) => remedyFor(option, value));
  if (format !== "auto" && fault.line)
    remedies.push([t.setTo(t.format, t.automatic), { format: "auto" }]);
  return (
    <div class="row">
      {remedies
        .filter((each) => each !== undefined)
        .map(([label, reading]) => (
          <button key={label} onClick={() => reread(reading)}>
            {label}
          </button>
        ))}
    </div>
  );
}

const isTiledWorld = (path: string): boolean => path.endsWith(".world");

/** One file that cannot be read stops a whole world, so there are ways round it. */
function WorldRemedies(): JSX.Element | null {
  const t = words.value;
  const paths = [...work.value.files.keys()];
  if (!isWorld.value || checked.value || projectAmong(paths) !== undefined) return null;
  return (
    <div class="row">
      {paths.some(isTiledWorld) && (
        <button onClick={() => commit(withoutFiles(work.value, isTiledWorld))}>
          {t.withoutWorldFiles}
        </button>
      )}
      <button onClick={() => setWorld(false)}>{t.checkApart}</button>
    </div>
  );
}

export function Problem({ fault }: { fault: Fault }): JSX.Element {
  const t = words.value;
  const { code, complaint, suggestedTiles: suggested } = fault;
  if (code === "ambiguous-format") return <WhichFormat />;
  if (code === "cancelled") {
    return (
      <div class="row">
        <p>{describe(fault)}</p>
        <button onClick={() => (retries.value += 1)}>{t.tryAgain}</button>
      </div>
    );
  }
  return (
    <div class="problem" role="alert">
      {!suggested && <p>{describe(fault)}</p>}
      {fault.file && !wantedEnd.value && (Boolean(fault.line) || work.value.files.size > 1) && (
        <PlaceLink place={fault} />
      )}
      {suggested && <Proposal key={JSON.stringify(suggested)} suggested={suggested} />}
      <Remedies fault={fault} />
      <WorldRemedies />
      {complaint && (
        <details>
          <summary>{t.complaint}</summary>
          <p lang="en">{complaint}</p>
        </details>
      )}
      {wantedEnd.value && <p class="callout">{t.click[wantedEnd.value]}</p>}
    </div>
  );
}
