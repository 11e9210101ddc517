// Each way in which a work changes. None drops a part of it that the change is not about.

import { stringify } from "@decimalturn/toml-patch";
import type { Look, Request, Settlement } from "../engine/protocol";
import { decoded, encode, type Bytes } from "../files/bytes";
import { CONFIG_NAME, configAbove, isConfig, stemOf, topOf } from "../files/paths";
import { EMPTY_CONFIG, legendIn, tableOf, withLines, withValues, type Table } from "./config";
import type { Reading, Sheet, Work } from "./schema";
import { textOf } from "./sheet";

/** What the engine has told of the chosen map. */
export type Chosen = Pick<Look, "file" | "config" | "format" | "fileFromConfig">;

/** Ends and edits are for one map, and go when another is read. */
export const AFRESH: Reading = { starts: [], goals: [], edits: [] };

export function textWork(name: string, text: string, reading: Reading = {}): Work {
  return { files: new Map([[name, encode(text)]]), reading };
}

/** What the engine is told. A painted map's format is known, so it is not told from its text. */
export function readingOf({ files, reading, sheet }: Work): Request["call"]["reading"] {
  const isAlone = sheet && [...files.keys()].filter((path) => !isConfig(path)).length === 1;
  return { ...reading, top: topOf(files.keys()), ...(isAlone && { format: sheet.format }) };
}

export function withReading({ files, reading }: Work, change: Reading): Work {
  return { files, reading: { ...reading, ...change } };
}

/** A file that was changed as text is in UTF-8, and edits were for the map as it was. */
export function withFile(work: Work, chosen: Chosen, path: string, content: Bytes): Work {
  const reading = { ...work.reading };
  if (!isConfig(path)) delete reading.edits;
  if (path === chosen.file) delete reading.encoding;
  if (chosen.format === "csp") reading.ifAmbiguous = "csp";
  return { files: new Map(work.files).set(path, content), reading };
}

export function withoutFiles({ files, reading }: Work, isGone: (path: string) => boolean): Work {
  return { files: new Map([...files].filter(([path]) => !isGone(path))), reading };
}

/** The config in force, or where one would go. */
export function configPath({ files }: Work, { config, file }: Chosen): string {
  return config || configAbove([...files.keys()], file);
}

function configText(work: Work, chosen: Chosen): string | undefined {
  const content = work.files.get(configPath(work, chosen));
  return content ? decoded(content) : EMPTY_CONFIG;
}

/** Throws if the config is not TOML in UTF-8. */
export function withConfig(work: Work, chosen: Chosen, change: (text: string) => string): Work {
  const text = configText(work, chosen);
  if (text === undefined) throw new Error("the config is not UTF-8");
  return withFile(work, chosen, configPath(work, chosen), encode(change(text)));
}

const legendOfConfig = (work: Work, chosen: Chosen): Record<string, string> =>
  legendIn(tableOf(configText(work, chosen)));

export const legendOf = (work: Work, chosen: Chosen): Record<string, string> => ({
  ...legendOfConfig(work, chosen),
  ...work.reading.tiles,
});

/** The glyph is changed where it is defined. Without traits, it is forgotten. */
export function withMeaning(work: Work, chosen: Chosen, glyph: string, traits?: string): Work {
  const { [glyph]: own, ...others } = work.reading.tiles ?? {};
  if (own === undefined && glyph in legendOfConfig(work, chosen))
    return withConfig(work, chosen, (text) => withValues(text, { legend: { [glyph]: traits } }));
  return withReading(work, {
    tiles: traits === undefined ? others : { ...others, [glyph]: traits },
  });
}

function pairOf(written: string): [string, string] {
  const sign = written.indexOf("=", 1);
  return [written.slice(0, sign), written.slice(sign + 1)];
}

export function withAnswer(work: Work, chosen: Chosen, { config, options }: Settlement): Work {
  const { format: [format] = [], tiles = [], assume = [] } = options;
  const assumed = assume.map(pairOf).map(([topic, word]) => `[[assume]]\n"${topic}" = "${word}"\n`);
  let next = format ? withReading(work, { format }) : work;
  for (const pair of tiles) next = withMeaning(next, chosen, ...pairOf(pair));
  for (const lines of [config, ...assumed].filter(Boolean))
    next = withConfig(next, chosen, (text) => withLines(text, lines));
  return next;
}

/** The sheet takes the place of its map's text. Its ends and edits are then in that text. */
export function withSheet(work: Work, chosen: Chosen, sheet: Sheet): Work {
  const { files, reading } = withFile(work, chosen, chosen.file, encode(textOf(sheet)));
  if (sheet.named !== work.sheet?.named) {
    const configured = legendOfConfig(work, chosen);
    const isKnown = (glyph: string): boolean =>
      glyph in configured && sheet.format === chosen.format;
    const added = Object.entries(sheet.named).filter(([glyph]) => !isKnown(glyph));
    reading.tiles = { ...Object.fromEntries(added), ...reading.tiles };
  }
  if (reading.format && reading.format !== "auto") reading.format = sheet.format;
  return { files, reading: { ...reading, file: chosen.file, starts: [], goals: [] }, sheet };
}

/** The sheet as a text of its own, with the part of the config that still bears on it. */
export function copyOf(work: Work, chosen: Chosen, whole: Sheet, level: string | null): Work {
  const sheet = { ...whole, isPartial: false };
  const file = `${stemOf(chosen.file)}${level ? `-${level.replaceAll("/", "-")}` : ""}.txt`;
  const { player, edges, allow } = tableOf(configText(work, chosen)) ?? {};
  const own = (Array.isArray(allow) ? (allow as Table[]) : []).flatMap(
    ({ file = chosen.fileFromConfig, level: named = level, ...rest }) =>
      file === chosen.fileFromConfig && String(named) === String(level) ? [rest] : [],
  );
  const kept = Object.entries({ edges, player, allow: own.length > 0 && own }).filter(
    ([, value]) => value,
  );
  const files = new Map([[file, encode(textOf(sheet))]]);
  if (kept.length > 0)
    files.set(CONFIG_NAME, encode(stringify({ version: 1, ...Object.fromEntries(kept) })));
  return { files, reading: { file, tiles: sheet.named }, sheet };
}
