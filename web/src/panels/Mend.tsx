import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { pointOut } from "../board/camera";
import type { Overlay } from "../board/overlay";
import { Choice, Swatch } from "../controls";
import { changeSheet } from "../editing";
import type { EditKinds, Mend as Repair } from "../engine/protocol";
import { asked, cellAt, checked, fittingLook, isCurrent, style, tab, valueOf } from "../state";
import { words } from "../words";
import { placeOf } from "../words/places";
import { reread, work } from "../work/history";
import { Problem } from "./Problem";

const KINDS = ["any", "open", "close"] as const;
const MOST_LISTED = 100;
const EDGES = { right: 1, down: 2 } as const;

const kinds = signal<EditKinds>("any");
const reply = asked("mend", () =>
  tab.value === "mend" && isCurrent.value && checked.value ? { edits: kinds.value } : undefined,
);

export const mendOverlay = computed<Overlay>(() => ({
  shades: fittingLook.value?.shades,
  marks: (valueOf(reply.value)?.edits ?? []).map(({ edit, spot, side }) => ({
    name: edit,
    spot,
    side: side ? EDGES[side] : undefined,
  })),
}));

function apply({ sheet, edits }: Repair): void {
  const made = edits.map(({ edit, cell: [x, y], side }) => ({
    edit,
    cell: [x, y] as [number, number],
    side,
  }));
  if (sheet) changeSheet(() => sheet);
  else reread({ edits: [...(work.value.reading.edits ?? []), ...made] });
}

function Edits({ repair }: { repair: Repair }): JSX.Element {
  const t = words.value;
  const { edits, fix } = repair;
  if (!fix.edits)
    return <p class="callout bad">{fix.minimal ? t.noRepairExists : t.noRepairFound}</p>;
  if (edits.length === 0) return <p class="callout good">{t.nothingToMend}</p>;
  return (
    <>
      <p class="callout">{t.repair(edits.length, fix.minimal ? null : fix.lower_bound)}</p>
      <button
        class="primary"
        onClick={({ currentTarget }) => {
          currentTarget.closest<HTMLElement>(".panel")?.focus();
          apply(repair);
        }}
      >
        {t.apply(edits.length)}
      </button>
      <div class="cards">
        {edits.slice(0, MOST_LISTED).map(({ edit, spot, side }, index) => (
          <button key={index} class="card" onClick={() => pointOut(spot)}>
            <Swatch svg={style.marks[edit]} />
            {t.edit(edit, placeOf(cellAt(spot)), side)}
          </button>
        ))}
      </div>
      {edits.length > MOST_LISTED && <p class="quiet">{t.andMore(edits.length - MOST_LISTED)}</p>}
    </>
  );
}

export function Mend(): JSX.Element {
  const t = words.value;
  const repair = valueOf(reply.value);
  return (
    <>
      <Choice
        label={t.editKinds}
        value={kinds.value}
        options={KINDS.map((each) => [each, t.kinds[each]])}
        onChange={(each) => (kinds.value = each)}
      />
      {reply.value?.fault && <Problem fault={reply.value.fault} />}
      {repair && <Edits repair={repair} />}
    </>
  );
}
