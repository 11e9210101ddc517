// Every state, to be looked at: web/run-tests --project=screenshots writes build/web/screenshots.

import { contentOf, KEYLESS_DOOR, mazeOf, inProject, test, type Playground } from "./playground";

const example = (app: Playground, index: number) =>
  app.page.locator("nav button").nth(index).click();
const tab = (app: Playground, index: number) => app.page.getByRole("tab").nth(index).click();
const press = async (app: Playground, key: string, times: number) => {
  await app.settled();
  for (let count = 0; count < times; count++) await app.page.keyboard.press(key);
};
const chapter = async (app: Playground, map: number, index: number, steps: number) => {
  await example(app, map);
  await tab(app, 2);
  await app.panel.locator(".chips button").nth(index).click();
  await press(app, "ArrowRight", steps);
};

const STATES: Record<string, (app: Playground) => Promise<unknown>> = {
  first: (app) => app.settled(),
  ice: (app) => example(app, 1),
  mouse: (app) => example(app, 4),
  picture: (app) => example(app, 5),
  world: (app) => example(app, 6),
  masks: (app) => chapter(app, 2, 0, 0),
  flood: (app) => chapter(app, 2, 2, 4),
  difference: (app) => chapter(app, 2, 3, 0),
  follower: (app) => chapter(app, 3, 5, 5),
  waves: (app) => chapter(app, 3, 6, 12),
  play: async (app) => {
    await example(app, 2);
    await tab(app, 1);
    await press(app, "ArrowRight", 2);
    await press(app, "ArrowDown", 1);
  },
  fix: (app) => tab(app, 3),
  door: (app) => app.paste(KEYLESS_DOOR),
  legend: (app) => app.paste("XXXXX\nXsOOX\nXXXeX\n"),
  ends: (app) => app.paste("#####\n#...#\n#.#.#\n#####\n"),
  error: async (app) => {
    await app.paste("2 4\nS+++\n+?+T\n");
    await app.page.locator(".source summary").nth(1).click();
  },
  unsolvable: async (app) => {
    await app.paste("S..#.\n.#.#E\n");
    await app.page.locator(".actions > button").last().click();
  },
  menu: (app) => app.page.locator(".actions > button").nth(2).click(),
  brush: (app) => app.page.locator(".tools button").nth(5).click(),
  shelf: async (app) => {
    await app.paste("S.E\n");
    await app.openFolder("examples/keep");
    await app.page.locator(".actions > button").first().click();
  },
  dot: (app) => app.paste("2 2\nS.\n.T\n"),
  secondMaze: (app) => app.paste("2\n3 3\n###\nS.E\n###\n3 3\n###\nS?E\n###\n"),
  folder: (app) => app.openFolder("examples/levels"),
  draft: async (app) => {
    await app.openFolder("examples/village");
    await app.verdict.locator("p button").click();
  },
  project: (app) => app.openFolder("examples/isle"),
  cutOff: (app) => app.drop({ "hall.tmx": contentOf("examples/keep/hall.tmx").subarray(0, 400) }),
  noMaze: (app) => app.drop({ "tiles.png": contentOf("examples/keep/tiles.png") }),
  notKept: async (app) => {
    await app.page.addInitScript("IDBFactory.prototype.open = () => { throw new Error(); }");
    await app.reload();
  },
  busy: async (app) => {
    await app.paste(mazeOf(401, 23));
    await tab(app, 3);
    await app.page.locator(".busy").waitFor();
  },
};

for (const locale of ["en", "zh-CN"]) {
  for (const width of [1280, 390]) {
    test.describe(`${locale} at ${width}`, () => {
      const colorScheme = (locale === "en") === (width === 1280) ? "light" : "dark";
      test.use({ locale, colorScheme, viewport: { width, height: 760 } });
      for (const [name, enter] of Object.entries(STATES)) {
        test(name, async ({ app, page }) => {
          await enter(app);
          await page.waitForTimeout(500);
          await page.screenshot({
            path: inProject(`build/web/screenshots/${locale}-${width}-${name}.png`),
            fullPage: true,
          });
        });
      }
    });
  }
}
