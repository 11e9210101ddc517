import type { JSX } from "preact";
import type { Checked } from "../engine/protocol";
import { checked, engine, fault, isOutdated, isWorld, look } from "../state";
import { sentence, words } from "../words";
import { reread, work } from "../work/history";
import { maps } from "./Maps";

/** All that keeps the verdict from being the whole truth about the files as they are. */
function caveats({ warnings, format }: Checked): string[] {
  const t = words.value;
  const { files, reading } = work.value;
  const others = (isWorld.value ? [] : maps.value).filter(
    ({ file, level }) => file !== look.value?.file || level !== look.value.level,
  );
  const faulty = others.filter(({ isClean }) => !isClean).length;
  const isLevel = format === "tiled" || format === "ldtk" || isWorld.value;
  const lacksConfig = isLevel && ![...files.keys()].some((name) => name.endsWith("mazelint.toml"));
  return [
    warnings.length > 0 && t.withWarnings(warnings.length),
    reading.edits?.length && t.withEdits(reading.edits.length),
    lacksConfig && t.withoutConfig,
    others.length > 0 && t.otherMaps(others.length, faulty),
  ].filter((caveat) => typeof caveat === "string");
}

export function Verdict(): JSX.Element {
  const t = words.value;
  const result = isOutdated.value ? undefined : checked.value;
  const conclusion =
    result?.conclusion ?? (fault.value && !isOutdated.value ? "failed" : undefined);
  const { starts = [], goals = [] } = work.value.reading;
  return (
    <div class={`verdict ${conclusion ?? ""}`}>
      <p role="status" aria-label={t.verdict}>
        <b>{result ? sentence(result.verdict.word) : conclusion && t.noResult}</b>{" "}
        {result && [sentence(result.verdict.sentence), ...caveats(result)].join(" ")}
      </p>
      {starts.length + goals.length > 0 && (
        <p>
          {t.withChosenEnds}{" "}
          <button class="link" onClick={() => reread({ starts: [], goals: [] })}>
            {t.ownEnds}
          </button>
        </p>
      )}
      {(engine.isSlow.value || isOutdated.value) && (
        <p class="row busy">
          {t.busy} <button onClick={() => engine.cancel()}>{t.cancel}</button>
        </p>
      )}
    </div>
  );
}
