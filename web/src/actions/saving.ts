// What the user takes away. Files are read back as the program would read them, before they go.

import { zipSync } from "fflate";
import { urlOf } from "../board/images";
import type { Look, Outcome } from "../engine/protocol";
import { CONFIG_NAME, nameOf, stemOf } from "../files/paths";
import { fragmentOf } from "../keep/link";
import { work } from "../keep/shelf";
import { tell } from "../notices";
import { engine, valueOf } from "../results/engines";
import { chosen, isWorld, part, sheet } from "../results/look";
import { describe } from "../words";
import { titleOf } from "../work/arrivals";
import { bundlesOf, commandFor, outcomeOf } from "../work/bundles";
import { configPath, copyOf, withSheet } from "../work/changes";
import type { Work } from "../work/schema";

function download(name: string, content: BlobPart): void {
  const anchor = document.createElement("a");
  anchor.download = name;
  anchor.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

const stem = (): string => stemOf(isWorld.value ? titleOf(work.value) : chosen.value.file) || "map";

function unlessFault<T>(reply: Outcome<T>, use: (value: T) => void): void {
  if (!reply.fault) use(reply.value);
  else tell({ text: () => describe(reply.fault) });
}

const lookAt = async (each: Work): Promise<Look | undefined> =>
  valueOf(await engine.ask("look", { wantsSheet: false }, each));

/** The settings that go into a config bear on the other maps too. */
async function othersIn(each: Work, shown: Look): Promise<string> {
  const { maps = [] } = valueOf(await engine.ask("survey", {}, each)) ?? {};
  return maps.flatMap(({ file, conclusion }) => (file === shown.file ? [] : [conclusion])).join();
}

async function agrees(about: Work, wanted: Look, bundle: Work, got: Look): Promise<boolean> {
  if (outcomeOf(got) !== outcomeOf(wanted)) return false;
  if (got.mapFiles.length < 2 || about.reading.world) return true;
  return (await othersIn(about, wanted)) === (await othersIn(bundle, got));
}

const ownBundles = (): Work[] => bundlesOf(work.value, chosen.value, part.value?.source?.level);

function textBundles(): Work[] {
  if (!sheet.value || isWorld.value) return [];
  if (!sheet.value.isPartial)
    return bundlesOf(withSheet(work.value, chosen.value, sheet.value), chosen.value);
  const copy = copyOf(work.value, chosen.value, sheet.value, part.value?.source?.level ?? null);
  return bundlesOf(copy, { file: copy.reading.file ?? "" });
}

/**
 * Saves the first bundle that has the verdict of the work. If none has, the user is asked; but a
 * map with an error has no verdict to keep.
 */
async function saveFaithful(bundlesNow: () => Work[], save: (bundle: Work) => void): Promise<void> {
  const about = work.value;
  let bundles: Work[];
  try {
    bundles = bundlesNow();
  } catch {
    bundles = [{ files: about.files, reading: {} }];
  }
  const wanted = await lookAt(about);
  for (const bundle of wanted?.checked ? bundles : []) {
    const got = await lookAt(bundle);
    if (!wanted || !got || !(await agrees(about, wanted, bundle, got))) continue;
    save(bundle);
    tell({ text: (t) => t.saved, toCopy: commandFor(bundle, got) });
    return;
  }
  const saveFirst = (): void => save(bundles[0] ?? about);
  if (!wanted?.checked) saveFirst();
  else
    tell({
      text: (t) => t.wouldDiffer(about.reading.edits?.length ?? 0),
      actions: [[(t) => t.saveAnyway, saveFirst]],
    });
}

/** Several files go into one ZIP file, so that a map is never parted from its legend. */
function saveAll(bundle: Work): void {
  const [[path, content] = ["", ""]] = bundle.files;
  if (bundle.files.size === 1) download(nameOf(path), content);
  else download(`${stemOf(titleOf(bundle))}.zip`, zipSync(Object.fromEntries(bundle.files)));
}

export function saveFiles(): Promise<void> {
  const isText = sheet.value?.isPartial !== true;
  const { starts = [], goals = [] } = work.value.reading;
  // In a text, ends that were clicked are better written as glyphs than as rules.
  const textFirst = isText && starts.length + goals.length > 0;
  const isLevel = ["tiled", "ldtk"].includes(chosen.value.format ?? "");
  return saveFaithful(
    () =>
      textFirst
        ? [...textBundles(), ...ownBundles()]
        : [...ownBundles(), ...(isLevel ? [] : textBundles())],
    saveAll,
  );
}

export const saveAsText = (): Promise<void> => saveFaithful(textBundles, saveAll);

export function saveConfig(): Promise<void> {
  const path = configPath(work.value, chosen.value);
  return saveFaithful(ownBundles, ({ files }) => download(CONFIG_NAME, files.get(path) ?? ""));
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
      (content) => download(name, content),
      () => tell({ text: (t) => t.cannotPaint }),
    );
  });
}

export async function saveJson(analysis: "check" | "solve" | "fix"): Promise<void> {
  const name = `${stem()}-${analysis}.json`;
  unlessFault(await engine.ask("json", { analysis }, work.value), (lines) => download(name, lines));
}

export async function shareLink(): Promise<void> {
  const { files, reading, sheet } = work.value;
  const fragment = await fragmentOf({
    files,
    reading: sheet ? { ...reading, format: sheet.format } : reading,
  });
  if (fragment) tell({ text: (t) => t.linkMade, toCopy: new URL(fragment, location.href).href });
  else tell({ text: (t) => t.tooLargeForLink });
}
