// A work as files alone, with its settings written into its config. Which of these forms means
// the same as the work is for the engine to say.

import type { Look } from "../engine/protocol";
import { commonFolder, EDITOR_MAP, stemOf } from "../files/paths";
import { withConfig, type Chosen } from "./changes";
import { withLines, withValues } from "./config";
import type { Work } from "./schema";

/** Ends that were clicked. A world's replace its own, and a level's are added to its cells. */
function linesForEnds({ reading }: Work, map: string): string[] {
  const ends = Object.entries({ start: reading.starts ?? [], goal: reading.goals ?? [] });
  return ends.flatMap(([role, cells]) =>
    cells.map((cell) =>
      typeof cell === "string"
        ? `${role} = ${JSON.stringify(cell)}\n`
        : `[[cell]]\nat = ${JSON.stringify(`${map}:${cell.join(",")}`)}\nadd = "${role}"\n`,
    ),
  );
}

/** The plainest first. Throws if the config must change, and is not TOML. */
export function bundlesOf(work: Work, chosen: Chosen, level?: string | null): Work[] {
  const { tiles = {}, world = false, level: number = 0 } = work.reading;
  const format = work.sheet?.format ?? chosen.format;
  let plain = work;
  if (Object.keys(tiles).length > 0)
    plain = withConfig(plain, chosen, (text) => withValues(text, { legend: tiles }));
  for (const lines of linesForEnds(work, level ?? stemOf(chosen.file)))
    plain = withConfig(plain, chosen, (text) => withLines(text, lines));
  const named =
    format && !world ? [withConfig(plain, chosen, (text) => withValues(text, { format }))] : [];
  return [plain, ...named].map(({ files }) => ({
    files,
    reading: { file: chosen.file, level: number, world },
  }));
}

/** All that a verdict consists of, to compare. */
export function outcomeOf({ checked, fault, shades, starts, goals, walks }: Look): string {
  return JSON.stringify([checked?.conclusion, fault?.code, shades, starts, goals, walks]);
}

function shellWord(path: string): string {
  const word = path.startsWith("-") ? `./${path}` : path;
  return /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** What checks a bundle, in the folder that it was saved to. */
export function commandFor({ files, reading }: Work, { mapFiles }: Look): string {
  const isFolder = mapFiles.length > 1 && mapFiles.some((path) => EDITOR_MAP.test(path));
  const maps = isFolder ? [commonFolder(mapFiles).slice(0, -1) || "."] : mapFiles;
  const worlds = [...files.keys()].filter((path) => reading.world && path.endsWith(".world"));
  return `mazelint check ${reading.world ? "--world " : ""}${[...worlds, ...maps].map(shellWord).join(" ")}`;
}
