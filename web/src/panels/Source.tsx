// One of the work's files, to read and to edit.

import { createRef, type JSX, type TargetedClipboardEvent, type TargetedEvent } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { replaceText } from "../actions/opening";
import { wantedEnd } from "../actions/painting";
import { Choice, Picture } from "../controls";
import { encode } from "../files/bytes";
import { commit, work } from "../keep/shelf";
import { chosen, fault, isCurrent, isWorld } from "../results/look";
import { maps } from "../results/survey";
import { words } from "../words";
import { withFile } from "../work/changes";
import { area, chosenName, fileAt, MOST_SHOWN_BYTES, shownName, shownText, splitAt } from "./texts";

const TYPING_PAUSE_MS = 1000;

let typing = { group: {}, at: 0 };

function onInput({
  currentTarget: { value },
  timeStamp,
}: TargetedEvent<HTMLTextAreaElement>): void {
  typing = { group: timeStamp - typing.at < TYPING_PAUSE_MS ? typing.group : {}, at: timeStamp };
  commit(withFile(work.value, chosen.value, shownName.value, encode(value)), typing.group);
}

function onPaste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
  const { selectionStart, selectionEnd, value } = event.currentTarget;
  const text = event.clipboardData?.getData("text");
  const isWhole = selectionEnd - selectionStart === value.length;
  if (!text || !isWhole || isWorld.value || shownName.value !== chosen.value.file) return;
  event.preventDefault();
  replaceText(text);
}

function Editor({ text }: { text: string }): JSX.Element {
  const faults =
    isCurrent.value && !wantedEnd.value ? [fault.value, ...maps.value.map((map) => map.fault)] : [];
  const problem = faults.find(
    (each) =>
      each?.line && each.code !== "ambiguous-format" && fileAt(each.file) === shownName.value,
  );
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
  const name = shownName.value;
  const content = files.get(name);
  const text = shownText(name);
  const reason =
    (content?.length ?? 0) > MOST_SHOWN_BYTES
      ? t.tooLongToShow(MOST_SHOWN_BYTES / 1000)
      : t.notText;
  return (
    <>
      {files.size > 1 ? (
        <Choice
          label={t.file}
          value={name}
          options={[...files.keys()].sort().map((each) => [each, each])}
          onChange={(each) => (chosenName.value = each)}
        />
      ) : (
        <h2 class="file-name">{name}</h2>
      )}
      {text === undefined ? (
        <Picture content={content} name={name} otherwise={reason} />
      ) : (
        <Editor text={text} />
      )}
    </>
  );
}
