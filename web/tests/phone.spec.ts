import { expect, mazeOf, ROOM, test, type Playground } from "./playground";

test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

type Fingers = [number, number][];

async function gesture(app: Playground, frames: Fingers[], holdMs = 0): Promise<void> {
  const browser = await app.page.context().newCDPSession(app.page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", fingers: Fingers) =>
    browser.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
  const [first = [], ...rest] = frames;
  const begun = send("touchStart", first);
  if (holdMs) await app.page.waitForTimeout(holdMs);
  await Promise.all([begun, ...rest.map((fingers) => send("touchMove", fingers))]);
  await send("touchEnd", []);
  await app.settled();
}

test("a swipe scrolls and never paints", async ({ app, page }) => {
  await app.paste(ROOM);
  await app.click("Wall");
  const cell = await app.cells(7);
  await gesture(app, [[cell(1, 2)], [cell(3, 2)], [cell(5, 2)]]);
  await gesture(app, [[cell(3, 3)], [cell(3, 2)], [cell(3, 1)]]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(app.text).toHaveValue(ROOM);
});

test("a tap paints a cell, a held finger paints a stroke, and two fingers zoom", async ({
  app,
  page,
}) => {
  await app.paste(ROOM);
  await app.click("Wall");
  const cell = await app.cells(7);
  await page.touchscreen.tap(...cell(4, 1));
  await gesture(app, [[cell(2, 3)], [cell(2, 2.5)], [cell(2, 2)]], 700);
  const painted = "#######\n#S..#.#\n#.#...#\n#.#..E#\n#######\n";
  await expect(app.text).toHaveValue(painted);
  const before = await app.drawn();
  await gesture(app, [
    [cell(1, 2), cell(5, 2)],
    [cell(2, 2), cell(4, 2)],
  ]);
  expect((await app.drawn()).width).toBeCloseTo(before.width / 2, -1);
  await expect(app.text).toHaveValue(painted);
});

test("every target has room for a finger, and nothing sticks out", async ({ app, page }) => {
  await page.getByText("Settings", { exact: true }).click();
  for (const example of ["Dungeon", "CSP 201312-5", "Tiled world"]) {
    await app.click(example);
    for (const tab of ["Findings", "Play", "Working", "Fix"]) {
      await app.tab(tab);
      await app.settled();
      const small = await page
        .locator(":is(button, select, summary, label.check, input:not([type=checkbox])):visible")
        .evaluateAll((all: HTMLElement[]) =>
          all
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML),
        );
      expect(small).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  }
});

test("the board is in view wherever in the results a route is asked for", async ({ app }) => {
  await app.paste(mazeOf(41, 7));
  await app.panel.locator(".card").last().click();
  await app.click("Watch the route");
  await expect(app.board).toBeInViewport({ ratio: 1 });
  await app.tab("Working");
  await app.click("Shortest path");
  await app.click("Run");
  await expect(app.board).toBeInViewport({ ratio: 1 });
});

test("a text with an error can be saved", async ({ app }) => {
  await app.paste("2 4\nS+++\n+?+T\n");
  await expect(app.verdict).toContainText("No result");
  expect((await app.saved("The map")).toString()).toBe("2 4\nS+++\n+?+T\n");
});
