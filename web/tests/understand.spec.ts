import { expect, mazeOf, test, TWO_MAZES } from "./playground";

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a finding's route is walked when it is chosen", async ({ app, page }) => {
    await app.paste(`S${".".repeat(10)}\n.#########v\nE##########\n`);
    for (const walk of await app.panel.getByRole("checkbox").all()) await walk.uncheck();
    const nearTheEnd = (await app.cells(11))(9, 0);
    await expect.poll(() => app.colorAt(nearTheEnd)).not.toBe("faf8f3");
    await page.getByRole("button", { name: /Watch the route/ }).click();
    await expect.poll(() => app.colorAt(nearTheEnd), { intervals: [10] }).toBe("faf8f3");
    await expect.poll(() => app.colorAt(nearTheEnd)).not.toBe("faf8f3");
  });
});

test("the player is told at the move that cannot be undone, which depends on the keys", async ({
  app,
  page,
}) => {
  const press = async (route: string) => {
    for (const letter of route)
      await page.keyboard.press(`Arrow${{ U: "Up", R: "Right", D: "Down" }[letter] ?? "Left"}`);
  };
  await app.text.fill("rS.\n##s\nER.\n");
  await app.tab("Play");
  await press("RU");
  await expect(app.panel).toContainText(
    /You can still reach the goal.*after 1 move. That way is shut/,
  );
  await press("D");
  await expect(app.panel).toContainText("Move 2, down from [2, 0], cannot be undone");
  await page.keyboard.press("Backspace");
  await press("LLRRDD");
  await expect(app.panel).toContainText(/You can still reach the goal.*Keys held: red/);
  await press("LL");
  await expect(app.panel).toContainText("You reached the goal in 9 moves");
});

test("the working of CSP 201312-5 goes forwards and backwards", async ({ app, page }) => {
  await app.paste("5 5\n--+-+\n..|#.\n..|##\nS-+-T\n####.\n");
  await app.tab("Working");
  await expect(page.getByLabel("The judge's output")).toHaveText("2\n");
  const narration = app.panel.getByRole("status");
  await expect(narration).toContainText(/right 1, up 2, left 4 and down 8.*hexadecimal/);
  await app.click("Step forward");
  await page.keyboard.press("ArrowRight");
  await expect(narration).toHaveText(
    "Flood from the start Wave 1 reaches 2 new cells, which makes 3.",
  );
  await page.keyboard.press("ArrowLeft");
  await expect(narration).toContainText("Wave 0");
  await app.click("Their difference");
  await expect(narration).toContainText(
    "The first flood has 15 cells. Those that the second lacks are traps: 2.",
  );
  await app.click("Step back");
  await expect(narration).toContainText(/Flood back from the goal.*which makes 16/);
  await app.click("Flood back from the goal");
  await expect(narration).toContainText("only if that neighbour's own mask allows the move back");
  await app.click("Step forward");
  await expect(narration).toContainText(
    "[3, 3] joins because its own mask, 5, lets it move right to [4, 3]",
  );
});

test("the working of POJ 3083 shows what a follower tries, and the waves", async ({
  app,
  page,
}) => {
  await app.paste("1\n5 4\n#S###\n#...#\n#.#.#\n###E#\n");
  await app.tab("Working");
  await expect(page.getByLabel("The judge's output")).toHaveText("6 8 6\n");
  const narration = app.panel.getByRole("status");
  await expect(narration).toContainText(
    "Cell number 1 is [1, 0], facing down. It tries its left (right: shut), then ahead (down: open).",
  );
  await app.click("Shortest path");
  await app.click("Run");
  await expect(narration).toContainText("the shortest path visits 6 cells");
});

test("an error in any maze of a POJ input is the verdict, and painting loses no maze", async ({
  app,
  page,
}) => {
  const input = "2\n3 3\n###\nS.E\n###\n3 3\n###\nS?E\n###\n";
  await app.paste(input);
  await expect(app.verdict).toHaveClass(/failed/);
  await expect(app.panel).toContainText("line 8, column 2");
  await expect(page.getByLabel("The judge's output")).toHaveCount(0);
  await app.paint("Wall", 3, 1, 1);
  await app.reopen("pasted.txt");
  await expect(app.text).toHaveValue(input);
});

test("a CSP input whose only floor is '.' takes one answer, which is remembered", async ({
  app,
  page,
}) => {
  const judge = page.getByLabel("The judge's output");
  await app.paste("2 2\nS.\n.T\n");
  await app.click(/^Down only/);
  await expect(judge).toHaveText("1\n");
  await app.paste("1 3\nS.T\n", app.text);
  await expect(judge).toHaveText("I'm stuck!\n");
  await app.paste("1\n3 3\n###\nS.E\n###\n", app.text);
  await expect(judge).toHaveText("3 3 3\n");
  await app.paste("2 2\nS.\n.T\n");
  await expect(judge).toHaveText("1\n");
  await app.expectProgramAgrees();
});

