import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { guesses } from "../actions/configuring";
import { BothEnds } from "../board/Glimpse";
import { Paged, Swatch } from "../controls";
import type { Card, Checked } from "../engine/protocol";
import { view, work } from "../keep/shelf";
import { artOf } from "../results/art";
import { asked, style, valueOf } from "../results/engines";
import { checked, look, part } from "../results/look";
import { configDoubts } from "../results/survey";
import { tab } from "../tabs";
import { capitalised, sentence, words } from "../words";
import { Doubts } from "./Doubts";
import { PlaceLink, Problem } from "./Problem";
import { Remarks } from "./Remarks";
import { cardIndex, showCard, watchRoute } from "./route";
import { Judge, Walks } from "./Walks";

const wantsReport = signal(false);
const report = asked("report", () =>
  wantsReport.value && tab.value === "findings" ? {} : undefined,
);

function FindingCard({ card, index }: { card: Card; index: number }): JSX.Element {
  const t = words.value;
  const isChosen = index === cardIndex.value;
  return (
    <div class={`finding ${isChosen ? "chosen" : ""}`}>
      <button class="card" aria-pressed={isChosen} onClick={() => showCard(index)}>
        <Swatch svg={style.marks[card.mark]} />
        <span class="lines">
          <b>{capitalised(card.headline)}</b>
          {card.cause && <span>{sentence(card.cause)}</span>}
          {card.reason !== undefined && <span>{t.deliberate(card.reason)}</span>}
        </span>
      </button>
      {isChosen && (
        <div class="stack">
          {card.ends && <BothEnds ends={card.ends} />}
          {card.hasRoute && <button onClick={watchRoute}>{t.watch}</button>}
          {card.notes.map((note) => (
            <p key={note} class="quiet">
              {capitalised(note)}
            </p>
          ))}
          {card.file && <PlaceLink place={card} />}
        </div>
      )}
    </div>
  );
}

function Cards({ result: { cards, hasMore } }: { result: Checked }): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <div class="cards">
      <Paged
        items={cards}
        each={(card, index) => <FindingCard key={index} card={card} index={index} />}
      />
      {hasMore && !work.value.reading.listsAll && (
        <button onClick={() => view({ listsAll: true })}>{words.value.listMore}</button>
      )}
    </div>
  );
}

export function Findings(): JSX.Element | null {
  const t = words.value;
  const result = checked.value;
  if (!result) return null;
  const isUnchecked = result.conclusion === "unchecked";
  return (
    <>
      <Judge />
      <Doubts doubts={[...(isUnchecked ? result.doubts : []), ...configDoubts.value]} />
      <Cards result={result} />
      {result.verdict.note && <p>{sentence(result.verdict.note)}</p>}
      <Remarks title={t.guesses} remarks={guesses.value} />
      {look.value?.walks && <Walks />}
      {!isUnchecked && <Doubts doubts={result.doubts} />}
      <Remarks title={t.warnings} remarks={result.warnings} />
      <Remarks title={t.notes} remarks={result.notes} />
      <Remarks title={t.art} remarks={(part.value && artOf(part.value)?.warnings) ?? []} />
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
