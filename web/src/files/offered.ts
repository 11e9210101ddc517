// Files and folders, chosen, pasted, dropped or zipped, before any is read.

import { unzipSync } from "fflate";
import { projectAmong } from "./paths";

export const MOST_MEGABYTES = 64;
export const MOST_FILES = 20_000;
/** A folder may hold so many times what is taken from it. */
const SLACK = 4;

export type Offered = [path: string, file: Blob][];

export class TooMuch extends Error {}

export function chosenFiles(files: FileList): Offered {
  return [...files].map((file) => [file.webkitRelativePath || file.name, file]);
}

/** Chromium cannot list a dropped entry for a page on disk, and other browsers have no handles. */
type Dropped = FileSystemEntry | FileSystemHandle;
type HandleItem = DataTransferItem & {
  getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>;
};

async function* inside(folder: Dropped): AsyncGenerator<Dropped> {
  if ("kind" in folder) {
    yield* (folder as FileSystemDirectoryHandle).values();
    return;
  }
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (some.length === 0) return;
    yield* some;
  }
}

/** None for a folder. */
async function fileOf(each: Dropped): Promise<File | undefined> {
  if ("kind" in each) return each instanceof FileSystemFileHandle ? each.getFile() : undefined;
  return each.isFile ? new Promise((each as FileSystemFileEntry).file.bind(each)) : undefined;
}

export async function droppedFiles(transfer: DataTransfer): Promise<Offered> {
  const items: HandleItem[] = [...transfer.items];
  if (!items.some((item) => item.webkitGetAsEntry()?.isDirectory))
    return chosenFiles(transfer.files);
  const tops = await Promise.all(
    items.map(async (item) => item.getAsFileSystemHandle?.() ?? item.webkitGetAsEntry()),
  );
  const found = tops.flatMap((each): [string, Dropped][] => (each ? [[each.name, each]] : []));
  const offered: Offered = [];
  let project: string | undefined;
  // The list grows as folders are opened, so a project shows itself before its graphics are listed.
  for (const [path, each] of found) {
    if (
      project !== undefined &&
      /^(graphics|sound|build|tools|test)\//.test(path.slice(project.length))
    )
      continue;
    if (found.length > SLACK * MOST_FILES) throw new TooMuch();
    const file = await fileOf(each);
    if (file) offered.push([path, file]);
    else if (!each.name.startsWith("."))
      for await (const inner of inside(each)) {
        found.push([`${path}/${inner.name}`, inner]);
        project ??= projectAmong([`${path}/${inner.name}`]);
      }
  }
  return offered;
}

/** A ZIP file stands for what it holds. */
export async function unzipped(offered: Offered): Promise<Offered> {
  const [path = "", archive] = offered[0] ?? [];
  if (!archive || offered.length > 1 || !/\.zip$/i.test(path)) return offered;
  const room = { bytes: SLACK * MOST_MEGABYTES * 2 ** 20, files: SLACK * MOST_FILES };
  if (archive.size > room.bytes) throw new TooMuch();
  const files = unzipSync(new Uint8Array(await archive.arrayBuffer()), {
    filter: ({ name, originalSize }) => {
      if ((room.bytes -= originalSize) < 0 || --room.files < 0) throw new TooMuch();
      return !name.endsWith("/");
    },
  });
  return Object.entries(files).map(([name, content]) => [
    name.replaceAll("\\", "/").replace(/^(\.\/)+/, ""),
    new Blob([content]),
  ]);
}
