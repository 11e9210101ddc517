// How long a stroke takes to show its result: web/run-tests --project=benchmark --workers=1

import { mazeOf, test } from "./playground";

const SIDE = 100;
const STROKES = 200;

const MAPS = {
  "open room": `S${".".repeat(SIDE - 1)}\n${`${".".repeat(SIDE)}\n`.repeat(SIDE - 2)}${".".repeat(SIDE - 1)}E\n`,
  "maze with loops": mazeOf(SIDE + 1),
  "maze with one-way tiles": mazeOf(SIDE + 1, 59),
};

for (const [name, map] of Object.entries(MAPS)) {
  test(name, async ({ app, page }) => {
    await app.paste(map);
    await app.click("Wall");
    const rows = map.trimEnd().split("\n");
    const cell = await app.cells(rows.length);
    const floor = rows.flatMap((row, y) =>
      Array.from(row).flatMap((glyph, x) => (glyph === "." ? [cell(x, y)] : [])),
    );
    const times: number[] = [];
    await page.exposeFunction("record", (time: number) => times.push(time));
    // From the browser's own time of the event to the end of the first frame that has its result.
    await app.board.evaluate((canvas) => {
      canvas.addEventListener("pointerdown", ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
          if (canvas.ariaBusy === "true") return;
          observer.disconnect();
          const { record } = window as unknown as Record<"record", (time: number) => void>;
          setTimeout(() => record(performance.now() - timeStamp));
        });
        observer.observe(canvas, { attributeFilter: ["aria-busy"] });
      });
    });
    for (let stroke = 0; stroke < STROKES; stroke++) {
      await page.mouse.click(...(floor[(stroke * 997 + 13) % floor.length] ?? [0, 0]));
      await app.settled();
      await page.keyboard.press("Control+z");
      await app.settled();
    }
    const at = (share: number) =>
      times.toSorted((a, b) => a - b)[Math.floor(share * times.length)]?.toFixed(0);
    console.log(
      `${name}: ${times.length} strokes; median ${at(0.5)} ms, nine in ten within ${at(0.9)} ms`,
    );
  });
}
