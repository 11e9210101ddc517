import { readFileSync } from "node:fs";
import { expect, mazeOf, inProject, test } from "./playground";

const bytesOf = (path: string): number[] => [...readFileSync(inProject(path))];

test("a dropped picture is read, and can be painted as a copy", async ({ app, page }) => {
  await app.bring("drop", bytesOf("examples/blocks.png"), "blocks.png");
  await expect(app.verdict).toContainText("No trap in 9 reachable cells");
  await expect(app.panel).toContainText("Took the first opening in the border");
  await app.click("Floor");
  await page.mouse.click(...(await app.cells(5))(4, 1));
  await expect(app.notice).toContainText("plain text copy");
  await expect(app.text).toHaveValue(/^#S###\n/);
});

test("a folder is checked map by map with its config, and as a world", async ({ app, page }) => {
  await app.openFolder("examples/keep");
  await expect(page.locator(".maps option")).toHaveCount(4);
  await page.getByLabel("As one world").check();
  await expect(app.panel).toContainText(/\d+ cells in \w+ have no way back/);
  await expect(page.locator(".maps option")).toHaveText(["cellar", "hall", "mill", "yard"]);
});

test("a folder can be dropped", async ({ app, page, context }) => {
  const browser = await context.newCDPSession(page);
  const data = { items: [], files: [inProject("examples/levels")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  await expect(page.locator(".maps option").first()).toHaveText("levels/cellar.tmx · traps");
  await expect(app.verdict).toContainText("Traps");
});

test("a Porymap project is checked as one world", async ({ app, page }) => {
  await app.openFolder("examples/isle");
  await expect(app.verdict).toContainText("cannot reach a heal location");
  await expect(app.panel).toContainText("MB_JUMP_SOUTH");
  await expect(page.locator(".maps option")).toHaveText(["Harbour", "Harbour_Inn", "Cape"]);
});

test("a map without its tileset says so, and takes it later", async ({ app }) => {
  await app.bring("drop", bytesOf("examples/keep/hall.tmx"), "hall.tmx");
  await expect(app.panel).toContainText("Open the whole folder");
  await app.bring("drop", bytesOf("examples/keep/tiles.tsx"), "tiles.tsx");
  await expect(app.verdict).not.toContainText("No result");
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
  await app.bring("drop", [...Buffer.from("1 3\n\xa1\xa1ST|\n", "latin1")], "gbk.in");
  await expect(app.verdict).toContainText("No result");
  await page.getByText("Settings", { exact: true }).click();
  await page.getByLabel("Encoding").selectOption("GBK");
  await expect(page.getByLabel("The judge's output")).toHaveText("1\n");
});

test("names and text from files stay text", async ({ app, page }) => {
  const markup = "<img src=x onerror=document.title=1>";
  await app.bring("drop", `${markup}\nS.E\n`, `${markup}.txt`);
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
