// A "Clean" must never say more than is so.

import { expect, KEYLESS_DOOR, mazeOf, test } from "./playground";

test("ends that were clicked are owned up to, and can be dropped", async ({ app, page }) => {
  await app.paste("#####\n#...#\n#####\n");
  const cell = await app.cells(5);
  await page.mouse.click(...cell(1, 1));
  await expect(app.panel).toContainText("Click the goal");
  await page.mouse.click(...cell(2, 1));
  await app.text.fill("######\n#S.#E#\n######\n");
  await expect(app.verdict).toContainText(/Clean.*the ends that you clicked/);
  await app.click("Use the map's own");
  await expect(app.verdict).toContainText("Unsolvable");
});

test("the file's other maps are mentioned, and one that lacks an end survives painting", async ({
  app,
}) => {
  const second = "3 3\n###\n#.E\n###\n";
  await app.paste(`2\n4 3\n####\nS..E\n####\n${second}`);
  await expect(app.verdict).toContainText("Map 2 has an error");
  await app.paint("Wall", 4, 1, 1);
  await expect(app.text).toHaveValue(`2\n4 3\n####\nS#.E\n####\n${second}`);
});

test("a work is clean only if all its maps are", async ({ app }) => {
  await app.drop({ "a.maze": "S.E\n", "b.maze": "S#E\n" });
  await expect(app.verdict).toContainText("1 of 2 maps needs attention");
  await expect(app.verdict).not.toHaveClass(/clean/);
  await app.click("Show map b.maze");
  await expect(app.verdict).toContainText(/Unsolvable.*The other map is clean/);
});

test("a rule that no map of a folder uses is a doubt, as it is for the program", async ({
  app,
}) => {
  const level = KEYLESS_DOOR.replace("door=red", "floor");
  await app.drop({
    "a.tmx": level,
    "b.tmx": level,
    "mazelint.toml": '[[rule]]\nclass = "Gate"\nadd = "wall"\n',
  });
  await expect(app.verdict).toContainText("Unchecked");
  await app.panel.locator(".answer").click();
  await expect(app.verdict).toHaveClass(/clean/);
  await app.expectProgramAgrees();
});

test("a config that is dropped later replaces the folder's", async ({ app }) => {
  await app.openFolder("examples/levels");
  await app.drop({ "mazelint.toml": "version = 2\n" });
  await expect(app.panel).toContainText("levels/mazelint.toml, line 1");
});

test("an old verdict is withheld while the work runs ahead of the engine", async ({
  app,
  page,
}) => {
  await app.paste(mazeOf(2001));
  await expect(app.verdict).toContainText("Clean");
  await app.click("Wall");
  const cell = await app.cells(2001);
  await page.mouse.move(...cell(500, 500));
  await page.mouse.down();
  let step = 0;
  await expect(async () => {
    await page.mouse.move(...cell(500, 500 + 10 * ++step));
    expect(await app.verdict.innerText()).not.toContain("Clean");
  }).toPass({ intervals: [20] });
});

test("saved JSON is of the map after its edits", async ({ app }) => {
  await app.click("Tiled world");
  await app.tab("Fix");
  await app.click(/^Apply/);
  expect((await app.saved("JSON of the fix")).toString()).toContain('"edits":[]');
});

test("a doubt says what each reading gives, and a click settles it in the config", async ({
  app,
}) => {
  await app.paste(KEYLESS_DOOR);
  await expect(app.verdict).toContainText("Unchecked");
  await expect(app.panel).toContainText(
    /As open The level is clean.*As shut No goal can be reached/s,
  );
  await app.click("中文");
  await expect(app.panel).toContainText("当作开着的");
  await app.click(/^当作开着的/);
  await app.click("English");
  await expect(app.verdict).toContainText("Clean");
  await expect(app.panel).not.toContainText("Doubts");
});

test("a doubt about a text is settled in the legend", async ({ app, page }) => {
  await app.paste("S1E\n010\n");
  await expect(app.verdict).toContainText("Unchecked");
  await app.panel.locator(".answer").last().click();
  await expect(app.verdict).toContainText("Clean");
  await expect(page.getByLabel("Meaning of 1")).toHaveValue("floor");
});

test("a start in a wall is not clean", async ({ app }) => {
  await app.paste(
    KEYLESS_DOOR.replace("door=red", "floor")
      .replace("</objectgroup>", '<object name="Player" type="Wall" x="24"/></objectgroup>')
      .replace('width="3"', 'width="4"'),
  );
  await expect(app.verdict).toContainText("Broken");
  await expect(app.panel).toContainText("wall");
});

test("a verdict says so when '.' is taken as in the last CSP input", async ({ app }) => {
  await app.click("CSP 201312-5");
  await expect(app.verdict).not.toContainText("only downwards");
  await app.paste("3 1\nS\n.\nT\n");
  await expect(app.verdict).toContainText(/Clean.*only downwards/);
});
