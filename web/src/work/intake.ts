// Files and folders, chosen, pasted or dropped.

import type { Files } from "../engine/protocol";

export const MOST_MEGABYTES = 64;
export const MOST_FILES = 20_000;

export type Offered = [path: string, file: File][];

const EDITOR_MAP = /\.(tmx|tmj|ldtk)$/i;
/** A game's folder is mostly art and sound, which no reader opens. */
const USED_BY_LEVELS =
  /\.(tm[xj]|ts[xj]|t[xj]|world|tiled-project|ldtkl?|json|xml|toml|maze?|num|map)$/i;

const PROJECT_MARK = /(?<=^|\/)(data\/maps\/map_groups\.json|porymap\.project\.cfg)$/;
/** From the top of a Porymap project. All its other sources and graphics would not fit. */
const USED_BY_PROJECTS =
  /^([^/]*\.(cfg|toml)|data\/.*\.(json|inc|pory|s|bin)|include\/.*\.h|src\/(data\/(heal_|tilesets\/).*|(metatile_behavior|field_control_avatar|new_game)\.c))$/;

/** The top folder of the Porymap project among these paths, with its slash. */
export function projectAmong(paths: Iterable<string>): string | undefined {
  return [...paths].find((path) => PROJECT_MARK.test(path))?.replace(PROJECT_MARK, "");
}

export class TooMuch extends Error {}

export function chosenFiles(files: FileList): Offered {
  return [...files].map((file) => [file.webkitRelativePath || file.name, file]);
}

/** Chromium cannot list a dropped entry for a page on disk, and other browsers have no handles. */
type Dropped = FileSystemEntry | FileSystemHandle;
type HandleItem = DataTransferItem & {
  getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>;
};

async function* inside(folder: Dropped): AsyncGenerator<Dropped> {
  if ("kind" in folder) {
    yield* (folder as FileSystemDirectoryHandle).values();
    return;
  }
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (some.length === 0) return;
    yield* some;
  }
}

/** None for a folder. */
async function fileOf(each: Dropped): Promise<File | undefined> {
  if ("kind" in each) return each instanceof FileSystemFileHandle ? each.getFile() : undefined;
  return each.isFile ? new Promise((each as FileSystemFileEntry).file.bind(each)) : undefined;
}

export async function droppedFiles(transfer: DataTransfer): Promise<Offered> {
  const items: HandleItem[] = [...transfer.items];
  if (!items.some((item) => item.webkitGetAsEntry()?.isDirectory))
    return chosenFiles(transfer.files);
  const tops = await Promise.all(
    items.map(async (item) => item.getAsFileSystemHandle?.() ?? item.webkitGetAsEntry()),
  );
  const found = tops.flatMap((each): [string, Dropped][] => (each ? [[each.name, each]] : []));
  const offered: Offered = [];
  let project: string | undefined;
  // The list grows as folders are opened, so a project shows itself before its graphics are listed.
  for (const [path, each] of found) {
    if (
      project !== undefined &&
      /^(graphics|sound|build|tools|test)\//.test(path.slice(project.length))
    )
      continue;
    if (offered.length > MOST_FILES || found.length > 4 * MOST_FILES) throw new TooMuch();
    const file = await fileOf(each);
    if (file) offered.push([path, file]);
    else if (!each.name.startsWith("."))
      for await (const inner of inside(each)) {
        found.push([`${path}/${inner.name}`, inner]);
        project ??= projectAmong([`${path}/${inner.name}`]);
      }
  }
  return offered;
}

async function filterFor(offered: Offered): Promise<(path: string) => boolean> {
  const project = projectAmong(offered.map(([path]) => path));
  if (project === undefined) {
    const hasLevels = offered.some(([path]) => EDITOR_MAP.test(path));
    return (path) => !hasLevels || USED_BY_LEVELS.test(path);
  }
  const settings = await offered
    .find(([path]) => path === `${project}porymap.project.cfg`)?.[1]
    .text();
  const moved = settings?.match(/(?<=^path\/\w+=)\S+/gm) ?? [];
  return (path) =>
    path.startsWith(project) &&
    (USED_BY_PROJECTS.test(path.slice(project.length)) ||
      moved.some((each) => path.startsWith(project + each)));
}

/** Throws `TooMuch` before anything is read. */
export async function readFiles(offered: Offered): Promise<Files> {
  const isUsed = await filterFor(offered);
  const wanted = offered.filter(([path]) => !path.includes("/.") && isUsed(path));
  const bytes = wanted.reduce((sum, [, file]) => sum + file.size, 0);
  if (wanted.length > MOST_FILES || bytes > MOST_MEGABYTES * 2 ** 20) throw new TooMuch();
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const [path, file] of wanted) files.set(path, new Uint8Array(await file.arrayBuffer()));
  return files;
}

/** A config or a tileset alone is meant for the map in hand. */
export function areSupplements(files: Files): boolean {
  return [...files.keys()].every((path) => /^[^/]*\.(toml|ts[xj]|t[xj])$/i.test(path));
}

/** Each takes the place of its namesake, the one nearest above the map; or else lies beside the map. */
export function supplemented(files: Files, added: Files, map: string): Files {
  const folderOf = (path: string): string => path.replace(/[^/]*$/, "");
  const all = new Map(files);
  for (const [name, content] of added) {
    const namesakes = [...files.keys()].filter((path) => path === folderOf(path) + name);
    const above = namesakes
      .filter((path) => map.startsWith(folderOf(path)))
      .sort((a, b) => b.length - a.length);
    all.set(
      above[0] ?? (name.endsWith(".toml") ? undefined : namesakes[0]) ?? folderOf(map) + name,
      content,
    );
  }
  return all;
}
