// Which of the offered files are read. A game's folder is mostly sound, code and art of no map.

import type { Files } from "../engine/protocol";
import type { Bytes } from "./bytes";
import { MOST_FILES, MOST_MEGABYTES, TooMuch, type Offered } from "./offered";
import { EDITOR_MAP, nameOf, PICTURE, projectAmong } from "./paths";

const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;
const USED_BY_LEVELS =
  /\.(tm[xj]|ts[xj]|t[xj]|world|tiled-project|ldtkl?|json|xml|toml|maze?|num|map)$/i;
const USED_BY_PROJECTS =
  /^([^/]*\.(cfg|toml)|data\/.*\.(json|inc|pory|s|bin)|include\/.*\.h|src\/(data\/(heal_|tilesets\/).*|(metatile_behavior|field_control_avatar|new_game)\.c))$/;
const ART_OF_PROJECTS = /^data\/tilesets\/.*(\/tiles\.png|\.pal)$/;

type Filter = (path: string) => boolean;

async function neededAmong(offered: Offered, project: string | undefined): Promise<Filter> {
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

/** The names that these files have in quotes, or at the end of a path in quotes. */
export function namesIn(files: Files, ending: string): Set<string> {
  const quoted = new RegExp(`(?<=["/\\\\])[^"/\\\\]{1,255}\\.(?:${ending})(?=")`, "gi");
  const decoder = new TextDecoder();
  return new Set(
    [...files]
      .filter(([path]) => USED_BY_LEVELS.test(path))
      .flatMap(([, content]) => decoder.decode(content).match(quoted) ?? []),
  );
}

/** The pictures that the maps are drawn with, and their baseline. */
function namedBy(files: Files, project: string | undefined): Filter {
  const names = namesIn(files, "png|jpe?g|gif|bmp|txt|baseline");
  return (path) =>
    project !== undefined && (PICTURE.test(path) || path.endsWith(".pal"))
      ? ART_OF_PROJECTS.test(path.slice(project.length))
      : names.has(nameOf(path));
}

/** Throws `TooMuch` before anything is read. Art is taken for as long as there is room. */
export async function readFiles(all: Offered): Promise<Files> {
  const offered = all.filter(([path]) => !HIDDEN.test(path));
  const project = projectAmong(offered.map(([path]) => path));
  const isNeeded = await neededAmong(offered, project);
  const needed = offered.filter(([path]) => isNeeded(path));
  let room = needed.reduce((left, [, file]) => left - file.size, MOST_MEGABYTES * 2 ** 20);
  if (needed.length > MOST_FILES || room < 0) throw new TooMuch();

  const files = new Map<string, Bytes>();
  const read = async (some: Offered): Promise<void> => {
    for (const [path, file] of some) files.set(path, new Uint8Array(await file.arrayBuffer()));
  };
  await read(needed);
  if (needed.length === offered.length) return files;
  const isNamed = namedBy(files, project);
  await read(
    offered
      .filter(([path]) => !files.has(path) && isNamed(path))
      .sort(([, a], [, b]) => a.size - b.size)
      .filter(([, file]) => (room -= file.size) >= 0),
  );
  return files;
}
