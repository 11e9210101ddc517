// How the files are read: the legend, and the settings.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { configure } from "../actions/configuring";
import { isChoosingEnds, toggleChoosingEnds } from "../actions/painting";
import { Check, Choice, Field, IconButton, TileSwatch } from "../controls";
import { reread, work } from "../keep/shelf";
import { style } from "../results/engines";
import { chosen, sheet } from "../results/look";
import { words } from "../words";
import { legendOf, withMeaning } from "../work/changes";

const ENCODINGS = ["UTF-8", "UTF-16LE", "GBK", "Big5", "Shift_JIS", "EUC-KR", "windows-1252"];
const TRAITS = [
  "wall",
  "floor",
  "start",
  "goal",
  "ice",
  "respawn",
  "exit_to=down",
  "enter_from=up",
  "push=right",
  "wall jump=down",
  "spin=right",
  "height=1",
  "key=red",
  "door=red",
];

interface TraitsProps {
  glyph: string;
  traits: string;
  onChange: (traits: string) => void;
}

export function TraitsField({ glyph, traits, onChange }: TraitsProps): JSX.Element {
  return (
    <>
      <code>{glyph}</code>
      <TileSwatch traits={traits} />
      <Field
        list="traits"
        aria-label={words.value.meaningOf(glyph)}
        spellcheck={false}
        autocapitalize="off"
        value={traits}
        onCommit={onChange}
      />
    </>
  );
}

function define(glyph: string, traits?: string): void {
  configure((before, map) => withMeaning(before, map, glyph, traits));
}

export function Legend(): JSX.Element {
  const t = words.value;
  const tiles = legendOf(work.value, chosen.value);
  const added = useSignal("");
  const add = (event: Event): void => {
    event.preventDefault();
    if (!(added.value in tiles)) define(added.value, "floor");
    added.value = "";
  };
  return (
    <details open>
      <summary>{t.legend}</summary>
      <datalist id="traits">
        {TRAITS.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      <ul class="legend">
        {Object.entries(tiles)
          .sort()
          .map(([glyph, traits]) => (
            <li key={glyph}>
              <TraitsField glyph={glyph} traits={traits} onChange={(next) => define(glyph, next)} />
              <IconButton icon="close" label={t.forget(glyph)} onClick={() => define(glyph)} />
            </li>
          ))}
      </ul>
      <form class="row" onSubmit={add}>
        <input
          class="glyph"
          required
          pattern="."
          aria-label={t.newGlyph}
          placeholder="~"
          value={added}
          onInput={(event) => (added.value = event.currentTarget.value)}
        />
        <button>{t.addGlyph}</button>
      </form>
    </details>
  );
}

export function FormatChoice(): JSX.Element {
  const t = words.value;
  const { format = "auto" } = work.value.reading;
  const found =
    format === "auto" && chosen.value.format !== "auto" ? chosen.value.format : undefined;
  return (
    <Choice
      label={t.format}
      value={format}
      options={style.formats.map((each) => [each, each === "auto" ? t.automaticAs(found) : each])}
      onChange={(each) => reread({ format: each, ifAmbiguous: each })}
    />
  );
}

export function Settings(): JSX.Element {
  const t = words.value;
  const { encoding = "UTF-8", invert = false, cellSize = 0 } = work.value.reading;
  return (
    <details>
      <summary>{t.settings}</summary>
      <Choice
        label={t.encoding}
        value={encoding || "UTF-8"}
        options={ENCODINGS.map((each) => [each, each])}
        onChange={(each) => reread({ encoding: each === "UTF-8" ? "" : each })}
      />
      <label class="field">
        {t.cellSize}
        <Field
          type="number"
          min={1}
          step="any"
          placeholder={t.automatic}
          value={String(cellSize || "")}
          onCommit={(size) => reread({ cellSize: Number(size) })}
        />
      </label>
      <Check checked={invert} onChange={(next) => reread({ invert: next })}>
        {t.lightWalls}
      </Check>
      <div class="row">
        <button
          disabled={!sheet.value}
          aria-pressed={isChoosingEnds.value}
          onClick={toggleChoosingEnds}
        >
          {t.chooseEnds}
        </button>
      </div>
    </details>
  );
}
