// No work is ever lost.

import { expect, Playground, ROOM, test } from "./playground";

const withWall = (x: number): string =>
  ROOM.replace("#.....#", `#${".".repeat(x - 1)}#${".".repeat(5 - x)}#`);

for (const hasLocks of [true, false]) {
  test(`two tabs keep a map each, ${hasLocks ? "with" : "without"} locks`, async ({
    app,
    context,
  }) => {
    if (!hasLocks) await context.addInitScript("delete Navigator.prototype.locks");
    await app.paste(ROOM);
    await app.reload();
    const other = new Playground(await context.newPage());
    await other.open();
    if (hasLocks) await other.paint("Wall", 7, 4, 2);
    await app.paint("Wall", 7, 2, 2);
    await app.reload();
    if (!hasLocks) await other.paint("Wall", 7, 4, 2);
    await expect(other.notice).toContainText("your changes go into a copy");
    await other.reload();
    await app.reload();
    await expect(app.text).toHaveValue(withWall(2));
    await expect(other.text).toHaveValue(withWall(4));
    expect((await app.myMaps()).sort()).toEqual(["pasted.txt", "pasted.txt (2)"]);
  });
}

test("a painting outlasts examples and reloads, and so does its history", async ({ app }) => {
  await app.paste(ROOM);
  await app.paint("Wall", 7, 2, 2);
  await app.paint("Wall", 7, 4, 2);
  await app.click("Undo");
  await app.click("POJ 3083");
  await app.reload();
  await expect(app.text).toHaveValue(/^1\n9 7/);
  await app.click("Micromouse");
  expect(await app.myMaps()).toEqual(["pasted.txt"]);
  await app.reopen("pasted.txt");
  await expect(app.text).toHaveValue(withWall(2));
  await app.click("Redo");
  await expect(app.text).toHaveValue(/#\.#\.#\.#/);
  await app.reload();
  for (const text of [withWall(2), ROOM]) {
    await app.click("Undo");
    await expect(app.text).toHaveValue(text);
  }
});

test("an example that is changed becomes one's own, and the example stays", async ({ app }) => {
  const dungeon = await app.text.inputValue();
  for (const x of [2, 3]) {
    await app.click("Dungeon");
    await expect(app.text).toHaveValue(dungeon);
    await app.paint("Wall", 13, x, 1);
  }
  expect(await app.myMaps()).toEqual(["dungeon.txt (2)", "dungeon.txt"]);
});

test("a link that is opened again adds a map only if the first was changed", async ({ app }) => {
  await app.click("Link");
  const { hash } = new URL(await app.notice.getByRole("textbox").inputValue());
  await app.paste(ROOM);
  for (const times of [1, 2]) {
    await app.open(hash);
    expect(await app.myMaps(), `after ${times}`).toEqual(["dungeon.txt", "pasted.txt"]);
  }
  await app.paint("Wall", 13, 2, 1);
  await app.open(hash);
  expect(await app.myMaps()).toEqual(["dungeon.txt (2)", "dungeon.txt", "pasted.txt"]);
});

test("a map is renamed, removed and brought back", async ({ app, page }) => {
  await app.paste(ROOM);
  await app.click("My maps");
  await page.getByLabel("Name of the open map").fill("Hall");
  await page.keyboard.press("Enter");
  await app.click("Remove Hall");
  await expect(page.locator(".removed")).toContainText("Hall");
  await app.reload();
  expect(await app.myMaps()).toEqual([]);
  await app.reopen("Hall");
  await expect(app.text).toHaveValue(ROOM);
  expect(await app.myMaps()).toEqual(["Hall"]);
  await app.click("My maps");
  await app.click("Remove Hall");
  await app.click("Delete them for good");
  await expect(page.locator(".shelf .card")).toHaveCount(0);
});

test("no tab can delete the map that another has open", async ({ app, context }) => {
  await app.paste(ROOM);
  await app.reload();
  const other = new Playground(await context.newPage());
  await other.open();
  for (const button of ["My maps", "Remove pasted.txt", "Delete them for good"])
    await other.click(button);
  await other.reload();
  await app.reload();
  await expect(app.text).toHaveValue(ROOM);
  expect(await app.myMaps()).toEqual(["pasted.txt"]);
});

test("a tab makes no copy once the other tab is closed", async ({ app, context }) => {
  await app.paste(ROOM);
  await app.reload();
  const other = new Playground(await context.newPage());
  await other.open();
  await app.page.close();
  await other.paint("Wall", 7, 2, 2);
  await other.reload();
  expect(await other.myMaps()).toEqual(["pasted.txt"]);
});

for (const [how, script] of Object.entries({
  throws: "Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException(); } })",
  "never answers": "IDBFactory.prototype.open = () => ({})",
  "is full":
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
})) {
  test(`if storage ${how}, the page works and says that nothing is saved`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(script);
    await app.reload();
    await app.paste(ROOM);
    await app.paint("Wall", 7, 2, 2);
    await expect(page.locator(".not-kept")).toContainText("Nothing is being saved");
    await app.click("中文");
    await app.click("English");
    await app.click("Dungeon");
    await app.reopen("pasted.txt");
    expect((await app.saved("The map")).toString()).toBe(withWall(2));
    const mayLeave = await page.evaluate(() =>
      dispatchEvent(new Event("beforeunload", { cancelable: true })),
    );
    expect(mayLeave).toBe(false);
  });
}
