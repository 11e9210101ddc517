import { urlOf } from "./board/images";
import type { Outcome } from "./engine/protocol";
import { engine, look, notice, sheet } from "./state";
import { describe, words } from "./words";
import { work } from "./work/history";
import { fragmentOf } from "./work/link";
import { configOf, textOf } from "./work/sheet";

function download(name: string, content: BlobPart): void {
  const anchor = document.createElement("a");
  anchor.download = name;
  anchor.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

const stem = (): string => (look.value?.file ?? "map").replace(/.*\//, "").replace(/\.[^.]*$/, "");

function unlessFault<T>(reply: Outcome<T>, use: (value: T) => void): void {
  if (!reply.fault) use(reply.value);
  else notice.value = { text: describe(reply.fault) };
}

export function saveText(): void {
  if (!sheet.value) return;
  const { format, named } = sheet.value;
  download(stem() + (format === "csp" || format === "poj" ? ".in" : ".txt"), textOf(sheet.value));
  if (Object.keys(named).length > 0) notice.value = { text: words.value.needsConfig };
}

export function saveConfig(): void {
  if (sheet.value) download("mazelint.toml", configOf(sheet.value));
}

/** The browser paints it, since only the browser has fonts. */
async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  // Without their `set` elements the runners stay hidden, as they must in a still picture.
  image.src = urlOf(svg.replaceAll(/<set [^>]*>/g, ""));
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

export async function savePicture(
  analysis: "check" | "solve",
  format: "svg" | "png",
): Promise<void> {
  const name = `${stem()}-${analysis}.${format}`;
  unlessFault(await engine.ask("picture", { analysis }, work.value), (svg) => {
    (format === "png" ? pngOf(svg) : Promise.resolve(svg)).then(
      (content) => {
        download(name, content);
      },
      () => (notice.value = { text: words.value.cannotPaint }),
    );
  });
}

export async function saveJson(analysis: "check" | "solve" | "fix"): Promise<void> {
  const name = `${stem()}-${analysis}.json`;
  unlessFault(await engine.ask("json", { analysis }, work.value), (lines) => {
    download(name, lines);
  });
}

export async function shareLink(): Promise<void> {
  const fragment = await fragmentOf(work.value);
  if (!fragment) {
    notice.value = { text: words.value.tooLargeForLink };
    return;
  }
  const link = new URL(fragment, location.href).href;
  notice.value = { text: words.value.linkMade, link };
}
