// One verdict for the whole work. It is clean only if every map of it is.

import type { JSX } from "preact";
import { canDraft, draftConfig } from "../actions/configuring";
import { chooseMap } from "../actions/opening";
import type { Checked, Conclusion } from "../engine/protocol";
import { reread, work } from "../keep/shelf";
import { engine, helper } from "../results/engines";
import { checked, fault, isOutdated, sheet } from "../results/look";
import {
  configDoubts,
  faultyMaps,
  isChosen,
  isSurveying,
  maps,
  nameOfMap,
  otherMaps,
  surveyFault,
} from "../results/survey";
import { sentence, sentences, words } from "../words";
import { setWorld } from "./Maps";

interface Told {
  tone?: Conclusion | undefined;
  headline?: string;
  text?: string;
}

/** All that keeps the verdict from being the whole truth about the files as they are. */
function caveats({ warnings }: Checked): string {
  const t = words.value;
  const { edits = [], ifAmbiguous } = work.value.reading;
  const { format, cells = "" } = sheet.value ?? {};
  const isDotGuessed =
    ifAmbiguous && format === "csp" && cells.includes(".") && !/[+|-]/.test(cells);
  return sentences(
    isDotGuessed && t.dotIsDown,
    warnings.length > 0 && t.withWarnings(warnings.length),
    edits.length > 0 && t.withEdits(edits.length),
  );
}

function toldOf(result: Checked): Told {
  const t = words.value;
  const [word, own] = [
    sentence(result.verdict.word),
    sentences(sentence(result.verdict.sentence), caveats(result)),
  ];
  const faulty = faultyMaps.value;
  const failed = faulty.find((map) => map.fault);
  const instead = (tone: Conclusion | undefined, headline: string): Told => ({
    tone,
    headline,
    text: sentences(t.shownMap(result.verdict.word), own),
  });
  if (failed) return instead("failed", t.errorIn(nameOfMap(failed)));
  if (result.conclusion === "clean") {
    if (isSurveying.value || surveyFault.value) return instead(undefined, t.othersUnknown);
    if (configDoubts.value.length > 0) return instead("unchecked", t.configInDoubt);
    if (faulty[0])
      return instead(faulty[0].conclusion, t.someNotClean(faulty.length, maps.value.length));
  }
  const others = otherMaps.value.length > 0 && t.otherMaps(otherMaps.value.length, faulty.length);
  return { tone: result.conclusion, headline: word, text: sentences(own, others) };
}

function told(): Told {
  const t = words.value;
  if (isOutdated.value) return {};
  if (checked.value) return toldOf(checked.value);
  if (fault.value?.code === "ambiguous-format")
    return { tone: "unchecked", headline: t.oneQuestion };
  return fault.value ? { tone: "failed", headline: t.noResult } : {};
}

function cancel(): void {
  for (const each of [engine, helper]) each.cancel();
}

export function Verdict(): JSX.Element {
  const t = words.value;
  const { tone = "", headline, text } = told();
  const { starts = [], goals = [] } = work.value.reading;
  const faulty = faultyMaps.value;
  const here = maps.value.findIndex(isChosen);
  const next =
    maps.value.slice(here + 1).find((map) => !isChosen(map) && map.conclusion !== "clean") ??
    faulty[0];
  return (
    <div class={`verdict ${tone}`}>
      <p role="status" aria-label={t.verdict}>
        <b>{headline}</b> {text}
      </p>
      {next && faulty.length > 0 && (
        <button class="link" onClick={() => chooseMap(next)}>
          {t.showMap(nameOfMap(next))}
        </button>
      )}
      {checked.value?.conclusion === "skipped" && maps.value.length > 1 && (
        <button class="link" onClick={() => setWorld(true)}>
          {t.checkAsWorld}
        </button>
      )}
      {starts.length + goals.length > 0 && (
        <p>
          {t.withChosenEnds}{" "}
          <button class="link" onClick={() => reread({ starts: [], goals: [] })}>
            {t.ownEnds}
          </button>
        </p>
      )}
      {canDraft.value && (
        <p>
          {t.withoutConfig}{" "}
          <button class="link" onClick={() => void draftConfig()}>
            {t.draft}
          </button>
        </p>
      )}
      {(engine.isSlow.value || isOutdated.value || (isSurveying.value && helper.isSlow.value)) && (
        <p class="row busy">
          {t.busy} <button onClick={cancel}>{t.cancel}</button>
        </p>
      )}
    </div>
  );
}
