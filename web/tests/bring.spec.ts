import { zipSync } from "fflate";
import { contentOf, expect, inProject, mazeOf, test } from "./playground";

test("a dropped picture is read, and can be painted as a copy", async ({ app, page }) => {
  await app.drop({ "blocks.png": contentOf("examples/blocks.png") });
  await expect(app.verdict).toContainText("No trap in 9 reachable cells");
  await expect(app.panel).toContainText("Took the first opening in the border");
  await app.click("Floor");
  await page.mouse.click(...(await app.cells(5))(4, 1));
  await expect(app.notice).toContainText("a copy of this map as text");
  expect(await app.myMaps()).toEqual(["blocks.txt", "blocks.png"]);
  await expect(app.text).toHaveValue(/^#S###\n/);
});

test("a folder is checked map by map with its config, and as a world", async ({ app, page }) => {
  await app.openFolder("examples/keep");
  await expect(page.locator(".maps option")).toHaveCount(4);
  await page.getByLabel("As one world").check();
  await expect(app.panel).toContainText(/\d+ cells in \w+ have no way back/);
  await expect(page.locator(".maps option")).toHaveText([/cellar/, /hall/, /mill/, /yard/]);
});

test("a folder can be dropped", async ({ app, page, context }) => {
  const browser = await context.newCDPSession(page);
  const data = { items: [], files: [inProject("examples/levels")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  await expect(page.locator(".maps option").first()).toHaveText("⚠ levels/cellar.tmx · traps");
  await expect(app.verdict).toContainText("Traps");
});

test("a Porymap project is checked as one world", async ({ app, page }) => {
  await app.openFolder("examples/isle");
  await expect(app.verdict).toContainText("cannot reach a heal location");
  await expect(app.panel).toContainText("MB_JUMP_SOUTH");
  await expect(page.locator(".maps option")).toHaveText([
    "Harbour",
    "Harbour_Inn",
    "⚠ Cape · 1 finding",
  ]);
});

test("a map without its tileset says so, and takes it later", async ({ app }) => {
  await app.drop({ "hall.tmx": contentOf("examples/keep/hall.tmx") });
  await expect(app.panel).toContainText("open its whole folder");
  await app.drop({ "tiles.tsx": contentOf("examples/keep/tiles.tsx") });
  await expect(app.verdict).not.toContainText("No result");
});

test("a ZIP file stands for its files, and a damaged one is refused", async ({ app }) => {
  const zip = zipSync({
    "./a.txt": Buffer.from("S~E\n"),
    "mazelint.toml": Buffer.from('legend."~" = "ice"'),
  });
  await app.drop({ "cut.zip": zip.subarray(0, 60) });
  await expect(app.notice).toContainText("could not be read");
  await app.drop({ "a.zip": zip });
  await expect(app.panel).toContainText("Shortest 1 move");
});

test("a picture with no maze in it is shown, with the reason and a remedy", async ({
  app,
  page,
}) => {
  await app.drop({ "tiles.png": contentOf("examples/keep/tiles.png") });
  await expect(page.locator(".board img")).toBeVisible();
  await expect(page.locator(".source")).not.toContainText("not shown");
  await expect(app.panel).toContainText(/grid|lattice/);
  await app.click("Cell size: 1");
  await expect(page.locator(".board img")).toHaveCount(0);
});

for (const path of ["keep/hall.tmx", "levels/lake.ldtk", "blocks.png", "worksheet.gif"]) {
  test(`${path}, cut off, gets a plain sentence`, async ({ app }) => {
    const whole = contentOf(`examples/${path}`);
    await app.drop({ [path.replace(/.*\//, "")]: whole.subarray(0, whole.length * 0.7) });
    const sentence = app.panel.getByRole("alert").locator("p").first();
    await expect(sentence).toHaveText(/^[^{}]*cut off\.$/);
    if (/png|gif/.test(path)) return;
    await expect(app.panel.locator("[lang=en]")).toBeHidden();
    await app.panel.getByText("Technical details").click();
    await expect(app.panel.locator("[lang=en]")).toContainText(/pars|tag/);
  });
}

test("a notice goes when it is no longer true, and follows the language", async ({ app, page }) => {
  await app.paste("#####\n#...#\n#####\n");
  const cell = await app.cells(5);
  await page.mouse.click(...cell(0, 0));
  await app.click("中文");
  await expect(app.notice).toContainText("这里是墙");
  await app.click("English");
  await page.mouse.click(...cell(1, 1));
  await expect(app.notice).toBeEmpty();

  await app.paste("A title of some length\nS..E\n");
  await app.paint("Wall", 4, 1, 0);
  await expect(app.notice).toContainText("Undo brings back");
  await app.click("Undo");
  await expect(app.notice).toBeEmpty();
});

test("a proposed legend can be changed and accepted", async ({ app }) => {
  await app.paste("XXXXX\nXs~~X\nXXXeX\n");
  await expect(app.panel.getByLabel("Meaning of X")).toHaveValue("wall");
  await app.panel.getByLabel("Meaning of ~").fill("ice");
  await app.click("Accept the legend");
  await expect(app.panel).toContainText("Shortest 2 moves");
});

test("missing ends take two clicks", async ({ app, page }) => {
  await app.paste("#####\n#...#\n#####\n");
  const cell = await app.cells(5);
  await expect(app.panel).toContainText("Click the start");
  await page.mouse.click(...cell(0, 0));
  await expect(app.notice).toContainText("That is a wall");
  await page.mouse.click(...cell(1, 1));
  await expect(app.panel).toContainText("Click the goal");
  await page.mouse.click(...cell(3, 1));
  await expect(app.panel).toContainText("Shortest 2 moves");
});

test("clicked ends hold for the chosen maze alone", async ({ app, page }) => {
  await app.paste("2\n3 3\n###\n...\n###\n5 3\n#####\nS.#.E\n#####\n");
  const cell = await app.cells(3);
  await page.mouse.click(...cell(0, 1));
  await expect(app.panel).toContainText("Click the goal");
  await page.mouse.click(...cell(1, 1));
  await expect(app.panel).toContainText("Shortest 1 move");
  await expect(page.locator(".maps option").last()).toContainText("unsolvable");
});

test("a bad legend stays an error when the language changes", async ({ app, page }) => {
  await app.click("Dungeon");
  await page
    .getByLabel(/^Meaning of/)
    .first()
    .fill("wal");
  await page.keyboard.press("Enter");
  await expect(app.verdict).toContainText("No result");
  await app.click("中文");
  await app.click("English");
  await expect(app.verdict).toContainText("No result");
});

test("an error points at its place in the text", async ({ app }) => {
  await app.paste("2 4\r\nS+++\r\n+?+T\r\n");
  await app.click(/line 3, column 2/);
  const selected = () =>
    app.text.evaluate((area: HTMLTextAreaElement) =>
      area.value.slice(area.selectionStart, area.selectionEnd),
    );
  await expect.poll(selected).toBe("?");
});

test("an encoding can be named", async ({ app, page }) => {
  await app.drop({ "gbk.in": Buffer.from("1 3\n\xa1\xa1ST|\n", "latin1") });
  await expect(app.verdict).toContainText("No result");
  await page.getByText("Settings", { exact: true }).click();
  await page.getByLabel("Encoding").selectOption("GBK");
  await expect(page.getByLabel("The judge's output")).toHaveText("1\n");
});

test("names and text from files stay text", async ({ app, page }) => {
  const markup = "<img src=x onerror=document.title=1>";
  await app.drop({ [`${markup}.txt`]: `${markup}\nS.E\n` });
  await expect(app.panel).toContainText("<img src=x");
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("what is past the limits is refused", async ({ app, page }) => {
  const layer =
    '<layer width="30000" height="30000"><data encoding="base64" compression="zlib">eJwDAAAAAAE=</data></layer>';
  for (const text of [
    "30000 30000\nS+T\n",
    `<map orientation="orthogonal" width="30000" height="30000" tilewidth="8" tileheight="8">\n${layer}</map>`,
  ]) {
    await app.paste(text);
    await expect(app.panel).toContainText("up to 2048 × 2048 cells");
  }
  await page
    .locator("input[type=file]")
    .first()
    .evaluate((input: HTMLInputElement) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(65 << 20)], "large.txt"));
      input.files = data.files;
      input.dispatchEvent(new Event("change"));
    });
  await expect(app.notice).toContainText("up to 64 MB");
});

test("long work can be cancelled, and the page goes on", async ({ app }) => {
  await app.paste(mazeOf(401, 23));
  await app.tab("Fix");
  await app.click("Cancel");
  await expect(app.panel).toContainText("Cancelled.");
  await app.click("Dungeon");
  await expect(app.panel).toContainText("without the red key");
});
