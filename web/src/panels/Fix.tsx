import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { pointOut } from "../board/camera";
import type { Overlay } from "../board/overlay";
import { Choice, Swatch } from "../controls";
import { changeSheet } from "../editing";
import type { EditKinds, Fix as Found } from "../engine/protocol";
import { asked, checked, fittingLook, isCurrent, style, tab, valueOf } from "../state";
import { capitalised, sentence, words } from "../words";
import { reread, work } from "../work/history";
import { Problem } from "./Problem";

const KINDS = ["any", "open", "close"] as const;
const MOST_LISTED = 100;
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

function apply({ sheet, edits = [] }: Found): void {
  const made = edits.map(({ edit }) => edit);
  if (sheet) changeSheet(() => sheet);
  else reread({ edits: [...(work.value.reading.edits ?? []), ...made] });
}

function Edits({ found }: { found: Found }): JSX.Element {
  const t = words.value;
  const { edits, verdict } = found;
  const summary = `${sentence(verdict.word)} ${sentence(verdict.sentence)}`;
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
        {edits.slice(0, MOST_LISTED).map(({ edit, cell, headline }, index) => (
          <button key={index} class="card" onClick={() => pointOut(cell)}>
            <Swatch svg={style.marks[edit.edit]} />
            {capitalised(headline)}
          </button>
        ))}
      </div>
      {edits.length > MOST_LISTED && <p class="quiet">{t.andMore(edits.length - MOST_LISTED)}</p>}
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
