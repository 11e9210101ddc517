import { expect, ROOM, test } from "./playground";

const TRAP_GROUND = "f3cfb3";

test("it opens on a trap that is already explained", async ({ app }) => {
  await expect(app.verdict).toContainText(
    /^Traps\. \d+ of \d+ reachable cells cannot reach the goal/,
  );
  await expect(app.panel).toContainText(
    "Moving down from [11, 5] without the red key cannot be undone.",
  );
  expect((await app.drawn()).height).toBeGreaterThan(400);
});

test("every example opens with a result", async ({ app, page }) => {
  for (const example of await page.getByRole("navigation").getByRole("button").all()) {
    await example.click();
    await app.settled();
    await expect(app.verdict).toContainText(/Clean|Traps/);
  }
});

test("a stroke changes the text and the results as it is drawn, and is undone at once", async ({
  app,
  page,
}) => {
  await app.paste(ROOM);
  const cell = await app.cells(7);
  await app.click("Wall");
  await page.mouse.move(...cell(3, 1));
  await page.mouse.down();
  await expect(app.verdict).toContainText("No trap in 14 reachable cells");
  await page.mouse.move(...cell(3, 3));
  await expect(app.verdict).toContainText("Unsolvable");
  await expect(app.panel).toContainText("Shortest no route");
  await page.mouse.up();
  await expect(app.text).toHaveValue("#######\n#S.#..#\n#..#..#\n#..#.E#\n#######\n");
  await page.keyboard.press("Control+z");
  await expect(app.text).toHaveValue(ROOM);
  await app.click("Redo");
  await expect(app.verdict).toContainText("Unsolvable");
});

test("a one-way tile makes a trap, which is shaded", async ({ app, page }) => {
  await app.paste(ROOM);
  const cell = await app.cells(7);
  await app.click("One way");
  await app.click("Left");
  await page.mouse.click(...cell(1, 3));
  await expect(app.text).toHaveValue(/#<...E#/);
  await expect(app.panel).toContainText("1 cell at [1, 3] has no way back");
  expect(await app.colorAt(cell(0.56, 3.2))).toBe(TRAP_GROUND);
});

test("every brush paints something that the engine reads", async ({ app, page }) => {
  await app.paste(ROOM.replace("#.....#", "#..<..#"));
  const cell = await app.cells(7);
  await app.click("Target");
  await page.mouse.click(...cell(5, 1));
  const brushes = await page.getByRole("group", { name: "Palette" }).getByRole("button").all();
  expect(brushes.length).toBe(29);
  for (const brush of brushes.slice(1)) {
    await brush.click();
    const before = await app.text.inputValue();
    await page.mouse.click(...cell(3, 2));
    await expect(app.text).not.toHaveValue(before);
    await app.settled();
    await expect(app.verdict).toContainText(/Clean|Traps|Broken/);
    await app.click("Undo");
  }
});

test("a painted map that cannot be read stays on the board, also after a reload", async ({
  app,
  page,
}) => {
  await app.paste(ROOM);
  const cell = await app.cells(7);
  await app.click("Teleporter");
  await page.mouse.click(...cell(3, 2));
  await expect(app.verdict).toContainText("No result");
  await app.reload();
  await app.click("Target");
  await page.mouse.click(...cell(4, 1));
  await expect(app.verdict).toContainText("Clean");
});

test("typing changes the board", async ({ app }) => {
  await app.paste(ROOM);
  const cell = await app.cells(7);
  await app.text.fill(ROOM.replace("#.....#", "#..#..#"));
  await expect(app.verdict).toContainText("14 reachable cells");
  expect(await app.colorAt(cell(3, 2))).toBe("2b303c");
});

test("a judge's input stays one, with its other mazes", async ({ app, page }) => {
  const [first, second] = ["3 3\n###\nS.E\n###\n", "4 4\n#S##\n#..#\n#..#\n##E#\n"];
  await app.paste(`2\n${first}${second}`);
  await app.mapChoice.selectOption("1");
  await app.paint("Wall", 4, 2, 1);
  await expect(app.text).toHaveValue(`2\n${first}4 4\n#S##\n#.##\n#..#\n##E#\n`);
  await expect(page.getByLabel("The judge's output")).toHaveText("3 3 3\n5 5 5\n");
  await expect(page.getByRole("button", { name: "Ice", exact: true })).toHaveCount(1);
});

test("thin walls are painted on the nearest edge", async ({ app, page }) => {
  await app.paste("+---+---+\n| S   E |\n+---+---+\n");
  await app.click("Thin wall");
  await page.mouse.click(...(await app.cells(2))(0.35, 0));
  await expect(app.text).toHaveValue("+---+---+\n| S | E |\n+---+---+\n");
  await expect(app.verdict).toContainText("Unsolvable");
});

test("a map is resized", async ({ app, page }) => {
  await app.paste("S.E\n");
  await page.getByLabel("Height").fill("2");
  await page.keyboard.press("Enter");
  await expect(app.text).toHaveValue("S.E\n###\n");
  await page.getByLabel("Width").fill("99999");
  await page.keyboard.press("Enter");
  await expect(app.text).toHaveValue("S.E\n###\n");
});

test("the keyboard paints, zooms and pans", async ({ app, page }) => {
  await app.paste(ROOM);
  const before = await app.drawn();
  await app.click("Wall");
  await app.board.focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Space"])
    await page.keyboard.press(key);
  await expect(app.text).toHaveValue(/#S#...#/);
  await expect(page.locator(".cursor-reading")).toHaveText("[2, 1] wall");
  await page.keyboard.press("Shift+ArrowLeft");
  expect((await app.drawn()).x).toBe(before.x + 60);
  await page.keyboard.press("-");
  expect((await app.drawn()).width).toBeCloseTo(before.width / 1.25, -1);
  await page.keyboard.press("0");
  expect(await app.drawn()).toEqual(before);
});

test("the mouse pans and zooms without painting", async ({ app, page }) => {
  await app.paste(ROOM);
  const before = await app.drawn();
  await app.click("Wall");
  await page.mouse.move(before.x + 100, before.y + 100);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(before.x + 130, before.y + 100);
  await page.mouse.up({ button: "right" });
  expect((await app.drawn()).x).toBe(before.x + 30);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await app.drawn()).width).toBeGreaterThan(before.width);
  await expect(app.text).toHaveValue(ROOM);
});

