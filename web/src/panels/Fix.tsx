import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { changeSheet } from "../actions/painting";
import { pointOut } from "../board/camera";
import type { Overlay } from "../board/overlay";
import { Choice, Paged, Swatch } from "../controls";
import type { EditKinds, Fix as Found } from "../engine/protocol";
import { commit, reread, work } from "../keep/shelf";
import { asked, style, valueOf } from "../results/engines";
import { checked, chosen, fittingLook, isCurrent } from "../results/look";
import { tab } from "../tabs";
import { capitalised, sentence, sentences, words } from "../words";
import { Problem } from "./Problem";

const KINDS = ["any", "open", "close"] as const;

const EDGES = { right: 1, down: 2 } as const;

const kinds = signal<EditKinds>("any");
const reply = asked("fix", () =>
  tab.value === "fix" && isCurrent.value && checked.value ? { edits: kinds.value } : undefined,
);

export const fixOverlay = computed<Overlay>(() => ({
  shades: fittingLook.value?.shades,
  marks: (valueOf(reply.value)?.edits ?? []).map(({ edit: { edit, side }, cell }) => ({
    name: edit,
    cell,
    side: side ? EDGES[side] : undefined,
  })),
}));

function apply({ file, sheet, edits = [] }: Found): void {
  const { files, reading } = work.value;
  const made = edits.map(({ edit }) => edit);
  if (file)
    commit({
      files: new Map(files).set(chosen.value.file, Uint8Array.from(file)),
      reading: { ...reading, ...(chosen.value.format === "csp" && { ifAmbiguous: "csp" }) },
    });
  else if (sheet) changeSheet(() => sheet);
  else reread({ edits: [...(reading.edits ?? []), ...made] });
}

function Edits({ found }: { found: Found }): JSX.Element {
  const t = words.value;
  const { edits, verdict } = found;
  const summary = sentences(sentence(verdict.word), sentence(verdict.sentence));
  if (!edits?.length) return <p class={`callout ${found.isClean ? "good" : "bad"}`}>{summary}</p>;
  return (
    <>
      <p class="callout">{summary}</p>
      <button
        class="primary"
        onClick={({ currentTarget }) => {
          currentTarget.closest<HTMLElement>(".panel")?.focus();
          apply(found);
        }}
      >
        {t.apply(edits.length)}
      </button>
      <div class="cards">
        <Paged
          items={edits}
          each={({ edit, cell, headline }, index) => (
            <button key={index} class="card" onClick={() => pointOut(cell)}>
              <Swatch svg={style.marks[edit.edit]} />
              {capitalised(headline)}
            </button>
          )}
        />
      </div>
    </>
  );
}

export function Fix(): JSX.Element {
  const t = words.value;
  const found = valueOf(reply.value);
  return (
    <>
      <Choice
        label={t.editKinds}
        value={kinds.value}
        options={KINDS.map((each) => [each, t.kinds[each]])}
        onChange={(each) => (kinds.value = each)}
      />
      {reply.value?.fault && <Problem fault={reply.value.fault} />}
      {found && <Edits found={found} />}
    </>
  );
}
