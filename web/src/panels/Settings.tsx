// How the files are read: the legend, and the settings.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Check, Choice, IconButton, TileSwatch } from "../controls";
import { isChoosingEnds, toggleChoosingEnds } from "../editing";
import { sheet, style } from "../state";
import { words } from "../words";
import { reread, work } from "../work/history";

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
      <input
        list="traits"
        aria-label={words.value.meaningOf(glyph)}
        spellcheck={false}
        autocapitalize="off"
        value={traits}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </>
  );
}

export function Legend(): JSX.Element {
  const t = words.value;
  const tiles = work.value.reading.tiles ?? {};
  const added = useSignal("");
  const add = (event: Event): void => {
    event.preventDefault();
    reread({ tiles: { [added.value]: "floor", ...tiles } });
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
              <TraitsField
                glyph={glyph}
                traits={traits}
                onChange={(next) => reread({ tiles: { ...tiles, [glyph]: next } })}
              />
              <IconButton
                icon="close"
                label={t.forget(glyph)}
                onClick={() =>
                  reread({
                    tiles: Object.fromEntries(
                      Object.entries(tiles).filter(([each]) => each !== glyph),
                    ),
                  })
                }
              />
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

export function Settings(): JSX.Element {
  const t = words.value;
  const { format = "auto", encoding = "UTF-8", invert = false, cellSize = 0 } = work.value.reading;
  return (
    <details>
      <summary>{t.settings}</summary>
      <Choice
        label={t.format}
        value={format}
        options={style.formats.map((each) => [each, each === "auto" ? t.automatic : each])}
        onChange={(each) => reread({ format: each })}
      />
      <Choice
        label={t.encoding}
        value={encoding || "UTF-8"}
        options={ENCODINGS.map((each) => [each, each])}
        onChange={(each) => reread({ encoding: each === "UTF-8" ? "" : each })}
      />
      <label class="field">
        {t.cellSize}
        <input
          type="number"
          min={1}
          step="any"
          placeholder={t.automatic}
          value={cellSize || ""}
          onChange={(event) => reread({ cellSize: Number(event.currentTarget.value) })}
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
