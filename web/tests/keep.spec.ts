// The page as a file, and what users take away from it.

import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { deflateSync } from "node:zlib";
import { expect, mazeOf, PAGE, test } from "./playground";

test("the page is one file of at most 4 MB, which a static host can serve", async ({
  app,
  page,
  context,
}) => {
  expect(statSync(PAGE).size).toBeLessThanOrEqual(4e6);
  const server = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE)),
  );
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  await context.setOffline(false);
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  await expect(app.verdict).toContainText("Traps");
  server.close();
});

test("every control has a name", async ({ app, page }) => {
  for (const tab of ["Findings", "Play", "Working", "Fix"]) {
    await app.tab(tab);
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(
      /- (button|textbox|combobox|spinbutton|slider|checkbox)(?! ")/,
    );
  }
});

test("a folder survives a reload", async ({ app, page }) => {
  await app.openFolder("examples/keep");
  await page.getByLabel("As one world").check();
  await app.reload();
  await expect(app.panel).toContainText(/\d+ cells in \w+ have no way back/);
});

test("a link carries the map and its legend", async ({ app }) => {
  const dungeon = await app.text.inputValue();
  await app.click("Link");
  const link = await app.notice.getByRole("textbox").inputValue();
  await app.paste("S.E\n");
  await app.open(new URL(link).hash);
  await expect(app.text).toHaveValue(dungeon);
  await expect(app.panel).toContainText("without the red key");
});

test("a large map gets no link, and a damaged link loses nothing", async ({ app }) => {
  const map = mazeOf(401);
  await app.paste(map);
  await app.click("Link");
  await expect(app.notice).toContainText("too large for a link");
  for (const json of ['{"files":[["a",1]],"reading":{}}', "["]) {
    await app.click("Dismiss");
    await app.open(`#1.${deflateSync(json).toString("base64url")}`);
    await expect(app.notice).toContainText("cut off or damaged");
  }
  await expect(app.text).toHaveValue(map);
});

test("pictures are saved", async ({ app }) => {
  expect((await app.saved("Picture of the traps (SVG)")).toString()).toContain(
    "point of no return",
  );
  const svg = (await app.saved("Picture of the walks (SVG)")).toString();
  const png = await app.saved("Picture of the walks (PNG)");
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(svg).toContain(`viewBox="0 0 ${png.readUInt32BE(16)} ${png.readUInt32BE(20)}"`);
});

// These stand for what users have stored. They may be added to, but never changed.
test.describe("version 1", () => {
  test("a link opens", async ({ app }) => {
    await app.open(
      "#1.eJwljEEKgCAUBe_y3H6kaOdV0sWnLIS0sL8IRM8e2XJgZgq2cPgbZp4R-dLyCAi6NW2TUkrbBOcI2fMa0g5TsJ05ssBAfHfl7wsaDMLiUQm3cJY-HWj4-v3ko_NEo3O1vuFqJcQ",
    );
    await expect(app.panel).toContainText("Shortest 2 moves");
  });

  test("saved work opens", async ({ app, page }) => {
    await page.evaluate(async () => {
      const legend = { "#": "wall", ".": "floor", S: "start", E: "goal", "~": "ice" };
      const work = {
        files: new Map([["map.txt", new TextEncoder().encode("S~~E\n")]]),
        reading: { format: "text", tiles: { "~": "ice" }, level: 0 },
        sheet: {
          format: "text",
          width: 4,
          height: 1,
          cells: "S~~E",
          walls: "",
          legend,
          named: { "~": "ice" },
          spare: "ab",
          before: "",
          after: "",
          level: 0,
        },
      };
      const opening = indexedDB.open("keyval-store");
      await new Promise((done) => (opening.onsuccess = done));
      const writing = opening.result.transaction("keyval", "readwrite");
      writing.objectStore("keyval").put(work, "mazelint-work-1");
      await new Promise((done) => (writing.oncomplete = done));
    });
    await app.open();
    await expect(app.panel).toContainText("Shortest 1 move");
  });

  test("both saved works join the list, once", async ({ app, page }) => {
    await page.evaluate(async () => {
      const opening = indexedDB.open("keyval-store");
      await new Promise((done) => (opening.onsuccess = done));
      const writing = opening.result.transaction("keyval", "readwrite");
      for (const [slot, name, reading] of [
        ["work", "last.txt", { starts: [[1, 0]], goals: [[2, 0]] }],
        ["earlier", "first.txt", {}],
      ] as const) {
        const files = new Map([[name, new TextEncoder().encode("S..E\n")]]);
        writing.objectStore("keyval").put({ files, reading }, `mazelint-${slot}-1`);
      }
      await new Promise((done) => (writing.oncomplete = done));
    });
    await app.reload();
    await app.reload();
    await expect(app.panel).toContainText("Shortest 1 move");
    expect(await app.myMaps()).toEqual(["last.txt", "first.txt"]);
    await app.reopen("first.txt");
    await expect(app.panel).toContainText("Shortest 3 moves");
  });
});

test("a stored map of version 2 opens with its history", async ({ app, page }) => {
  await page.evaluate(async () => {
    const opening = indexedDB.open("mazelint");
    await new Promise((done) => (opening.onsuccess = done));
    const writing = opening.result.transaction("maps", "readwrite");
    const records = {
      "map/m": {
        id: "m",
        name: "Mine",
        changed: 1,
        revision: 3,
        past: ["1"],
        present: "2",
        future: [],
      },
      "piece/m/1": { files: [["a.txt", "3"]], reading: { tiles: { "~": "floor" } } },
      "piece/m/2": { files: [["a.txt", "3"]], reading: { tiles: { "~": "ice" } } },
      "piece/m/3": new TextEncoder().encode("S~~E\n"),
    };
    for (const [key, value] of Object.entries(records)) writing.objectStore("maps").put(value, key);
    await new Promise((done) => (writing.oncomplete = done));
  });
  await app.reopen("Mine");
  await expect(app.panel).toContainText("Shortest 1 move");
  await app.click("Undo");
  await expect(app.panel).toContainText("Shortest 3 moves");
});
