// Runs inside Tiled, as an extension, with the real program. Only the dialogs, the actions and the
// Issues view are stand-ins here; run-tests tries those with the keyboard and the mouse.

const SCRATCH = new Process().getEnv("SCRATCH");
const SOURCE = read(new Process().getEnv("EXTENSION"));

/** @type {(path: string) => string} */
function read(path) {
  const file = new TextFile(path, TextFile.ReadOnly);
  const text = file.readAll();
  file.close();
  return text;
}

/** @type {(path: string, text: string) => void} */
function write(path, text) {
  File.makePath(FileInfo.path(path));
  const file = new TextFile(path, TextFile.WriteOnly);
  file.write(text);
  file.commit();
}

/** @type {(actual: unknown, expected: string | number | boolean | RegExp) => void} */
function expect(actual, expected) {
  if (expected instanceof RegExp ? !expected.test(String(actual)) : actual !== expected)
    throw new Error(`expected ${String(expected)}, but got ${String(actual)}`);
}

/**
 * A map of one row, with the traits of each cell.
 * @type {(cells: string[], attributes?: string, left?: number) => string}
 */
function corridor(cells, attributes = 'orientation="orthogonal"', left = 0) {
  const objects = cells.map(
    (traits, x) => `<object id="${x + 1}" x="${(left + x) * 16}" y="0" width="16" height="16">
      <properties><property name="mazelint" value="${traits}"/></properties></object>`,
  );
  return `<map ${attributes} width="${cells.length}" height="1" tilewidth="16" tileheight="16">
    <objectgroup name="Things">${objects.join("")}</objectgroup></map>`;
}

const CLEAN = ["start", "floor", "goal"];
const TRAP_AT_2 = ["goal", "start", "exit_to="];

/** A user with a folder of files, and a newly loaded extension. */
class User {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
    this.answers = /** @type {boolean[]} */ ([]);
    this.dialogs = /** @type {string[]} */ ([]);
    this.rows = /** @type {{text: string, click: () => void}[]} */ ([]);
    this.actions = /** @type {Record<string, () => void>} */ ({});
    this.worlds = /** @type {object[] | null} */ (null);
    this.load(SOURCE);
  }

  /** @param {string} source */
  load(source) {
    /** @type {(kind: string) => (text: string, click: () => void) => unknown} */
    const list = (kind) => (text, click) => this.rows.push({ text: `${kind} ${text}`, click });
    /** @type {(text: string) => boolean} */
    const show = (text) => this.dialogs.push(text) > 0;
    /** @type {Record<string | symbol, unknown>} */
    const standIns = {
      extensionsPath: `${this.folder}/.settings/extensions`,
      error: list("E"),
      warn: list("W"),
      alert: show,
      confirm: (/** @type {string} */ text) => show(text) && this.answers.shift(),
      registerAction: (/** @type {string} */ id, /** @type {() => void} */ action) =>
        (this.actions[id] = action),
      extendMenu: () => undefined,
    };
    File.makePath(String(standIns.extensionsPath));
    if (this.worlds) standIns.worlds = this.worlds;
    const editor = new Proxy(standIns, {
      get: (_, key) =>
        /** @type {unknown} */ (Reflect.get(key in standIns ? standIns : tiled, key)),
      set: (_, key, value) => Reflect.set(tiled, key, value) || true,
      has: (_, key) => key in standIns || key in tiled,
    });
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- to hand it the stand-ins
    Reflect.apply(new Function("tiled", source), null, [editor]);
  }

  /** Writes the files, and opens the first. @param {Record<string, string>} files */
  open(files) {
    const names = Object.keys(files);
    for (const name of names) write(`${this.folder}/${name}`, files[name] || "");
    return /** @type {TileMap} */ (tiled.open(`${this.folder}/${names[0]}`));
  }

  /** Gives the text of the new rows. @param {"Map" | "World"} scope */
  check(scope) {
    this.rows = [];
    this.dialogs = [];
    Reflect.apply(/** @type {() => void} */ (this.actions[`MazelintCheck${scope}`]), null, []);
    return this.rows.map((row) => row.text).join("\n");
  }

  /** Gives the map and the cell that are then selected. @param {RegExp} pattern */
  click(pattern) {
    const row = this.rows.find((each) => pattern.test(each.text));
    if (!row) throw new Error(`no row matches ${String(pattern)}`);
    row.click();
    const map = /** @type {TileMap} */ (tiled.activeAsset);
    const { x, y, width } = map.selectedArea.boundingRect;
    return `${FileInfo.relativePath(this.folder, map.fileName)} ${width ? `${x},${y}` : "nothing"}`;
  }

  /** Puts a shell script in the program's place. @type {(script: string, wait?: number) => void} */
  install(script, wait = 10000) {
    const program = `${this.folder}/program`;
    write(program, `#!/bin/sh\n${script}\n`);
    new Process().exec("chmod", ["+x", program]);
    this.load(SOURCE.replace('"mazelint";', `"${program}";`).replace("= 10000", `= ${wait}`));
  }

  get said() {
    return this.dialogs[this.dialogs.length - 1];
  }
}

