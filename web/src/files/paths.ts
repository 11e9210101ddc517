// A folder's path ends with a slash, unless it is empty.

export const CONFIG_NAME = "mazelint.toml";
export const EDITOR_MAP = /\.(tmx|tmj|ldtk)$/i;
export const PICTURE = /\.(png|jpe?g|gif|bmp)$/i;
const PROJECT_MARK = /(?<=^|\/)(data\/maps\/map_groups\.json|porymap\.project\.cfg)$/;

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const stemOf = (path: string): string => nameOf(path).replace(/\.[^.]*$/, "");
export const isConfig = (path: string): boolean => nameOf(path) === CONFIG_NAME;

/** The deepest folder that holds them all. */
export function commonFolder(paths: Iterable<string>): string {
  let common: string | undefined;
  for (const path of paths) {
    common ??= folderOf(path);
    while (!path.startsWith(common)) common = folderOf(common.slice(0, -1));
  }
  return common ?? "";
}

/** The folder that the user brought, if all came in one. */
export const topOf = (paths: Iterable<string>): string => commonFolder(paths).replace(/\/.*/s, "/");

/** The one that a file or folder at this path is under, or else where one would go. */
export function configAbove(paths: readonly string[], path: string): string {
  const above = paths.filter((each) => isConfig(each) && path.startsWith(folderOf(each)));
  return above.sort((a, b) => b.length - a.length)[0] ?? topOf(paths) + CONFIG_NAME;
}

/** The top folder of the Porymap project among these paths. */
export function projectAmong(paths: Iterable<string>): string | undefined {
  return [...paths].find((path) => PROJECT_MARK.test(path))?.replace(PROJECT_MARK, "");
}

/** Without its `.` and `..`. */
export function plainPath(path: string): string {
  const url = new URL(path.split("/").map(encodeURIComponent).join("/"), "file:///");
  return decodeURIComponent(url.pathname.slice(1));
}
