// Reads and changes the text of a `mazelint.toml`, keeping its comments and its order.

import { parse, patch } from "@decimalturn/toml-patch";

export type Table = Record<string, unknown>;

export const EMPTY_CONFIG = "version = 1\n";

const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** None for a text that is not TOML. The engine says what is wrong with it. */
export function tableOf(text: string | undefined): Table | undefined {
  try {
    return text === undefined ? undefined : (parse(text) as Table);
  } catch {
    return undefined;
  }
}

export function legendIn(config: Table | undefined): Record<string, string> {
  const entries = Object.entries(isTable(config?.legend) ? config.legend : {});
  return Object.fromEntries(entries.map(([glyph, traits]) => [glyph, String(traits)]));
}

/** Tables are merged, lists of patterns are joined, and an undefined value is taken out. */
function merged(before: Table, added: Table): Table {
  const changed = Object.entries(added).map(([key, value]): [string, unknown] => {
    const old = before[key];
    if (isTable(value)) return [key, merged(isTable(old) ? old : {}, value)];
    return [key, Array.isArray(value) ? [old ?? [], value].flat() : value];
  });
  const all = Object.entries({ ...before, ...Object.fromEntries(changed) });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

/** Throws if the text is not TOML. */
export function withValues(text: string, values: Table): string {
  return patch(text, merged(parse(text) as Table, values));
}

/** Takes lines as the program prints them for pasting. Throws if the text is not TOML. */
export function withLines(text: string, lines: string): string {
  const appended = `${text.trimEnd()}\n\n${lines}`;
  if (lines.startsWith("[[") && tableOf(appended)) return appended;
  // The ends of a world come without their heading if the config has it already.
  const { start, goal, ...rest } = parse(lines) as Table;
  const ends = merged({}, { start, goal });
  return withValues(text, Object.keys(ends).length > 0 ? { world: ends } : rest);
}
