// What the answer depends on, with a button for each way to settle it.

import type { JSX } from "preact";
import type { Checked, Settlement } from "../engine/protocol";
import { notice } from "../state";
import { sentence, words } from "../words";
import { commit, encode, reread, work } from "../work/history";
import { Remarks } from "./Remarks";

function withPairs(
  before: Record<string, string> = {},
  pairs: string[] = [],
): Record<string, string> {
  const added = pairs.map((pair): [string, string] => {
    const sign = pair.indexOf("=", 1);
    return [pair.slice(0, sign), pair.slice(sign + 1)];
  });
  return { ...before, ...Object.fromEntries(added) };
}

function setOptions({ format, tiles, assume }: Settlement["options"]): void {
  const { reading } = work.value;
  reread({
    format: format?.[0] ?? reading.format,
    tiles: withPairs(reading.tiles, tiles),
    assume: withPairs(reading.assume, assume),
  });
}

/** Only a table in double brackets may come twice. Other lines must be merged by hand. */
function withLines(config: string, lines: string): string | undefined {
  const [opening = ""] = lines.split(/\s/);
  const isThere = config.split("\n").some((line) => line.trimStart().startsWith(opening));
  if (opening.startsWith("[[") || (opening.startsWith("[") && !isThere))
    return `${config}\n${lines}`;
  return opening === "exclude" && !isThere ? lines + config : undefined;
}

function setConfig(path: string, text: string): void {
  const { files, reading } = work.value;
  commit({ files: new Map([...files, [path, encode(text)]]), reading });
  notice.value = { text: words.value.configChanged(path) };
}

function Way({ choice, path }: { choice: Settlement; path: string }): JSX.Element {
  const t = words.value;
  const { reading, outcome, config, options } = choice;
  const text = withLines(new TextDecoder().decode(work.value.files.get(path)), config);
  const choose = config
    ? text !== undefined && (() => setConfig(path, text))
    : () => setOptions(options);
  return (
    <div class="callout">
      <p>{sentence(outcome ? t.readingGives(reading, outcome) : t.addToConfig(reading, path))}</p>
      {config && (
        <pre class="output" tabIndex={0}>
          {config.trimEnd()}
        </pre>
      )}
      {choose && <button onClick={choose}>{t.choose}</button>}
    </div>
  );
}

export function Doubts({ result }: { result: Checked }): JSX.Element {
  return (
    <Remarks
      title={words.value.doubts}
      remarks={result.doubts}
      more={({ choices = [] }) => (
        <div class="cards choices">
          {choices.map((choice, index) => (
            <Way key={index} choice={choice} path={result.config} />
          ))}
        </div>
      )}
    />
  );
}
