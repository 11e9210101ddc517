// The main journeys in the system's Firefox. Playwright drives only its own build of that, so
// Puppeteer does it here, through WebDriver BiDi.

import { test as base, expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { launch, type Browser, type ElementHandle, type Page } from "puppeteer-core";
import { inProject, PAGE, ROOM, TWO_MAZES } from "./playground";

class Tab {
  constructor(readonly page: Page) {}

  async open(fragment = ""): Promise<void> {
    await this.page.goto(pathToFileURL(PAGE).href + fragment);
    await this.settled();
  }

  async reload(): Promise<void> {
    await this.page.waitForFunction(() =>
      dispatchEvent(new Event("beforeunload", { cancelable: true })),
    );
    await this.page.reload();
    await this.settled();
  }

  async settled(): Promise<void> {
    await this.page.bringToFront();
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await this.page.waitForSelector(".board canvas[aria-busy=false]");
  }

  async click(name: string): Promise<void> {
    await this.page
      .locator(
        `::-p-xpath(//button[@aria-label="${name}" or starts-with(normalize-space(), "${name}")])`,
      )
      .click();
    await this.settled();
  }

  async type(text: string): Promise<void> {
    await this.page.locator("textarea").fill(text);
    await this.settled();
  }

  /** At this many cells to the right of the middle of a small map. */
  async paint(brush: string, across: number): Promise<void> {
    await this.click(brush);
    const {
      x = 0,
      y = 0,
      width = 0,
      height = 0,
    } = (await (await this.page.$(".board canvas"))?.boundingBox()) ?? {};
    await this.page.mouse.click(x + width / 2 + 72 * across, y + height / 2);
    await this.settled();
  }

  async bring(...paths: string[]): Promise<void> {
    const input = (await this.page.$("input[type=file]")) as ElementHandle<HTMLInputElement>;
    await input.uploadFile(...paths.map(inProject));
  }

  expect(selector: string) {
    const shown = (element: Element) =>
      element instanceof HTMLTextAreaElement ? element.value : element.textContent;
    return expect.poll(() => this.page.$eval(selector, shown).catch(() => ""));
  }
}

const test = base.extend<{ firefox: Browser; tab: Tab }>({
  // eslint-disable-next-line no-empty-pattern
  firefox: async ({}, use) => {
    const executablePath =
      process.env.FIREFOX ??
      execSync("command -v firefox-esr || command -v firefox").toString().trim();
    const firefox = await launch({
      browser: "firefox",
      executablePath,
      defaultViewport: { width: 1280, height: 760 },
    });
    await use(firefox);
    await firefox.close();
  },
  tab: async ({ firefox }, use) => {
    const tab = new Tab(await firefox.newPage());
    const faults: unknown[] = [];
    tab.page.on("pageerror", (error) => faults.push(error));
    await tab.open();
    await use(tab);
    expect(faults).toEqual([]);
  },
});

test("a student steps through both problems, and plays", async ({ tab }) => {
  await tab.click("CSP 201312-5");
  await tab.expect(".output").toBe("4\n");
  await tab.type("2 2\nS.\n.T\n");
  await tab.expect(".output").toBe("1\n");
  await tab.click("POJ 3083");
  await tab.click("Working");
  await tab.expect(".narration").toContain("Cell number 1");
  await tab.page.keyboard.press("ArrowRight");
  await tab.expect(".narration").toContain("Cell number 2");
  await tab.type(TWO_MAZES);
  await tab.click("Play");
  await tab.page.select(".maps select", "1");
  await tab.page.focus(".maps select");
  await tab.settled();
  for (const key of ["ArrowUp", "ArrowRight"] as const) await tab.page.keyboard.press(key);
  await tab.expect(".panel").toContain("after 1 move");
  await tab.expect(".maps option:checked").toMatch(/^2/);
  await tab.click("中文");
  await tab.expect(".panel").toContain("已走 1 步");
});

test("paintings in two tabs outlast reloads, with their history", async ({ tab, firefox }) => {
  await tab.click("Empty room");
  await tab.type(ROOM);
  await tab.reload();
  const other = new Tab(await firefox.newPage());
  await other.open();
  await other.paint("Wall", 1);
  await other.reload();
  await tab.paint("Wall", -1);
  await tab.reload();
  await tab.expect("textarea").toContain("#.#...#");
  await other.expect("textarea").toContain("#...#.#");
  await tab.click("Undo");
  await tab.expect("textarea").toBe(ROOM);
});

test("a designer brings a game, drafts its config, and saves it", async ({ tab }) => {
  await tab.bring(
    ...["inn", "shop", "sketch", "square"].map((name) => `examples/village/${name}.tmx`),
  );
  await tab.click("draft one");
  await tab.expect(".verdict").toContain("in 3 maps");
  await tab.expect(".ends").toMatch(/From square.*To shop/);
  await tab.page.evaluate(() => {
    const saved = new Promise((give) => {
      URL.createObjectURL = (blob) => (
        give((blob as Blob).bytes().then((bytes) => [...bytes])),
        "#"
      );
    });
    HTMLAnchorElement.prototype.click = () => undefined;
    Object.assign(window, { saved });
  });
  await tab.click("Save");
  await tab.click("All files");
  const zip = (await tab.page.evaluate("saved")) as number[];
  expect(Object.keys(unzipSync(Uint8Array.from(zip)))).toContain("mazelint.toml");
});

test("a picture is solved over itself, and a link opens", async ({ tab }) => {
  await tab.click("Link");
  const link = await (
    await tab.page.waitForSelector(".notice input")
  )?.evaluate((input) => input.value);
  await tab.bring("examples/worksheet.gif");
  await tab.expect(".verdict").toContain("No trap in 72 reachable cells");
  await tab.page.waitForSelector(".zoom [aria-pressed=true]");
  await tab.page.goto("about:blank");
  await tab.open(new URL(link ?? "").hash);
  await tab.expect(".panel").toContain("without the red key");
});
