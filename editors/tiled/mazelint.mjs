// An extension for Tiled 1.8 and later. It runs mazelint on the open map or on its world, and lists
// the answer in the Issues view. Tiled's engine knows only ES2016. Never give a list that
// comes from Tiled to Array.from: in Qt 5, a garbage collection meanwhile corrupts it.

// Write the whole path here if the program is not on Tiled's PATH.
const PROGRAM = "mazelint";

const PATIENCE_MS = 10000;
const MAX_TRAPS = 100;
const ROWS_ACROSS_RELOAD = `${FileInfo.path(tiled.extensionsPath)}/mazelint-issues.json`;

const HOW_TO_INSTALL = `The program "${PROGRAM}" could not be started.

Download the program from a release of mazelint. It is one file: mazelint.exe for Windows, or
mazelint-linux-x86_64 for Linux. The manual's docs/install.md tells how to put it on your PATH.

If it is installed, but not on Tiled's PATH, write its path at the top of mazelint.mjs.`;

/**
 * @typedef {[x: number, y: number, map?: string]} Cell
 * @typedef {object} Remark A finding, doubt, warning, note or error of the JSON.
 * @property {string} code
 * @property {string} message
 * @property {Cell | null} [cell]
 * @property {string | null} [file]
 * @property {number | null} [line]
 * @property {number | null} [column]
 * @property {{message: string, config: string}[]} [choices]
 * @typedef {object} Report
 * @property {string} [verdict]
 * @property {Remark} [error]
 * @property {Remark[]} [findings]
 * @property {Remark[]} [doubts]
 * @property {Remark[]} [warnings]
 * @property {Remark[]} [notes]
 * @property {boolean} [traps_truncated]
 * @typedef {object} Row A row of the Issues view. It is plain data, so that it survives a reload.
 * @property {"error" | "warn"} severity
 * @property {string} text
 * @property {string} advice
 * @property {string} target The map, .world file or folder that was checked.
 * @property {Cell | null} cell
 */

// Files

/** @type {(folder: string, path: string) => string} */
const resolve = (folder, path) =>
  FileInfo.cleanPath(FileInfo.isAbsolutePath(path) ? path : `${folder}/${path}`);

/** @type {(folder: string, filter?: number) => string[]} */
const entries = (folder, filter = File.Files) =>
  File.directoryEntries(folder, filter, File.Name).map((name) => resolve(folder, name));

/** @type {<T>(lists: T[][]) => T[]} */
const flatten = (lists) => lists.reduce((all, list) => all.concat(list), []);

