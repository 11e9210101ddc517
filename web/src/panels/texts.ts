// The work's files as text, and the places in them.

import { computed, effect, signal } from "@preact/signals";
import { createRef } from "preact";
import type { Place } from "../engine/protocol";
import { decoded } from "../files/bytes";
import { plainPath } from "../files/paths";
import { work } from "../keep/shelf";
import { chosen, part } from "../results/look";

export const MOST_SHOWN_BYTES = 400_000;

export const area = createRef<HTMLTextAreaElement>();
export const chosenName = signal<string>();

/** The work's name for a file that the engine reached by a relative path. */
export function fileAt(path = ""): string | undefined {
  return [path, plainPath(path)].find((each) => work.value.files.has(each));
}

const mapName = computed(() => part.value?.file ?? chosen.value.file);
effect(() => {
  chosenName.value = mapName.value;
});

export const shownName = computed(
  () =>
    fileAt(chosenName.value) ?? fileAt(chosen.value.file) ?? [...work.value.files.keys()][0] ?? "",
);

/** None for a file that is too long, or is no text. */
export function shownText(file: string): string | undefined {
  const { files, reading } = work.value;
  const content = files.get(file);
  if (!content || content.length > MOST_SHOWN_BYTES) return undefined;
  return decoded(content, file === chosen.value.file ? reading.encoding : "")?.replace(
    /\r\n?/g,
    "\n",
  );
}

/** The text before a place, the character there, and the rest. */
export function splitAt({ file, line, column }: Place): [string, string, string] | undefined {
  const text = shownText(fileAt(file) ?? "");
  if (text === undefined || !line) return undefined;
  const lines = text.split("\n");
  const own = Array.from(lines[line - 1] ?? "");
  const before = [...lines.slice(0, line - 1), own.slice(0, (column ?? 1) - 1).join("")].join("\n");
  const there = own[(column ?? 1) - 1] ?? "";
  return [before, there, text.slice(before.length + there.length)];
}

export function showInText(place: Place): void {
  const [before = "", there = ""] = splitAt(place) ?? [];
  chosenName.value = fileAt(place.file);
  requestAnimationFrame(() => {
    area.current?.setSelectionRange(before.length, before.length);
    area.current?.focus();
    area.current?.setSelectionRange(before.length, before.length + there.length);
  });
}
