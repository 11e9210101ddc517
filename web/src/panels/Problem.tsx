// Why there is no result, and what can be done about it here.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { wantedEnd } from "../editing";
import type { Fault } from "../engine/protocol";
import { retries } from "../state";
import { describe, words } from "../words";
import { reread, work } from "../work/history";
import { TraitsField } from "./Settings";
import { showInText, splitAt } from "./Source";

const CONTEXT = 18;

function PlaceLink({ fault }: { fault: Fault }): JSX.Element {
  const [before, there = "", after = ""] = splitAt(fault) ?? [];
  const label = words.value.place(fault.file ?? "", fault.line ?? 0, fault.column ?? 0);
  if (before === undefined) return <p class="quiet">{label}</p>;
  return (
    <button class="place" onClick={() => showInText(fault)}>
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

export function Problem({ fault }: { fault: Fault }): JSX.Element {
  const t = words.value;
  const { code, suggestedTiles: suggested } = fault;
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
        <PlaceLink fault={fault} />
      )}
      {suggested && <Proposal key={JSON.stringify(suggested)} suggested={suggested} />}
      {wantedEnd.value && <p class="callout">{t.click[wantedEnd.value]}</p>}
    </div>
  );
}