/** @type {(path: string) => string[]} */
function foldersAbove(path) {
  const folder = FileInfo.path(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** @type {(folder: string) => string[]} */
function filesUnder(folder) {
  const folders = entries(folder, File.Dirs | File.NoDotAndDotDot | File.NoSymLinks);
  return entries(folder).concat(flatten(folders.map(filesUnder)));
}

/** @type {(path: string) => unknown} */
function readJson(path) {
  const file = new TextFile(path, TextFile.ReadOnly);
  const text = file.readAll();
  file.close();
  return JSON.parse(text);
}

/** @type {(path: string, value: unknown) => void} */
function writeJson(path, value) {
  const file = new TextFile(path, TextFile.WriteOnly);
  file.write(JSON.stringify(value));
  file.commit();
}

// Worlds

/** Scripts see the loaded worlds from Tiled 1.11 on. */
const loadedWorlds = () => ("worlds" in tiled ? tiled.worlds : []);

/** @type {(worldFile: string) => string[]} */
function mapsListedIn(worldFile) {
  const folder = FileInfo.path(worldFile);
  const world = /** @type {{maps?: {fileName: string}[], patterns?: {regexp: string}[]}} */ (
    readJson(worldFile)
  );
  const patterns = (world.patterns || []).map((pattern) => new RegExp(pattern.regexp));
  return (world.maps || [])
    .map((map) => resolve(folder, map.fileName))
    .concat(
      entries(folder).filter((file) => patterns.some((p) => p.test(FileInfo.fileName(file)))),
    );
}

/** @type {(worldFile: string, mapFile: string) => boolean} */
function mayList(worldFile, mapFile) {
  try {
    return mapsListedIn(worldFile).includes(mapFile);
  } catch (problem) {
    // To pass it over would check the maps without their edges. mazelint will name the fault.
    tiled.log(`mazelint: cannot tell which maps ${worldFile} lists: ${String(problem)}`);
    return true;
  }
}

/** @type {(mapFile: string) => string} */
function worldOf(mapFile) {
  const loaded = loadedWorlds().find((world) => world.containsMap(mapFile));
  if (loaded) return loaded.fileName;
  const nearby = flatten(foldersAbove(mapFile).map((folder) => entries(folder)));
  return (
    nearby.find((file) => file.endsWith(".world") && mayList(file, mapFile)) ||
    FileInfo.path(
      nearby.find((file) => file.endsWith("/mazelint.toml")) ||
        nearby.find((file) => file.endsWith(".tiled-project")) ||
        mapFile,
    )
  );
}

/** @type {(target: string, cell: Cell) => string[]} */
function filesThatMayHold(target, cell) {
  const name = cell[2];
  if (name === undefined) return [target];
  return (target.endsWith(".world") ? mapsListedIn(target) : filesUnder(target))
    .filter((file) => FileInfo.completeBaseName(file) === name && tiled.mapFormatForFile(file))
    .filter((file, index, files) => files.indexOf(file) === index);
}

// Dialogs. Qt takes a text for HTML if its first line has a tag, so names never go in the heading.

/** @type {(heading: string, ...paragraphs: string[]) => void} */
const tell = (heading, ...paragraphs) =>
  tiled.alert([heading, ...paragraphs.filter(Boolean)].join("\n\n"), "mazelint");

/** @type {(heading: string, body: string) => boolean} */
const ask = (heading, body) => tiled.confirm(`${heading}\n\n${body}`, "mazelint");

// Unsaved changes

/** @type {Set<Asset>} */
const changedOnlyBySelecting = new Set();

/**
 * `modified` counts a selection as a change, but its signal does not, and so tells of a real edit.
 * @type {(map: TileMap, cell: Cell) => void}
 */
function select(map, [x, y]) {
  if (!map.modified) {
    changedOnlyBySelecting.add(map);
    map.modifiedChanged.connect(() => changedOnlyBySelecting.delete(map));
  }
  map.selectedArea.set(Qt.rect(x, y, 1, 1));
}

/** @type {(asset: Asset) => boolean} */
function isUnsaved(asset) {
  const tilesets = asset.isTileMap ? /** @type {TileMap} */ (asset).tilesets : [];
  return (
    (asset.modified && !changedOnlyBySelecting.has(asset)) ||
    tilesets.some((tileset) => !tileset.fileName && tileset.modified)
  );
}

/** @type {(assets: Asset[]) => string} */
const namesOf = (assets) => assets.map((asset) => asset.fileName).join("\n");

/**
 * Gives what is still unsaved. Any tileset counts, since maps that are not open may use it.
 * @type {(target: string) => Asset[]}
 */
function offerToSave(target) {
  /** @type {(file: string) => boolean} */
  const isChecked = (file) =>
    target.endsWith(".world")
      ? mayList(target, file)
      : file === target || file.startsWith(`${target}/`);
  const unsaved = [
    ...tiled.openAssets.filter(
      (asset) => asset.fileName && (asset.isTileset || isChecked(asset.fileName)),
    ),
    ...loadedWorlds().filter((world) => world.fileName === target),
  ].filter(isUnsaved);
  if (unsaved.length > 0 && ask("mazelint reads files. Save these first?", namesOf(unsaved))) {
    const active = tiled.activeAsset;
    for (const asset of unsaved) {
      if (asset.isTileMap || asset.isTileset) {
        tiled.activeAsset = asset;
        tiled.trigger("Save");
      } else {
        asset.save();
      }
    }
    tiled.activeAsset = active;
  }
  return unsaved.filter(isUnsaved);
}

// The Issues view

/** @type {(target: string, cell: Cell) => void} */
function jumpTo(target, cell) {
  const files = filesThatMayHold(target, cell).filter((file) => File.exists(file));
  if (files.length === 0) {
    tell("The map's file was not found.", cell[2] || target);
    return;
  }
  const file = files.find(
    (each) => files.length === 1 || ask("Several maps have that name. Open this one?", each),
  );
  const map = /** @type {TileMap | null} */ (file ? tiled.open(file) : null);
  if (!map) return;
  tiled.activeAsset = map;
  select(map, cell);
  const centre = map.tileToScreen(cell[0] + 0.5, cell[1] + 0.5);
  tiled.mapEditor.currentMapView.centerOn(centre.x, centre.y);
}

/** @type {(row: Row) => void} */
function activate({ text, advice, target, cell }) {
  if (cell) jumpTo(target, cell);
  if (advice) {
    tiled.log(`${text}\n${advice}`);
    tell("Choose what is true of your game. The Console has these lines too.", text, advice);
  } else if (!cell) {
    tell("This has no cell to show.", text);
  }
}

/** @type {Row[]} */
let listed = [];

/** @type {(rows: Row[]) => void} */
function list(rows) {
  for (const row of rows) tiled[row.severity](row.text, () => activate(row));
  listed = listed.concat(rows);
}

/**
 * A script cannot remove an issue. But Tiled drops the issues of scripts when it reloads them, and
 * it does that when their folder changes. The rows that still hold are listed again afterwards.
 * @type {(rows: Row[]) => void}
 */
function removeAllRowsBut(rows) {
  if (listed.every((old) => rows.some((row) => row.text === old.text))) return;
  const nudge = `${tiled.extensionsPath}/mazelint-reload`;
  try {
    writeJson(ROWS_ACROSS_RELOAD, rows);
    writeJson(nudge, null);
    File.remove(nudge);
  } catch (problem) {
    tell("Old issues are still listed. Press Clear, and check again.", String(problem));
  }
}

function listRowsFromBeforeReload() {
  if (!File.exists(ROWS_ACROSS_RELOAD)) return;
  const rows = /** @type {Row[]} */ (readJson(ROWS_ACROSS_RELOAD));
  File.remove(ROWS_ACROSS_RELOAD);
  list(rows);
}

// A check

/** @type {(remark: Remark, target: string, folder: string) => string} */
function placeOf({ file, line, column, cell }, target, folder) {
  if (file) return [resolve(folder, file), line, column].filter(Boolean).join(":");
  const name = FileInfo.fileName(target);
  return cell ? `${cell[2] || name} [${cell[0]}, ${cell[1]}]` : name;
}

/** @type {(report: Report, target: string, folder: string) => Row[]} */
function rowsOf(report, target, folder) {
  /** @type {(severity: Row["severity"], remarks?: Remark[], label?: string) => Row[]} */
  const rows = (severity, remarks = [], label) =>
    remarks.map((remark) => ({
      severity,
      text: `mazelint: ${placeOf(remark, target, folder)}: ${label || remark.code}: ${remark.message}`,
      advice: (remark.choices || []).map((each) => `${each.message}\n${each.config}`).join("\n"),
      target,
      cell: remark.cell || null,
    }));
  return flatten([
    rows("error", report.error && [report.error], "error"),
    rows("error", report.findings),
    rows("error", report.doubts, "doubt"),
    rows("warn", report.warnings, "warning"),
  ]);
}

/**
 * Gives null, after telling the user why, if there is no report.
 * @type {(args: string[], folder: string) => Report | null}
 */
function run(args, folder) {
  const process = new Process();
  process.workingDirectory = folder;
  if (!process.start(PROGRAM, ["check", "--json", `--max-traps=${MAX_TRAPS}`, ...args])) {
    tell("mazelint is not installed.", HOW_TO_INSTALL);
    return null;
  }
  // The wait also fails if the program ended while the question was open, but then there is output.
  while (!process.waitForFinished(PATIENCE_MS) && process.atEnd) {
    if (!ask("mazelint is still at work. Keep waiting?", "Tiled does not respond meanwhile.")) {
      process.kill();
      return null;
    }
  }
  process.waitForFinished(PATIENCE_MS);
  try {
    /** @type {unknown} */
    const report = JSON.parse(process.readStdOut());
    return /** @type {Report} */ (report);
  } catch (problem) {
    tell("mazelint gave no report.", process.readStdErr() || String(problem));
    return null;
  }
}

/** @type {(scope: "map" | "world") => void} */
function check(scope) {
  const map = tiled.activeAsset;
  if (!map || !map.isTileMap) {
    tell("Open a map first.");
    return;
  }
  if (!map.fileName) {
    tell("This map has no file yet. Save it first.");
    return;
  }
  // Tiled's paths are absolute, so none can be taken for a flag.
  const target = scope === "world" ? worldOf(map.fileName) : map.fileName;
  const folder = FileInfo.path(map.fileName);
  const unsaved = offerToSave(target);
  const report = run(scope === "world" ? ["--world", target] : [target], folder);
  if (!report) return;

  const rows = rowsOf(report, target, folder);
  list(rows);
  const issues = rows.length === 1 ? "1 issue" : `${rows.length} issues`;
  tell(
    report.verdict ? `Verdict on the ${scope}: ${report.verdict}` : `The ${scope} was not checked.`,
    target,
    report.error ? report.error.message : "",
    unsaved.length > 0 ? `Unsaved changes were not checked in:\n${namesOf(unsaved)}` : "",
    ...(report.notes || []).map((note) => `Note: ${note.message}`),
    rows.length > 0 ? `See ${issues} under View > Views and Toolbars > Issues.` : "",
    report.traps_truncated ? `Only ${MAX_TRAPS} of the traps are listed.` : "",
  );
  removeAllRowsBut(rows);
}

const checkMap = tiled.registerAction("MazelintCheckMap", () => check("map"));
checkMap.text = "Check Map for Softlocks";
checkMap.shortcut = "F7";
const checkWorld = tiled.registerAction("MazelintCheckWorld", () => check("world"));
checkWorld.text = "Check World for Softlocks";
checkWorld.shortcut = "Shift+F7";
tiled.extendMenu("Map", [
  { separator: true },
  { action: "MazelintCheckMap" },
  { action: "MazelintCheckWorld" },
]);
listRowsFromBeforeReload();
