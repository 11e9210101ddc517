// The page as a user meets it.

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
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

export const ROOM = "#######\n#S....#\n#.....#\n#....E#\n#######\n";

export const TWO_MAZES = "2\n3 3\n###\nS.E\n###\n5 3\n#####\nS...E\n#####\n";

export type Contents = Record<string, string | Uint8Array>;

export const contentOf = (path: string): Buffer => readFileSync(inProject(path));

export function writeAll(folder: string, files: Contents): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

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
  readonly mapChoice: Locator;

  private saves = 0;

  constructor(readonly page: Page) {
    this.board = page.getByRole("application");
    this.text = page.locator("textarea");
    this.verdict = page.locator(".verdict");
    this.panel = page.getByRole("tabpanel");
    this.notice = page.locator(".notice");
    this.mapChoice = page.locator(".maps select");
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

  async drop(files: Contents): Promise<void> {
    const listed = Object.entries(files).map(
      ([name, content]) => [name, [...Buffer.from(content)]] as const,
    );
    const before = await this.page.evaluate((all) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of all)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
      return document.body.innerText;
    }, listed);
    await this.page.waitForFunction((text) => document.body.innerText !== text, before);
    await this.settled();
  }

  /** Anywhere on the page, unless it is to replace all of a field's text. */
  async paste(text: string, over?: Locator): Promise<void> {
    await over?.selectText();
    await (over ?? this.page.locator("body")).evaluate((target, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", pasted);
      target.dispatchEvent(
        new ClipboardEvent("paste", { bubbles: true, cancelable: true, clipboardData }),
      );
    }, text);
    await this.settled();
  }

  /** One click with a brush, on a map of this width. */
  async paint(brush: string, width: number, x: number, y: number): Promise<void> {
    await this.page.locator(".tools").getByRole("button", { name: brush, exact: true }).click();
    await this.page.mouse.click(...(await this.cells(width))(x, y));
    await this.settled();
  }

  /** The names under My maps, once all is stored. */
  async myMaps(): Promise<string[]> {
    await this.click("My maps");
    await this.page.waitForTimeout(300);
    const names = await this.page.locator(".shelf .card:not(.removed *) b").allInnerTexts();
    await this.click("Close");
    return names;
  }

  async reopen(name: string): Promise<void> {
    await this.click("My maps");
    await this.page.locator(".shelf .card").getByText(name, { exact: true }).click();
    await expect(this.page.locator(".shelf .card[aria-pressed=true] b")).toHaveText(name);
    await this.settled();
  }

  async reload(): Promise<void> {
    await this.page.waitForFunction(() =>
      dispatchEvent(new Event("beforeunload", { cancelable: true })),
    );
    await this.page.reload();
    await this.settled();
  }

  async bringFolder(path: string): Promise<void> {
    await this.page.locator("input[webkitdirectory]").setInputFiles(inProject(path));
  }

  async openFolder(path: string): Promise<void> {
    await this.bringFolder(path);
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

  async pixelsOf(color: string): Promise<number> {
    await this.settled();
    return this.board.evaluate(
      (canvas: HTMLCanvasElement, wanted) => {
        const pixels = canvas
          .getContext("2d")
          ?.getImageData(0, 0, canvas.width, canvas.height).data;
        const words = new DataView(pixels?.buffer ?? new ArrayBuffer(0));
        let count = 0;
        for (let at = 0; at < words.byteLength; at += 4)
          count += Number(words.getUint32(at) === wanted);
        return count;
      },
      parseInt(`${color}ff`, 16),
    );
  }

  async download(item: string | RegExp): Promise<Contents> {
    await this.click("Save");
    const coming = this.page.waitForEvent("download");
    await this.click(item);
    const download = await coming;
    const [name, content] = [download.suggestedFilename(), readFileSync(await download.path())];
    return name.endsWith(".zip") ? unzipSync(content) : { [name]: content };
  }

  async saved(item: string | RegExp): Promise<Buffer> {
    return Buffer.from(Object.values(await this.download(item))[0] ?? "");
  }

  /** Saves the files, and runs the command that the page gives for them. Both must agree. */
  async expectProgramAgrees(
    item: string | RegExp = /^(The map|All files \(ZIP\))$/,
  ): Promise<Contents> {
    const files = await this.download(item);
    const cwd = writeAll(base.info().outputPath(`saved-${++this.saves}`), files);
    const command = await this.notice.getByRole("textbox").inputValue();
    const { stdout } = spawnSync("sh", ["-c", `"$0" ${command.replace("mazelint", "")}`, PROGRAM], {
      cwd,
      encoding: "utf8",
    });
    const [, word = "no verdict", counts = ""] =
      [...stdout.matchAll(/: (clean|traps|unsolvable|broken)[^:]*: (.*)$/gm)].at(-1) ?? [];
    await expect(this.verdict).toContainText(word, { ignoreCase: true });
    await expect(this.verdict).toContainText(counts, { ignoreCase: true });
    await this.click("Dismiss");
    return files;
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
