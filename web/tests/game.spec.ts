// A designer's whole game.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import {
  contentOf,
  expect,
  inProject,
  PROGRAM,
  test,
  writeAll,
  type Playground,
} from "./playground";

const FLOOR = "faf8f3";

const level = (...objects: [x: number, traits: string][]): string =>
  `<map orientation="orthogonal" width="5" height="1" tilewidth="8" tileheight="8"><objectgroup>${objects
    .map(
      ([x, traits]) =>
        `<object x="${8 * x}" y="0" width="8" height="8"><properties><property name="mazelint" value="${traits}"/></properties></object>`,
    )
    .join("")}</objectgroup></map>`;

async function openKeep(app: Playground): Promise<void> {
  await app.openFolder("examples/keep");
  await app.click("Check all maps as one world");
  await expect(app.verdict).toContainText("in 5 traps");
}

for (const [kind, bring] of Object.entries<(app: Playground) => Promise<void>>({
  "a picture": (app) => app.click("Picture"),
  "a Tiled world": openKeep,
  "a Porymap project": (app) => app.openFolder("examples/isle"),
})) {
  test(`${kind} is drawn on its own art, unless that is switched off`, async ({ app }) => {
    await bring(app);
    await expect(app.page.getByLabel("Show the map's own art")).toBeVisible();
    expect(await app.pixelsOf(FLOOR)).toBeLessThan(100);
    await app.click("Show the map's own art");
    expect(await app.pixelsOf(FLOOR)).toBeGreaterThan(1000);
  });
}

test("a config applies to the whole game, whatever its name and whichever map is shown", async ({
  app,
}, info) => {
  const key = level([0, "start"], [2, "door=red"], [4, "goal"]);
  await app.openFolder(
    writeAll(info.outputPath("game"), {
      "a/one.tmx": key,
      "b/two.tmx": key,
      "b/mazelint.toml": "",
    }),
  );
  await app.drop({ "my rules.toml": '[player]\nhave = ["red"]\n' });
  await expect(app.mapChoice.locator("option")).toHaveText([/one.tmx · clean/, /two.tmx · clean/]);
  expect(Object.keys(await app.expectProgramAgrees())).toContain("game/mazelint.toml");
});

test("a changed map is updated in the game, and the board stays on the map that it shows", async ({
  app,
}) => {
  await openKeep(app);
  await app.mapChoice.selectOption("yard");
  const hall = contentOf("examples/keep/hall.tmx").toString();
  await app.drop({ "hall.tmx": hall.replace(/(type|class)="Lock"/, "") });
  await expect(app.notice).toContainText("keep now has your hall.tmx");
  await expect(app.verdict).toContainText(/4 maps.*in 4 traps/);
  await expect(app.mapChoice).toHaveValue("yard");
  await app.drop({ "mazelint.toml": "[" });
  await app.click("Undo");
  await expect(app.mapChoice).toHaveValue("yard");
  expect(await app.myMaps()).toEqual(["keep"]);
});

test("a map that is new to the game can be added to it", async ({ app }) => {
  await openKeep(app);
  await app.drop({ "attic.tmx": level() });
  await app.click("Add it to keep");
  await expect(app.mapChoice.locator("option")).toHaveCount(5);
  expect(await app.myMaps()).toEqual(["keep"]);
});

const [CLEAN, TRAP] = ["S.E\n", "S.E\n#v#\n"];

test("a folder takes the place of its namesake, and says what it lacks", async ({ app }, info) => {
  const game = { "maps/a.maze": CLEAN, "maps/b.maze": TRAP, "z.maze": CLEAN };
  await app.openFolder(writeAll(info.outputPath("game"), game));
  await app.bringFolder(writeAll(info.outputPath("maps"), { "a.maze": CLEAN, "c.maze": CLEAN }));
  await expect(app.notice).toContainText("b.maze is gone");
  const listed = app.mapChoice.locator("option");
  await expect(listed).toHaveText([/game.maps.a/, /game.maps.c/, /game.z/]);
  await app.click("Keep the missing files");
  await expect(listed).toHaveText([/maps.a/, /maps.b.*traps/, /maps.c/, /z/]);
  await app.download("All files (ZIP)");
  await expect(app.notice.getByRole("textbox")).toHaveValue(/a.maze .*b.maze .*c.maze .*z.maze$/);
});

test("answers outlast the folder that is brought again", async ({ app }, info) => {
  const door = level([0, "start"], [2, "door=red"], [4, "goal"]);
  const folder = writeAll(info.outputPath("game"), {
    "a.tmx": door,
    "b.tmx": door,
    "mazelint.toml": "version = 1\n",
  });
  await app.openFolder(folder);
  await app.click(/^As open/);
  await app.bringFolder(folder);
  await expect(app.notice).toContainText("mazelint.toml are kept");
  await expect(app.verdict).toContainText("Clean");
  await app.click("Use the folder's mazelint.toml");
  await expect(app.verdict).toContainText("Unchecked");
});

