import corn from "../../../examples/corn.in?raw";
import stuck from "../../../examples/stuck.in?raw";
import tiles from "../../../examples/keep/tiles.png?inline";
import worksheet from "../../../examples/worksheet.gif?inline";
import { bytesOf, encode } from "../files/bytes";
import { textWork } from "./changes";
import type { Work } from "./schema";

const keep = import.meta.glob<string>("../../../examples/keep/*.{tmx,tsx,toml}", {
  query: "?raw",
  import: "default",
  eager: true,
});

const inlined = (dataUrl: string) => bytesOf(atob(dataUrl.replace(/.*,/, "")));

const DUNGEON = `\
#############
#S....#.....#
#.###.#.###.#
#.#.......#r#
#.#.#####.###
#...#.......#
###.#.#####s#
#...#.###...#
#.###.####..#
#.....#E.R..#
#############
`;

const LAKE = `\
#############
#S~~~~#~~~~~#
#~~~~~#~#~~##
#~~~~#~#~~~~#
#~~~~~~~~~~~#
#~~~~~~~~~~~#
#~#~#~#~~~~~#
#~~~~~#~~~#~#
#########E###
`;

const MOUSE = `\
+---+---+---+---+---+---+---+
|           |               |
+   +---+   +   +---+---+   +
|   |                   |   |
+   +   +---+---+---+   +   +
|       |           |       |
+---+   +   +   +   +   +---+
|       |   | E |           |
+   +   +   +---+   +---+   +
|   |   |           |       |
+   +   +---+---+---+   +   +
|   |                   |   |
+   +---+   +---+---+---+   +
| S |                       |
+---+---+---+---+---+---+---+
`;

const ROOM = `############\n#S.........#\n${"#..........#\n".repeat(5)}#.........E#\n############\n`;

export const EXAMPLES = {
  dungeon: textWork("dungeon.txt", DUNGEON, {
    tiles: { r: "key=red", R: "door=red", s: "enter_from=up exit_to=down" },
  }),
  lake: textWork("lake.txt", LAKE, { tiles: { "~": "ice" } }),
  csp: textWork("stuck.in", stuck),
  poj: textWork("corn.in", corn),
  mouse: textWork("mouse.txt", MOUSE),
  picture: {
    files: new Map([["worksheet.gif", inlined(worksheet)]]),
    reading: {},
  },
  world: {
    files: new Map([
      ...Object.entries(keep).map(
        ([path, text]) => [path.replace(/.*examples\//, ""), encode(text)] as const,
      ),
      ["keep/tiles.png", inlined(tiles)],
    ]),
    reading: { world: true },
  },
  room: textWork("room.txt", ROOM),
} satisfies Record<string, Work>;

export type ExampleName = keyof typeof EXAMPLES;
