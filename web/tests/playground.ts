// The page as a user meets it.

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const inProject = (path: string): string => resolve(import.meta.dirname, "../..", path);
export const PAGE = inProject("build/web/index.html");
export const PROGRAM = inProject("build/release/mazelint");

const objects = ["start", "door=red", "goal"].map(
  (traits, x) =>
    `<object id="${x + 1}" x="${8 * x}" y="0" width="8" height="8"><properties>` +
    `<property name="mazelint" value="${traits}"/></properties></object>`,
);
/** A Tiled level with a door whose key is in another. */
export const KEYLESS_DOOR = `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
<objectgroup>${objects.join("")}</objectgroup></map>`;

export function generated(...args: string[]): string {
  return execFileSync(PROGRAM, ["gen", ...args], { encoding: "utf8", maxBuffer: 1 << 26 });
}

/** A square maze in which one floor cell in `spacing` is one way. */
export function mazeOf(side: number, spacing = Infinity): string {
  let count = 0;
  return generated("maze", "--size", `${side}x${side}`, "--loops", "0.6", "--seed", "1").replaceAll(
    ".",
    () => (++count % spacing === 0 ? "^>v<".charAt((count / spacing) % 4) : "."),
  );
}

export class Playground {
  readonly board: Locator;
  readonly text: Locator;
  readonly verdict: Locator;
  readonly panel: Locator;
  readonly notice: Locator;

  constructor(readonly page: Page) {
    this.board = page.getByRole("application");
    this.text = page.locator("textarea");
    this.verdict = page.locator(".verdict");
    this.panel = page.getByRole("tabpanel");
    this.notice = page.locator(".notice");
  }

  async open(fragment = ""): Promise<void> {
    await this.page.goto(pathToFileURL(PAGE).href + fragment);
    await this.settled();
  }

  async settled(): Promise<void> {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await expect(this.board).toHaveAttribute("aria-busy", "false");
  }

  async click(name: string | RegExp): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).first().click();
    await this.settled();
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }

  /** As a paste or a drop on the page. */
  async bring(how: "paste" | "drop", content: string | number[], name?: string): Promise<void> {
    await this.page.evaluate(
      ({ how, content, name }) => {
        const data = new DataTransfer();
        if (name)
          data.items.add(
            new File([typeof content === "string" ? content : new Uint8Array(content)], name),
          );
        else data.setData("text", String(content));
        const options = {
          bubbles: true,
          cancelable: true,
          clipboardData: data,
          dataTransfer: data,
        };
        document.body.dispatchEvent(
          how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options),
        );
      },
      { how, content, name },
    );
    if (name) await expect(this.page.locator(".source")).toContainText(name);
  }

  async paste(text: string): Promise<void> {
    await this.bring("paste", text);
    await this.settled();
  }

  async openFolder(path: string): Promise<void> {
    await this.page.locator("input[webkitdirectory]").setInputFiles(inProject(path));
    await expect(this.page.locator(".maps")).toBeVisible();
    await this.settled();
  }

  /** The rectangle that the map covers on the screen, as its opaque pixels show it. */
  async drawn(): Promise<{ x: number; y: number; width: number; height: number }> {
    await this.settled();
    return this.board.evaluate((canvas: HTMLCanvasElement) => {
      const { data = [] } =
        canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
      const longestRun = (length: number, pixelAt: (index: number) => number) => {
        let best = { from: 0, length: 0 };
        for (let at = 0, from = 0; at < length; at++) {
          if (data[4 * pixelAt(at) + 3] !== 255) from = at + 1;
          else if (at + 1 - from > best.length) best = { from, length: at + 1 - from };
        }
        return best;
      };
      const across = longestRun(canvas.width, (x) => (canvas.height >> 1) * canvas.width + x);
      const down = longestRun(canvas.height, (y) => y * canvas.width + (canvas.width >> 1));
      const { left, top } = canvas.getBoundingClientRect();
      return {
        x: left + across.from,
        y: top + down.from,
        width: across.length,
        height: down.length,
      };
    });
  }

  /** A way from cells to the screen, for a map of this width that is all in view. */
  async cells(width: number): Promise<(x: number, y: number) => [number, number]> {
    const box = await this.drawn();
    const side = box.width / width;
    return (x, y) => [box.x + (x + 0.5) * side, box.y + (y + 0.5) * side];
  }

  async colorAt([x, y]: [number, number]): Promise<string> {
    await this.settled();
    return this.board.evaluate(
      (canvas: HTMLCanvasElement, at) => {
        const { left, top } = canvas.getBoundingClientRect();
        const pixel = canvas.getContext("2d")?.getImageData(at.x - left, at.y - top, 1, 1).data;
        return Array.from(pixel?.slice(0, 3) ?? [], (part) =>
          part.toString(16).padStart(2, "0"),
        ).join("");
      },
      { x, y },
    );
  }

  async saved(item: string): Promise<Buffer> {
    await this.click("Save");
    const download = this.page.waitForEvent("download");
    await this.click(item);
    return readFileSync(await (await download).path());
  }
}

/** Every test also fails on a script error, and on any request that would leave the machine. */
export const test = base.extend<{ app: Playground }>({
  app: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!/^(file|data|blob):|^http:\/\/127\.0\.0\.1:\d+\/$/.test(request.url()))
        faults.push(request.url());
    });
    const app = new Playground(page);
    await app.open();
    await use(app);
    expect(faults).toEqual([]);
  },
});

export { expect };
