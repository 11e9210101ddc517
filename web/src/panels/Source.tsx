// The text of the work's files.

import { computed, effect, signal } from "@preact/signals";
import { createRef, type JSX, type TargetedClipboardEvent, type TargetedEvent } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Choice } from "../controls";
import { open, wantedEnd } from "../editing";
import type { Place } from "../engine/protocol";
import { fault, isCurrent, look } from "../state";
import { words } from "../words";
import { commit, encode, textWork, work } from "../work/history";

const MOST_SHOWN_BYTES = 400_000;
const TYPING_PAUSE_MS = 1000;

const area = createRef<HTMLTextAreaElement>();
const chosenName = signal<string>();
const mapName = computed(() => look.value?.file);
effect(() => {
  chosenName.value = mapName.value;
});

const name = computed(() => {
  const { files } = work.value;
  return (
    [chosenName.value, mapName.value, ...files.keys()].find(
      (each) => each !== undefined && files.has(each),
    ) ?? ""
  );
});

/** The work's name for a file that the engine reached by a relative path. */
function nameOf(path = ""): string | undefined {
  const plain = new URL(
    path.split("/").map(encodeURIComponent).join("/"),
    "file:///",
  ).pathname.slice(1);
  return [path, decodeURIComponent(plain)].find((each) => work.value.files.has(each));
}

/** None for a file that is no text. */
function shownText(file: string): string | undefined {
  const content = work.value.files.get(file);
  if (!content || content.length > MOST_SHOWN_BYTES) return undefined;
  try {
    const { encoding = "" } = file === mapName.value ? work.value.reading : {};
    const text = new TextDecoder(encoding || "utf-8", { fatal: true }).decode(content);
    // eslint-disable-next-line no-control-regex
    return /[\0-\x08]/.test(text) ? undefined : text.replace(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}

/** The text before a place, the character there, and the rest. */
export function splitAt({ file, line, column }: Place): [string, string, string] | undefined {
  const text = shownText(nameOf(file) ?? "");
  if (text === undefined || !line) return undefined;
  const lines = text.split("\n");
  const own = Array.from(lines[line - 1] ?? "");
  const before = [...lines.slice(0, line - 1), own.slice(0, (column ?? 1) - 1).join("")].join("\n");
  const there = own[(column ?? 1) - 1] ?? "";
  return [before, there, text.slice(before.length + there.length)];
}

export function showInText(place: Place): void {
  const [before = "", there = ""] = splitAt(place) ?? [];
  chosenName.value = nameOf(place.file);
  requestAnimationFrame(() => {
    area.current?.setSelectionRange(before.length, before.length);
    area.current?.focus();
    area.current?.setSelectionRange(before.length, before.length + there.length);
  });
}

let typing = { group: {}, at: 0 };

function onInput({
  currentTarget: { value },
  timeStamp,
}: TargetedEvent<HTMLTextAreaElement>): void {
  const { files, reading } = work.value;
  typing = { group: timeStamp - typing.at < TYPING_PAUSE_MS ? typing.group : {}, at: timeStamp };
  const kept = { ...reading };
  if (name.value === mapName.value) delete kept.encoding;
  // Edits were for the text as it was, and a text of one character is the beginning of another map.
  delete kept.edits;
  const isFresh = value.length <= 1 && files.size === 1;
  commit(
    { files: new Map([...files, [name.value, encode(value)]]), reading: isFresh ? {} : kept },
    typing.group,
  );
}

function onPaste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
  const { selectionStart, selectionEnd, value } = event.currentTarget;
  const text = event.clipboardData?.getData("text");
  if (!text || work.value.files.size > 1 || selectionEnd - selectionStart < value.length) return;
  event.preventDefault();
  open(textWork("map.txt", text));
}

function Picture({ content }: { content: Uint8Array<ArrayBuffer> }): JSX.Element {
  const url = useMemo(() => URL.createObjectURL(new Blob([content])), [content]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img class="original" src={url} alt={name.value} />;
}

function Editor({ text }: { text: string }): JSX.Element {
  const problem =
    isCurrent.value && !wantedEnd.value && nameOf(fault.value?.file) === name.value
      ? fault.value
      : undefined;
  const [before, there, after] = (problem && splitAt(problem)) ?? [];
  const marks = useMemo(createRef<HTMLPreElement>, []);
  const follow = (): void =>
    marks.current?.scrollTo(area.current?.scrollLeft ?? 0, area.current?.scrollTop ?? 0);
  useEffect(follow);
  return (
    <div class="editor">
      {before !== undefined && (
        <pre ref={marks} aria-hidden="true">
          {before}
          <mark>{there === "" ? " " : there}</mark>
          {after}
        </pre>
      )}
      <textarea
        ref={area}
        aria-label={words.value.mapText}
        aria-invalid={before !== undefined}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={onInput}
        onPaste={onPaste}
        onScroll={follow}
      />
    </div>
  );
}

export function Source(): JSX.Element {
  const t = words.value;
  const { files } = work.value;
  const content = files.get(name.value);
  const text = shownText(name.value);
  const isPicture = /\.(png|jpe?g|gif|bmp)$/i.test(name.value) && look.value?.parts;
  return (
    <>
      {files.size > 1 ? (
        <Choice
          label={t.file}
          value={name.value}
          options={[...files.keys()].sort().map((each) => [each, each])}
          onChange={(each) => (chosenName.value = each)}
        />
      ) : (
        <h2 class="file-name">{name.value}</h2>
      )}
      {text !== undefined && <Editor text={text} />}
      {text === undefined &&
        (isPicture && content ? <Picture content={content} /> : <p class="quiet">{t.notText}</p>)}
    </>
  );
}
