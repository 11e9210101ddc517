// A map keeps its format, its legend and its config, and the program agrees with what is saved.

import { contentOf, expect, test, type Contents } from "./playground";

const textIn = (files: Contents, name: string): string => Buffer.from(files[name] ?? "").toString();

const ALLOWED = `# The well is meant to be one.
[legend]
"1" = "exit_to=down" # a ledge

[[allow]]
file = "well.txt"
entries = [{ from = [1, 0], to = [1, 1] }]
reason = "the well"
`;

test("a paste over the text keeps the legend, and a paste beside it offers that", async ({
  app,
}) => {
  const trap = "#####\n#S.E#\n#s###\n#####\n";
  await app.paste(trap, app.text);
  await expect(app.verdict).toContainText("Traps");
  await app.text.fill("");
  await app.text.fill(trap);
  await expect(app.verdict).toContainText("Traps");
  await app.paste(trap);
  await app.click("Use that legend");
  await expect(app.verdict).toContainText("Traps");
});

test("a repair and a stroke keep the config", async ({ app }) => {
  await app.drop({ "well.txt": "Two wells, one meant\nS...E\n#1#1#\n", "mazelint.toml": ALLOWED });
  await app.tab("Fix");
  await app.panel.getByLabel("Edits").selectOption("close");
  await app.click("Apply 1 edit");
  await expect(app.text).toHaveValue("Two wells, one meant\nS...E\n#1###\n");
  await app.paint("Floor", 5, 4, 1);
  await expect(app.text).toHaveValue("S...E\n#1##.\n");
  await app.tab("Findings");
  await expect(app.panel).toContainText("It is allowed: the well");
  expect(textIn(await app.expectProgramAgrees(), "mazelint.toml")).toBe(ALLOWED);
});

test("a glyph of the config is changed in the config", async ({ app, page }) => {
  await app.drop({ "well.txt": "S...E\n#1#1#\n", "mazelint.toml": ALLOWED });
  await page.getByLabel("Meaning of 1").fill("wall");
  await page.keyboard.press("Enter");
  await expect(app.verdict).toContainText("Clean");
  expect((await app.saved("Only mazelint.toml")).toString()).toBe(
    ALLOWED.replace("exit_to=down", "wall"),
  );
});

test("a CSP map stays one under every kind of repair", async ({ app, page }) => {
  for (const kind of ["close", "open", "any"]) {
    await app.click("CSP 201312-5");
    await app.tab("Fix");
    await app.panel.getByLabel("Edits").selectOption(kind);
    await app.click(/^Apply/);
    await app.tab("Findings");
    await expect(page.getByLabel("The judge's output")).toHaveText("0\n");
    expect(Object.keys(await app.expectProgramAgrees())).toEqual(["stuck.in"]);
  }
});

test("a stroke renames no glyph, and paints with the map's own", async ({ app, page }) => {
  const legend = {
    X: "wall",
    W: "wall",
    o: "floor",
    "7": "ice",
    "🔑": "key=red",
    "*": "door=red",
    u: "floor",
  };
  const config = Object.entries(legend)
    .map(([glyph, traits]) => `legend."${glyph}" = "${traits}"\n`)
    .join("");
  await app.drop({ "a.txt": "XXWWXXX\nA🔑7o*oB\nXoooooX\n", "mazelint.toml": config });
  await app.paint("Wall", 7, 3, 2);
  await expect(app.text).toHaveValue(/^XXWWXXX\nA🔑7o\*oB\nXoo[XW]ooX\n$/);
  await expect(page.locator(".legend code")).toHaveText(Object.keys(legend).sort());
  expect(textIn(await app.expectProgramAgrees(), "mazelint.toml")).toBe(config);
});

test("glyphs that were guessed keep their meaning when they are painted", async ({ app }) => {
  await app.paste("XXXXX\nXsOOX\nXXXeX\n");
  await app.paint("Floor", 5, 2, 0);
  await expect(app.text).toHaveValue("XXOXX\nXsOOX\nXXXeX\n");
  await app.expectProgramAgrees();
});

test("the program reads a map with thin walls, whatever is painted on it", async ({ app }) => {
  await app.click("Micromouse");
  for (const [x, brush] of [
    "Wall",
    "Ice",
    "Corridor",
    "Conveyor",
    "Stop",
    "Key",
    "One way",
  ].entries())
    await app.paint(brush, 7, x, 0);
  expect(Object.keys(await app.expectProgramAgrees())).toEqual(["mouse.txt", "mazelint.toml"]);
});

test("the program agrees with every example as it is saved", async ({ app, page }) => {
  for (const example of await page.getByRole("navigation").getByRole("button").all()) {
    await example.click();
    await app.settled();
    await app.expectProgramAgrees();
  }
});

test("ends that were clicked are saved too", async ({ app, page }) => {
  await app.paste("#####\n#.>.#\n#####\n");
  const cell = await app.cells(5);
  await page.mouse.click(...cell(3, 1));
  await expect(app.panel).toContainText("Click the goal");
  await page.mouse.click(...cell(1, 1));
  await expect(app.verdict).toContainText("Unsolvable");
  expect(textIn(await app.expectProgramAgrees(), "pasted.txt")).toBe("#####\n#E>S#\n#####\n");
});

test("a picture is saved as text, or as it is with the ends that were clicked", async ({
  app,
  page,
}) => {
  await app.drop({ "blocks.png": contentOf("examples/blocks.png") });
  await app.expectProgramAgrees("This map alone, as text");
  await page.getByText("Settings", { exact: true }).click();
  await app.click("Choose the ends");
  const cell = await app.cells(5);
  await page.mouse.click(...cell(1, 1));
  await page.mouse.click(...cell(3, 3));
  await expect(app.verdict).toContainText("the ends that you clicked");
  await app.expectProgramAgrees();
});

test("files that lack the page's edits are not saved unasked", async ({ app }) => {
  await app.click("Tiled world");
  await app.tab("Fix");
  await app.click(/^Apply/);
  await app.click("Save");
  await app.click("All files (ZIP)");
  await expect(app.notice).toContainText(/Nothing was saved.*they lack the \d+ edits/);
});