test("the goal has the letter that its problem gives it", async ({ app, page }) => {
  for (const [example, letter] of [
    ["CSP 201312-5", "T"],
    ["POJ 3083", "E"],
  ] as const) {
    await app.click(example);
    const picture = page.getByRole("button", { name: "Goal", exact: true }).locator("img");
    await expect(picture).toHaveAttribute("src", new RegExp(`%3E${letter}%3C`));
    expect((await app.saved("Picture of the walks (SVG)")).toString()).not.toContain(">G<");
  }
});

test("the board keeps up with the walker", async ({ app }) => {
  await app.paste(mazeOf(101));
  await app.tab("Working");
  await app.click("Left hand");
  for (const step of ["0", "600", "1500"]) {
    await app.panel.getByRole("slider").fill(step);
    // Only the walker has a disc of the shortest path's colour, for the way that it takes.
    await expect.poll(() => app.pixelsOf("0072b2")).toBeGreaterThan(20);
  }
});

test("the arrow keys go on playing after a list was used", async ({ app, page }) => {
  await app.paste(TWO_MAZES);
  await app.tab("Play");
  await app.mapChoice.click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await app.settled();
  await expect(app.mapChoice).toBeFocused();
  for (const key of ["ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await expect(app.panel).toContainText("after 1 move");
  await expect(app.mapChoice).toHaveValue("1");
});

test("the action key can be played", async ({ app, page }) => {
  await app.drop({
    "a.maze": "Sw\n",
    "b.maze": ".E\n",
    "mazelint.toml": 'legend.w = "warp=b:0,0 warp_when=action"',
  });
  await page.getByLabel("As one world").check();
  await app.tab("Play");
  await expect(app.panel).toContainText("You can still reach the goal");
  await page.keyboard.press("ArrowRight");
  await app.click("Action key (A)");
  await page.keyboard.press("ArrowRight");
  await expect(app.panel).toContainText("You reached the goal in 3 moves");
});

test("a fix is applied as one step", async ({ app }) => {
  const map = "S...E\n#v#v#\n";
  await app.paste(map);
  await app.tab("Fix");
  await app.panel.getByLabel("Edits").selectOption("close");
  await expect(app.panel).toContainText("Close [1, 1]");
  await app.click("Apply 2 edits");
  await expect(app.text).toHaveValue("S...E\n#####\n");
  await expect(app.verdict).toContainText("Clean");
  await app.click("Undo");
  await expect(app.text).toHaveValue(map);
});

test("a world is fixed without changing its files, and says so", async ({ app }) => {
  await app.click("Tiled world");
  await app.tab("Fix");
  await app.click(/^Apply/);
  await expect(app.verdict).toContainText(/Clean.*which the files do not have/);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("findings and errors are Chinese, and the switch is kept", async ({ app, page }) => {
    await expect(app.panel).toContainText("没有钥匙 red 时从 [11, 5] 向下走");
    await app.paste("2 2\nST\n");
    await expect(app.panel).toContainText("尺寸行写的是 2 × 2，但地图有 1 行");
    await app.click("English");
    await expect(app.panel).toContainText("The size line says 2 by 2, but the map has 1 row");
    await app.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });

  test("a sentence that begins with a map's name keeps its case", async ({ app }) => {
    await app.click("Tiled 世界");
    await expect(app.panel.locator(".card b").first()).toHaveText(/^hall /);
  });

  test("no error has a sentence in English", async ({ app }) => {
    for (const text of [
      "2 2\nS.\n.T\n",
      "2 4\nS+++\n+?+T\n",
      "3 2\nS+T\n+++\n",
      "2 2\nS+\n++\n",
      "2\n3 3\n###\nS.E\n###\n",
      "1\n3 3\n###\nS..E\n###\n",
      "SSA.E\n",
      "+--+\n|S?|\n",
      '{"layers": [',
      "<map><layer></map>",
      '<map width="x"/>',
      "30000 30000\nS+T\n",
      "type octile\nheight 2\n",
    ]) {
      await app.paste(text, app.text);
      const told = await app.panel
        .locator(":is(.problem, .question) :is(p, b):visible")
        .allInnerTexts();
      expect(told.join(" "), text).toMatch(/\p{Script=Han}/u);
      expect(told.join(" ").replaceAll(/'[^']*'/g, ""), text).not.toMatch(/[a-z]{2,} [a-z]{2,}/);
    }
  });
});
