import type { Walk } from "../engine/protocol";
import { SIDE_NAMES, type Side } from "../work/sheet";

type ByCode = Partial<Record<string, string>>;
type Explained = [name: string, help: string];

const counted = (count: number | null, noun: string): string =>
  `${(count ?? 0).toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const explained = <Name extends string>(table: Record<Name, Explained>) => table;

export const english = {
  title: "mazelint: where can the player get stuck?",
  otherLanguage: "中文",
  theme: "Light or dark",
  examples: "Examples",
  exampleNames: {
    dungeon: "Dungeon",
    lake: "Ice",
    csp: "CSP 201312-5",
    poj: "POJ 3083",
    mouse: "Micromouse",
    picture: "Picture",
    world: "Tiled world",
    room: "Empty room",
  },

  open: "Open",
  openFiles: "Files…",
  openFolder: "A folder…",
  openHint: "Or drop or paste a map anywhere: text, a picture, a game's folder or a ZIP file.",
  nothingToOpen: "There is no file to read in that.",
  pastedWithoutLegend: (map: string) =>
    `This is a new map, so it does not have the legend of ${map}.`,
  useLegend: "Use that legend",
  updated: (names: string[], game: string) =>
    `${game} now has your ${names.length === 1 ? names.join() : counted(names.length, "file")}. Undo takes that back.`,
  configTaken: (file: string, game: string) =>
    `${file} is now the config for all of ${game}. Undo takes that back.`,
  missing: (count: number, first: string) =>
    count === 1
      ? `${first} is gone, because your folder does not have it.`
      : `${first} and ${counted(count - 1, "other file")} are gone, because your folder does not have them.`,
  keepMissing: "Keep the missing files",
  configKept: "The changes that you made here to mazelint.toml are kept.",
  takeOutdated: "Use the folder's mazelint.toml",
  folder: "Folder",
  confirm: "OK",
  openAlone: "Open it alone instead",
  openedAlone: "This map is not in the game that was open, so it was opened alone.",
  addTo: (game: string) => `Add it to ${game}`,
  whichFolder: "The game has several files of that name. Which folder is this one for?",

  myMaps: "My maps",
  close: "Close",
  whatIsKept: "Each map that you bring or change is kept in this browser, with its own history.",
  notKept:
    "Nothing is being saved, because this browser's storage is blocked or full. Use Save before you leave.",
  nameOfMap: "Name of the open map",
  removed: "Removed",
  bringBack: "Open one of these to bring it back.",
  eraseRemoved: "Delete them for good",
  cannotReopen: "That map cannot be opened. It may have been deleted in another tab.",
  nowOwnCopy: "Another tab has this map too, so your changes go into a copy. Both are in My maps.",
  tooMuch: (megabytes: number, files: number) =>
    `The page takes up to ${megabytes} MB in ${counted(files, "file")}. The mazelint program takes more.`,
  cannotOpen: "These files could not be read. They may have been moved, or be damaged.",
  save: "Save",
  saveMap: "The map",
  saveAll: "All files (ZIP)",
  saveText: "This map alone, as text",
  saveConfig: "Only mazelint.toml",
  saved: "It is saved. The program gives the same verdict with this command:",
  wouldDiffer: (edits: number) =>
    `Nothing was saved, because the program would give another verdict for the files: ${edits > 0 ? `they lack the ${counted(edits, "edit")} that only your editor can make` : "they cannot hold the settings that you chose here"}.`,
  saveAnyway: "Save anyway",
  analyses: { check: "traps", solve: "walks", fix: "fix" },
  savePicture: (of: string, format: string) => `Picture of the ${of} (${format})`,
  saveJson: (of: string) => `JSON of the ${of}`,
  link: "Link",
  linkMade: "This link holds the whole map.",
  copy: "Copy",
  toCopy: "Text to copy",
  copied: "It is copied.",
  cannotPaint: "The browser could not make a PNG of this picture. Save it as an SVG instead.",
  tooLargeForLink: "This is too large for a link. Save its files instead.",
  badLink: "The link is cut off or damaged, so its map was not opened.",
  notice: "Notice",
  dismiss: "Dismiss",
  about: "About and licences",
  aboutText: "mazelint runs in this page. Your maps never leave your machine.",

  board: "Map",
  boardKeys: "Arrows move, Space paints, Shift and arrows pan, + − 0 zoom",
  noMap: "There is no map to show yet.",
  click: { start: "Click the start on the map", goal: "Click the goal on the map" },
  endOnWall: "That is a wall. Choose an open cell.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit the map",
  showArt: "Show the map's own art",
  palette: "Palette",
  width: "Width",
  height: "Height",
  undo: "Undo",
  redo: "Redo",
  paintByTouch: "Tap a cell, or hold and then drag.",
  nowCopy: (name: string) => `You are painting a copy of this map as text. ${name} is unchanged.`,
  nowRows: "Painting wrote the map's text as plain rows. Undo brings back the file as it was.",
  worldIsFixed: "A world cannot be painted. Change a map in its editor, and drop the file here.",
  tools: explained({
    hand: ["Move", "Click a cell to see what it is. To paint, choose a tile."],
    thinWall: ["Thin wall", "Stands on the edge between two cells."],
    noThinWall: ["No thin wall", "Opens the edge between two cells."],
    own: ["Own tile", "As the legend says."],
  }),
  brushes: explained({
    wall: ["Wall", "The player cannot enter it."],
    floor: ["Floor", "Open in every way."],
    start: ["Start", "Where the player begins."],
    goal: ["Goal", "The player wins by resting here."],
    oneWay: ["One way", "May be left only this way."],
    corridor: ["Corridor", "May be left only along it."],
    ledge: ["Ledge", "Can be crossed in one direction only."],
    conveyor: ["Conveyor", "Carries the player on."],
    jump: ["Jump", "The player jumps over it this way. From other sides it is a wall."],
    spinner: ["Spinner", "Sends the player on until a wall or a stop."],
    stop: ["Stop", "Ends a spin."],
    storey: ["Storey", "The player changes storeys only by way of plain floor."],
    bridge: ["Bridge", "Lets both storeys through, each at its own height."],
    ice: ["Ice", "The player slides until stopped."],
    pit: ["Pit", "Sends the player back to the start."],
    teleporter: ["Teleporter", "Leads to the target of its colour."],
    target: ["Target", "Where teleporters of its colour lead."],
    key: ["Key", "Opens every door of its colour."],
    door: ["Door", "A wall until its key is held."],
    barrier: ["Barrier", "A wall while its key is held."],
    toggle: ["Switch", "Gives its key, or takes it away."],
    drop: ["Key thief", "Takes its key away."],
    smallKey: ["Small key", "Opens one lock."],
    lock: ["Lock", "Uses up one small key."],
    visit: ["To visit", "The player must be able to get here, as to a chest."],
    offLimits: ["Off limits", "The player must never get here."],
    after: ["After a key", "The player must not get here without the key of this colour."],
    fixedWall: ["Fixed wall", "A fix never opens it."],
  }),
  variants: {
    up: "Up",
    right: "Right",
    down: "Down",
    left: "Left",
    across: "Across",
    upright: "Upright",
    low: "Height 1",
    high: "Height 2",
    red: "Red",
    blue: "Blue",
    green: "Green",
  },

  file: "File",
  map: "Map",
  asWorld: "As one world",
  error: "error",
  mapText: "Text of the map",
  notText:
    "This file is not shown, because it is neither a picture nor text in the chosen encoding.",
  tooLongToShow: (kilobytes: number) =>
    `This file is not shown, because it has more than ${kilobytes} kB.`,
  legend: "Legend",
  meaningOf: (glyph: string) => `Meaning of ${glyph}`,
  forget: (glyph: string) => `Remove ${glyph}`,
  newGlyph: "New glyph",
  addGlyph: "Add a glyph",
  settings: "Settings",
  format: "Format",
  automatic: "automatic",
  automaticAs: (format?: string): string => (format ? `automatic: ${format}` : "automatic"),
  setTo: (setting: string, value: string) => `${setting}: ${value}`,
  swapTones: "Swap light and dark",
  encoding: "Encoding",
  cellSize: "Cell size",
  lightWalls: "Light walls",
  chooseEnds: "Choose the ends",
  ownEnds: "Use the map's own",

  verdict: "Verdict",
  noResult: "No result.",
  oneQuestion: "One question first.",
  errorIn: (map: string) => `Map ${map} has an error.`,
  someNotClean: (faulty: number, all: number) =>
    `${faulty} of ${all} maps ${faulty === 1 ? "needs" : "need"} attention.`,
  othersUnknown: "The other maps are not checked yet.",
  configInDoubt: "Unchecked: the config has a doubt.",
  shownMap: (verdict: string) => `The map shown: ${verdict}.`,
  findingsIn: (count: number) => counted(count, "finding"),
  doubtsIn: (count: number) => counted(count, "doubt"),
  withWarnings: (count: number) => `See ${counted(count, "warning")}.`,
  withEdits: (count: number) =>
    `That is after ${counted(count, "edit")}, which the files do not have.`,
  dotIsDown: "Here '.' can be left only downwards, as in CSP 201312-5.",
  withChosenEnds: "This is for the ends that you clicked.",
  withoutConfig: "No mazelint.toml came with it. Drop yours here, or",
  draft: "draft one",
  otherMaps: (others: number, faulty: number) =>
    faulty
      ? `${counted(faulty, "other map")} ${faulty === 1 ? "needs" : "need"} attention.`
      : `The other ${others === 1 ? "map is" : "maps are"} clean.`,
  busy: "Calculating…",
  cancel: "Cancel",
  tryAgain: "Try again",
  tabs: { findings: "Findings", play: "Play", working: "Working", fix: "Fix" },

  place: (file: string, line: number, column: number) =>
    file + (line ? `, line ${line}` : "") + (column ? `, column ${column}` : ""),
  proposal: "The map has glyphs that mean nothing yet. Accept this legend, or change it first.",
  accept: "Accept the legend",
  fullStop: ".",
  gap: " ",
  complaint: "Technical details",
  whatIsDot: "What does '.' mean in this map?",
  dotMeans: explained({
    csp: ["Down only", "It is an input of CSP 201312-5."],
    text: ["Floor", "It can be left in every way."],
  }),
  controls: {
    format: "the setting 'Format'",
    encoding: "the setting 'Encoding'",
    cell_size: "the setting 'Cell size'",
    invert: "the setting 'Light walls'",
    world: "the setting 'As one world'",
    starts: "'Choose the ends'",
    goals: "'Choose the ends'",
    tiles: "the legend",
    max_traps: "'List more findings'",
    effort: "effort in the mazelint program",
    to_json: "the saved JSON",
    have: "[player] have in mazelint.toml",
    exclude: "exclude in mazelint.toml",
    other: "the mazelint program",
  },
  /** What the page has to add to a fault with this code. */
  hints: {
    cancelled: "Cancelled.",
    "engine-stopped": "The engine stopped.",
    "out-of-memory": "The browser has no more memory for the page.",
    "too-many-glyphs": "The map has too many different tiles for the page.",
    "cannot-read": "If you brought only a part of the game, open its whole folder.",
    "too-large":
      "The page takes maps of up to 2048 × 2048 cells, and pictures of up to 33 million pixels.",
    "no-map": "Bring a map in text, a picture, or a folder with Tiled or LDtk maps.",
  } as ByCode,

  judge: "The judge's output",
  pojNumbers: "Cells visited, which is moves + 1: left hand, right hand, shortest.",
  deliberate: (reason: string) => `It is allowed: ${reason}`,
  keysHeld: (keys: string[]) => `Keys held: ${keys.join(", ")}.`,
  watch: "Watch the route",
  fromEnd: (address: string) => `From ${address}`,
  toEnd: (address: string) => `To ${address}`,
  listMore: "List more findings",
  walks: "The way out",
  walkNames: { shortest: "Shortest", left: "Left hand", right: "Right hand" },
  walkResult: (walk: Walk | undefined): string => {
    if (!walk) return "no route";
    if (walk.outcome === "loops") return "goes in circles";
    return (walk.outcome === "stuck" ? "stuck after " : "") + counted(walk.moves, "move");
  },
  doubts: "Doubts",
  doubt: "Question",
  howToRead: "How does your game take it?",
  whatToDo: "What should be done about it?",
  linesOfAnswers: "The lines that each answer adds",
  answerKept: "Your answer is now in this page's mazelint.toml.",
  saveConfigNow: "Save mazelint.toml",
  brokenConfig: (path: string) =>
    `That could not be added to ${path}, which must first be valid TOML in UTF-8.`,
  guesses: "Guesses to confirm in the draft",
  art: "The map's art",
  walksInDoubt: "These lengths depend on a doubt. They are those of its likelier reading.",
  warnings: "Warnings",
  notes: "What was assumed",
  show: (address: string) => `Show ${address}`,
  showMap: (name: string) => `Show map ${name}`,
  checkAsWorld: "Check all maps as one world",
  checkApart: "Check each map alone",
  withoutWorldFiles: "Leave out the .world files",
  showMore: (count: number) => `Show more (${count} left)`,
  fullReport: "The full report",

  playKeys: "The arrow keys move, and Backspace takes a move back.",
  act: "Action key (A)",
  canWin: "You can still reach the goal.",
  won: (moves: number) => `You reached the goal in ${counted(moves, "move")}.`,
  lost: (move: number, side: Side | undefined, from: string) =>
    `No way back. Move ${move}, ${side === undefined ? "the action key" : SIDE_NAMES[side]} from ${from}, cannot be undone: the goal is now out of reach.`,
  lostAtOnce: "No goal can be reached from this start.",
  standing: (cell: string, moves: number) => `You are at ${cell} after ${counted(moves, "move")}.`,
  blocked: "That way is shut.",
  takeBack: "Take back",
  restart: "Start again",

  noWorking:
    "The working is for maps like those of the two problems: one map of up to 256 × 256 cells, with nothing but walls and one-way tiles.",
  firstProblem: "Where can one get stuck? (CSP 201312-5)",
  secondProblem: "How long is the way out? (POJ 3083)",
  chapters: {
    masks: "Direction masks",
    fromStart: "Flood from the start",
    toGoal: "Flood back from the goal",
    difference: "Their difference",
    left: "Left hand",
    right: "Right hand",
    waves: "Shortest path",
  },
  step: "Step",
  stepBack: "Step back",
  stepOn: "Step forward",
  run: "Run",
  pause: "Pause",
  masks:
    "Each cell has a mask: the sum of the ways in which it may be left, with right 1, up 2, left 4 and down 8. It is written as one hexadecimal digit, so A is 10 (up and down) and F is 15 (every way). A wall is 0.",
  wave: (wave: number, fresh: number, all: number) =>
    `Wave ${wave} reaches ${counted(fresh, "new cell")}, which makes ${all}.`,
  backwards:
    "This flood goes against the moves. It may step to a neighbour only if that neighbour's own mask allows the move back.",
  joins: (cell: string, mask: string, side: Side, next: string) =>
    `For example, ${cell} joins because its own mask, ${mask}, lets it move ${SIDE_NAMES[side]} to ${next}, from where the goal can be reached.`,
  lastWave: (moves: number | null): string =>
    moves === null
      ? " The waves end without a goal."
      : ` It touches the goal, so the shortest path visits ${counted(moves + 1, "cell")}.`,
  difference: (reached: number, trapped: number | null): string =>
    trapped === null
      ? "The first flood misses the goal, so the answer is: I'm stuck!"
      : `The first flood has ${counted(reached, "cell")}. Those that the second lacks are traps: ${trapped}.`,
  follower: (visited: number, cell: string, facing: Side) =>
    `Cell number ${visited} is ${cell}, facing ${SIDE_NAMES[facing]}. `,
  tries: (sides: Side[], facing: Side) => {
    const turn = (side: Side) =>
      ["ahead", "its right", "behind", "its left"][(side - facing + 4) % 4];
    const each = sides.map(
      (side, index) =>
        `${turn(side)} (${SIDE_NAMES[side]}: ${index + 1 < sides.length ? "shut" : "open"})`,
    );
    return `It tries ${each.join(", then ")}.`;
  },
  endings: {
    arrived: "This is the goal.",
    stuck: "No move is legal.",
    loops: "It has been here before, facing this way, so it never arrives.",
  },

  editKinds: "Edits",
  kinds: { any: "Open and close", open: "Only open", close: "Only close" },
  apply: (edits: number) => `Apply ${counted(edits, "edit")}`,
};

export type Words = typeof english;