test("a .world file that cannot be read can be left out", async ({ app }) => {
  await app.drop({
    "a.tmx": level([0, "start"], [4, "goal"]),
    "old.world": '{"maps": [{"fileName": "gone.tmx", "x": 0, "y": 0}], "type": "world"}',
  });
  await app.click("Leave out the .world files");
  await expect(app.verdict).toContainText("Clean");
});

test("a file with several namesakes goes where the user says", async ({ app }) => {
  await app.openFolder("examples/isle");
  await app.drop({ "map.bin": Buffer.alloc(2) });
  await app.notice.getByLabel("Folder").selectOption("isle/data/layouts/Harbour_Inn/");
  await app.click("OK");
  await expect(app.panel).toContainText(/has 2 bytes.*Harbour_Inn\/map.bin/);
});

test("maps with findings are marked, and a finding shows its own map and cell", async ({
  app,
  page,
}) => {
  await openKeep(app);
  await expect(app.mapChoice.locator("option", { hasText: "⚠" })).not.toHaveCount(0);
  for (const card of await app.panel.locator(".card").all()) {
    await card.click();
    const [map = ""] = /cellar|hall|mill|yard/.exec(await card.innerText()) ?? [];
    await expect(app.mapChoice.locator("option:checked")).toContainText(`⚠ ${map}`);
    await expect(page.locator(".cursor-reading")).toContainText(`${map}:`);
  }
});

test("the finding of a warp shows both its ends", async ({ app, page }) => {
  await app.drop({
    "a.tmx": level([1, "start"], [0, "warp=b:9,0"], [2, "goal"], [4, "warp=b:1,0"]),
    "b.tmx": level(),
  });
  await page.getByLabel("As one world").check();
  for (const [index, from, to] of [
    [0, "a:0,0", "b:4,0"],
    [1, "a:3,0", "b:1,0"],
  ] as const) {
    await app.panel.locator(".card").nth(index).click();
    await expect(app.panel.locator(".glimpse")).toHaveText([`From ${from}`, `To ${to}`]);
    for (const [label, address] of [
      [`From ${from}`, from],
      [`To ${to}`, to],
    ] as const) {
      await app.click(label);
      await expect(page.locator(".cursor-reading")).toContainText(address);
    }
  }
});

test("every warning and every trap can be reached", async ({ app }) => {
  const allowances = Array.from(
    { length: 40 },
    (_, x) => `[[allow]]\nentries = [{ from = [${x}, 5], to = [${x}, 6] }]\n`,
  );
  await app.drop({
    "a.txt": `S${"..".repeat(25)}E\n#${"v#".repeat(25)}#\n`,
    "mazelint.toml": allowances.join(""),
  });
  await app.click("List more findings");
  await expect(app.panel.locator(".finding")).toHaveCount(25);
  await app.click("Show more (10 left)");
  await expect(app.panel.getByRole("region", { name: "Warnings" }).locator("p")).toHaveCount(40);
});

test("the first draft of a config is that of init", async ({ app }, info) => {
  const folder = info.outputPath("village");
  cpSync(inProject("examples/village"), folder, { recursive: true });
  await app.openFolder(folder);
  await app.click("draft one");
  await expect(app.panel).toContainText("Guesses to confirm");
  execFileSync(PROGRAM, ["init", "village"], { cwd: info.outputDir });
  expect((await app.saved("Only mazelint.toml")).toString()).toBe(
    readFileSync(`${folder}/mazelint.toml`, "utf8"),
  );
  await app.expectProgramAgrees();
});

test("the answers to doubts build a config that the program takes", async ({ app, page }) => {
  await app.drop({
    "a.tmx": level([0, "start"], [1, "goal"], [4, "warp=b:0,0"]),
    "b.tmx": level([2, "start"], [3, "goal"], [4, "warp=a:2,0"]),
    "scrap.tmx": level(),
    "mazelint.toml": '# Mine\nexclude = ["old"]\n\n[world]\nstart = "a:0,0" # here\n',
  });
  await expect(app.verdict).toContainText("Unchecked");
  await app.click(/^To say where the game really starts/);
  await app.click(/^To leave such maps out/);
  await expect(app.verdict).toContainText("Clean");
  await expect(page.getByRole("group", { name: "Question" })).toHaveCount(0);
  const files = await app.expectProgramAgrees();
  expect(Buffer.from(files["mazelint.toml"] ?? "").toString()).toMatch(
    /^# Mine\n.*"old".*scrap.*# here\ngoal = /s,
  );
});