/** @type {(map: TileMap) => void} */
function removeTrap(map) {
  const things = map.layerAt(0);
  if ("objectAt" in things)
    /** @type {{objectAt(index: number): MapObject}} */ (things)
      .objectAt(2)
      .setProperty("mazelint", "floor");
}

const WEST = corridor(["goal", "start"]);
const EAST = corridor(["floor", "exit_to="]);
const WARP_TO_EAST = corridor(["goal", "start", "warp=east:1,0"]);
const WORLD = JSON.stringify({
  maps: ["west", "east"].map((name, index) => ({ fileName: `m/${name}.tmx`, x: 32 * index, y: 0 })),
});

/** @type {Record<string, (user: User) => void>} */
const cases = {
  "a clean map says so, with what was assumed"(user) {
    user.open({ "a.tmx": corridor(["start", "floor"]) });
    expect(user.check("Map"), "");
    expect(user.said, /^Verdict on the map: clean\n[^]*Note: .*no goal/);
  },
  "a trap leads to its cell, whatever the file is called"(user) {
    const name = "-a b/--höhle 洞.tmx";
    user.open({ [name]: corridor(TRAP_AT_2) });
    expect(user.check("Map"), /^E mazelint: --höhle 洞.tmx \[2, 0\]: trap: 1 cell.*$/);
    user.open({ "other.tmx": corridor(CLEAN) });
    expect(user.click(/trap/), `${name} 2,0`);
  },
  "an infinite map keeps its negative coordinates"(user) {
    user.open({ "a.tmx": corridor(TRAP_AT_2, 'orientation="orthogonal" infinite="1"', -40) });
    user.check("Map");
    expect(user.click(/trap/), "a.tmx -38,0");
  },
  "a jump is no unsaved change, but an edit before or after it is"(user) {
    const map = user.open({ "a.tmx": corridor(TRAP_AT_2) });
    user.check("Map");
    user.click(/trap/);
    user.check("Map");
    expect(user.dialogs.length, 1);
    removeTrap(map);
    user.check("Map");
    expect(user.said, /Unsaved changes/);
    user.click(/trap/);
    user.check("Map");
    expect(user.said, /Unsaved changes/);
  },
  "a change to an embedded tileset is saved with its map"(user) {
    const tiles = '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"/><objectgroup';
    const map = user.open({ "a.tmx": corridor(CLEAN).replace("<objectgroup", tiles) });
    const tileset = /** @type {Tileset} */ (map.tilesets[0]);
    tileset.setProperty("changed", true);
    user.answers = [true];
    user.check("Map");
    expect(read(map.fileName), /changed/);
    expect(user.said, /clean\n\n.*a.tmx$/);
  },
  "yes saves the map, and no other"(user) {
    const other = user.open({ "other.tmx": corridor(TRAP_AT_2) });
    removeTrap(other);
    removeTrap(user.open({ "a.tmx": corridor(TRAP_AT_2) }));
    user.answers = [true];
    expect(user.check("Map"), "");
    expect(user.said, /clean\n\n.*a.tmx$/);
    expect(other.modified, true);
  },
  "no saves nothing, and the answer says what it left out"(user) {
    removeTrap(user.open({ "a.tmx": corridor(TRAP_AT_2) }));
    user.answers = [false];
    expect(user.check("Map"), /trap/);
    expect(user.said, /Unsaved changes were not checked in:\n.*a.tmx/);
    expect(read(`${user.folder}/a.tmx`), corridor(TRAP_AT_2));
  },
  "a world's check offers to save its other maps and tilesets"(user) {
    const tiles = '<tileset name="t" tilewidth="16" tileheight="16"/>';
    const tileset = user.open({ "t.tsx": tiles });
    tileset.setProperty("changed", true);
    const east = user.open({ "m/east.tmx": EAST });
    east.setProperty("changed", true);
    const west = user.open({ "m/west.tmx": WARP_TO_EAST });
    user.answers = [true];
    user.check("World");
    expect(read(tileset.fileName), /changed/);
    expect(read(east.fileName), /changed/);
    expect(tiled.activeAsset === west, true);
  },
  "a tileset is not a map"(user) {
    user.open({ "t.tsx": '<tileset name="t" tilewidth="16" tileheight="16"/>' });
    user.check("Map");
    expect(user.said, "Open a map first.");
  },
  "a map without a file is not checked"(user) {
    tiled.activeAsset = new TileMap();
    user.check("World");
    expect(user.said, /no file yet/);
  },
  "a .world file above the map is its world, if it lists the map"(user) {
    const files = { "m/west.tmx": WEST, "m/east.tmx": EAST, "m/a.world": "{}", "b.world": WORLD };
    user.open(Object.assign(files, { "m/mazelint.toml": "" }));
    user.check("World");
    expect(user.click(/trap/), "m/east.tmx 1,0");
  },
  "a .world file may list the map by a pattern"(user) {
    const patterns = [{ regexp: "m(\\d)-(\\d)\\.tmx", multiplierX: 32, multiplierY: 16 }];
    user.open({ "m0-0.tmx": WEST, "m1-0.tmx": EAST, "a.world": JSON.stringify({ patterns }) });
    user.check("World");
    expect(user.click(/trap/), "m1-0.tmx 1,0");
  },
  "a loaded world comes first"(user) {
    const fileName = `${user.folder}/far/a.world`;
    user.worlds = [{ fileName, containsMap: () => true }];
    user.load(SOURCE);
    user.open({ "m/west.tmx": WEST, "m/east.tmx": EAST, "near.world": WORLD });
    write(fileName, WORLD.replace(/m\//g, "../m/"));
    user.check("World");
    expect(user.said, /traps\n\n.*far\/a.world/);
  },
  "a damaged .world file is not passed over"(user) {
    user.open({ "a.tmx": corridor(CLEAN), "a.world": "{" });
    expect(user.check("World"), /^E mazelint: \/.*a.world:1:\d+: error/);
  },
  "the config's folder comes before the project's"(user) {
    const marks = { "mazelint.toml": "", "a/p.tiled-project": "{}" };
    user.open(Object.assign({ "a/west.tmx": WARP_TO_EAST, "b/east.tmx": EAST }, marks));
    user.check("World");
    expect(user.click(/trap/), "b/east.tmx 1,0");
  },
  "the project's folder comes before the map's"(user) {
    user.open({ "a/west.tmx": WARP_TO_EAST, "b/east.tmx": EAST, "p.tiled-project": "{}" });
    user.check("World");
    expect(user.click(/trap/), "b/east.tmx 1,0");
  },
  "the user chooses between maps of one name"(user) {
    const config = 'exclude = ["a/*"]';
    const west = { "west.tmx": WARP_TO_EAST, "mazelint.toml": config, "east.txt": "" };
    user.open(Object.assign(west, { "a/east.tmx": EAST, "b/east.tmx": EAST }));
    user.check("World");
    user.answers = [false, true];
    expect(user.click(/trap/), "b/east.tmx 1,0");
  },
  "a doubt shows the lines to paste, and a name is kept out of the heading"(user) {
    const exit = '<object name="Exit &lt;b>1" x="32"/></objectgroup>';
    user.open({ "a.tmx": corridor(["start", "wall", "floor"]).replace("</objectgroup>", exit) });
    expect(user.check("Map"), /doubt: .*'Exit <b>1'/);
    expect(user.click(/doubt/), "a.tmx 2,0");
    expect(user.said, /^[^<\n]*\n[^]*\n\[\[rule\]\]\nname = "Exit <b>1"\n/);
  },
  "an error has its place"(user) {
    user.open({ "m/a.tmx": corridor(CLEAN), "mazelint.toml": "\nrule =" });
    const place = `${user.folder}/mazelint.toml:2:7`;
    expect(user.check("Map").split(": error: ")[0], `E mazelint: ${place}`);
    expect(user.said, /^The map was not checked/);
  },
  "a skipped map is a warning"(user) {
    user.open({ "a.tmx": corridor(["floor"]) });
    expect(user.check("Map"), /^W mazelint: a.tmx: warning: skipped/);
  },
  "a finding may have a new code and no cell"(user) {
    const findings = [{ code: "novel", message: "oh", cell: null }];
    user.install(`echo '${JSON.stringify({ verdict: "broken", findings })}'`);
    user.open({ "a.tmx": corridor(CLEAN) });
    expect(user.check("Map"), "E mazelint: a.tmx: novel: oh");
    expect(user.click(/novel/), "a.tmx nothing");
    expect(user.said, /no cell[^]*novel: oh/);
  },
  "a missing program is explained"(user) {
    user.load(SOURCE.replace('"mazelint";', '"no-such-program";'));
    user.open({ "a.tmx": corridor(CLEAN) });
    user.check("Map");
    expect(user.said, /not installed[^]*mazelint\.exe/);
  },
  "a program that fails is quoted"(user) {
    user.install("echo 'no such flag' >&2; exit 2");
    user.open({ "a.tmx": corridor(CLEAN) });
    user.check("Map");
    expect(user.said, /no report[^]*no such flag/);
  },
  "a slow check can be waited for, or given up"(user) {
    user.install("exec sleep 20", 50);
    user.open({ "a.tmx": corridor(CLEAN) });
    user.answers = [true, false];
    user.check("Map");
    expect(user.dialogs.length, 2);
    expect(user.said, /Keep waiting/);
  },
};

const results = Object.keys(cases).map((name, index) => {
  try {
    Reflect.apply(/** @type {() => void} */ (cases[name]), null, [new User(`${SCRATCH}/${index}`)]);
    return `ok: ${name}\n`;
  } catch (problem) {
    return `FAILED: ${name}: ${String(problem)}\n`;
  }
});
write(`${SCRATCH}/results`, results.join(""));
