// What files that are brought become: a work of their own, or a part of the one in hand.

import type { Files } from "../engine/protocol";
import { areEqual, decoded, type Bytes } from "../files/bytes";
import { namesIn } from "../files/intake";
import {
  commonFolder,
  CONFIG_NAME,
  configAbove,
  isConfig,
  nameOf,
  projectAmong,
  topOf,
} from "../files/paths";
import type { History } from "../keep/history";
import { legendIn, tableOf } from "./config";
import type { Work } from "./schema";

const LOOSE_CONFIG = /^[^/]*\.toml$/i;
const LOOSE_TILESET = /^[^/]*\.(ts[xj]|t[xj])$/i;

/** A config that comes by itself, and not in a folder, is meant as one whatever its name. */
function withoutConfig(brought: Files): [Files, Bytes | undefined] {
  const name = brought.has(CONFIG_NAME)
    ? CONFIG_NAME
    : [...brought.keys()].find((path) => LOOSE_CONFIG.test(path));
  return [new Map([...brought].filter(([path]) => path !== name)), brought.get(name ?? "")];
}

export function workOf(brought: Files): Work {
  const [others, config] = withoutConfig(brought);
  const files = config ? new Map(others).set(CONFIG_NAME, config) : others;
  const tellsOfWorld = ([path, content]: [string, Bytes]): boolean =>
    path.endsWith(".world") || (isConfig(path) && tableOf(decoded(content))?.world !== undefined);
  const isWorld = projectAmong(files.keys()) !== undefined || [...files].some(tellsOfWorld);
  return { files, reading: isWorld ? { world: true } : {} };
}

/** For each file that is brought, the folders of the work that hold one of its path. */
function foldersOf(files: Files, brought: Files): Map<string, string[]> {
  const folders = new Map([...brought.keys()].map((path): [string, string[]] => [path, []]));
  for (const path of files.keys()) {
    for (const { index } of path.matchAll(/^|(?<=\/)/g))
      folders.get(path.slice(index))?.push(path.slice(0, index));
  }
  return folders;
}

/** Whether they cannot stand alone: configs, tilesets, and the pictures that the work names. */
export function areSupplements({ files }: Work, brought: Files): boolean {
  const others = [...brought.keys()].filter(
    (path) => !LOOSE_CONFIG.test(path) && !LOOSE_TILESET.test(path),
  );
  const pictures = others.length > 0 ? namesIn(files, "png|jpe?g|gif|bmp") : undefined;
  return others.every((path) => pictures?.has(path));
}

/** Whether most of them are files of the work. */
export function areNewVersions({ files }: Work, brought: Files): boolean {
  const all = [...foldersOf(files, withoutConfig(brought)[0]).values()];
  return 2 * all.filter((folders) => folders.length > 0).length >= all.length;
}

/** The folders to choose from, if the work has several files of a name that is brought. */
export function rivalFolders({ files }: Work, brought: Files): string[] {
  const all = [...foldersOf(files, withoutConfig(brought)[0]).values()];
  return [...new Set(all.filter((folders) => folders.length > 1).flat())];
}

/** The one config of the whole game. It lies where the last did, since its paths begin there. */
function withOnlyConfig({ files, reading }: Work, maps: string[], config: Bytes): Work {
  const folder = commonFolder(maps.map((path) => (files.has(path) ? path : `${path}/`)));
  const path = configAbove([...files.keys()], folder);
  const legend = legendIn(tableOf(decoded(config)));
  const tiles = Object.entries(reading.tiles ?? {}).filter(([glyph]) => !(glyph in legend));
  return {
    files: new Map([...files].filter(([each]) => !isConfig(each))).set(path, config),
    reading: { ...reading, tiles: Object.fromEntries(tiles) },
  };
}

/** Where each goes. A folder stays in one piece; a lone file without one namesake goes into `folder`. */
function placed(files: Files, brought: Files, folder: string): Files {
  const folders = foldersOf(files, brought);
  const shared = topOf(brought.keys()) === "" ? undefined : [...folders.values()].flat();
  const baseOf = (path: string): string => {
    const all = shared ?? folders.get(path) ?? [];
    return all.includes(folder) ? folder : (all[0] ?? folder);
  };
  const base = shared && baseOf("");
  return new Map([...brought].map(([path, content]) => [(base ?? baseOf(path)) + path, content]));
}

export interface Update {
  work: Work;
  /** The work's files that a folder was brought without. They are gone, but for configs. */
  missing: string[];
  /** The configs of a folder that were not taken, since the work has later versions of them. */
  outdated: string[];
}

/** Each file takes the place of its namesake, and a folder that of the whole folder. */
export function updated(
  { past, present }: History,
  maps: string[],
  brought: Files,
  folder: string,
  wishes: { keepsMissing?: true; takesOutdated?: true } = {},
): Update {
  const [others, config] = withoutConfig(brought);
  const fresh = placed(present.files, others, folder);
  const top = topOf(others.keys());
  const [[given = ""], [there = ""]] = [others.keys(), fresh.keys()];
  const replaced = top && there.slice(0, -given.length) + top;
  const isMissing = (path: string): boolean =>
    path.startsWith(replaced) && !fresh.has(path) && !isConfig(path);
  const missing =
    replaced && !wishes.keepsMissing ? [...present.files.keys()].filter(isMissing) : [];
  const isOutdated = (path: string): boolean => {
    const has = ({ files }: Work): boolean => areEqual(files.get(path), fresh.get(path));
    return isConfig(path) && present.files.has(path) && !has(present) && past.some(has);
  };
  const outdated = wishes.takesOutdated ? [] : [...fresh.keys()].filter(isOutdated);
  const files = new Map(present.files);
  for (const path of missing) files.delete(path);
  for (const [path, content] of fresh) if (!outdated.includes(path)) files.set(path, content);
  const reading = others.size > 0 ? { ...present.reading, edits: [] } : present.reading;
  const work = config ? withOnlyConfig({ files, reading }, maps, config) : { files, reading };
  return { work, missing, outdated };
}

/** What a list of works calls it. */
export function titleOf({ files }: Work): string {
  const paths = [...files.keys()];
  return (
    topOf(paths).slice(0, -1) ||
    nameOf(paths.find((path) => !isConfig(path) && !LOOSE_TILESET.test(path)) ?? paths[0] ?? "")
  );
}