test("the size fields follow undo, by the button and by the keys", async ({ app, page }) => {
  await app.paste("S.E\n");
  const width = page.getByLabel("Width");
  for (const undo of [() => page.keyboard.press("Control+z"), () => app.click("Undo")]) {
    await width.selectText();
    await page.keyboard.type("5\n");
    await expect(app.text).toHaveValue("S.E##\n");
    await undo();
    await expect(app.text).toHaveValue("S.E\n");
    await expect(width).toHaveValue("3");
    await app.settled();
  }
});

test("a click paints nothing until a brush is chosen for that map", async ({ app, page }) => {
  for (const over of [undefined, app.text]) {
    await app.click("Wall");
    await app.paste(ROOM, over);
    await page.mouse.click(...(await app.cells(7))(3, 2));
    await expect(page.locator(".cursor-reading")).toHaveText("[3, 2] floor");
    await expect(app.text).toHaveValue(ROOM);
  }
});

test("a jump, a spinner and a storey can be painted, and change the way", async ({ app, page }) => {
  await app.paste("#########\n#S.....E#\n#########\n");
  const cell = await app.cells(9);
  await app.click("Jump");
  await app.click("Right");
  await page.mouse.click(...cell(2, 1));
  await expect(app.panel).toContainText("Shortest 5 moves");
  await app.click("Spinner");
  await page.mouse.click(...cell(3, 1));
  await expect(app.panel).toContainText("Shortest 1 move");
  await app.click("Storey");
  await page.mouse.click(...cell(5, 1));
  await app.click("Height 2");
  await page.mouse.click(...cell(6, 1));
  await expect(app.verdict).toContainText("Unsolvable");
});

test("a game with too many keys to solve is still checked", async ({ app, page }) => {
  const keys = 20;
  await app.paste(`${"#.".repeat(keys)}##\nS.${"..".repeat(keys - 1)}.E\n`);
  const cell = await app.cells(2 * keys + 2);
  await app.click("Lock");
  await page.mouse.click(...cell(2 * keys, 1));
  await app.click("Small key");
  for (let key = 0; key < keys; key++) await page.mouse.click(...cell(2 * key + 1, 0));
  await expect(app.verdict).toContainText("Clean");
});

test("the three questions can be painted, and each gets a card", async ({ app, page }) => {
  await app.paste("#########\n#S...E#.#\n#########\n");
  const cell = await app.cells(9);
  for (const [brush, x] of [
    ["To visit", 7],
    ["Off limits", 2],
    ["After a key", 4],
  ] as const) {
    await app.click(brush);
    await page.mouse.click(...cell(x, 1));
  }
  await expect(app.verdict).toContainText("3 other findings");
  await expect(app.panel).toContainText("The player cannot get to the cell [7, 1]");
  await expect(app.panel).toContainText("out of bounds, to the cell [2, 1]");
  await page.getByRole("button", { name: "without the red key" }).click();
  await expect(app.panel).toContainText("RRR");
});
