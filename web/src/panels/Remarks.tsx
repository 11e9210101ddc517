import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { pointOut } from "../board/camera";
import { BothEnds } from "../board/Glimpse";
import { Paged } from "../controls";
import type { Remark } from "../engine/protocol";
import { addressOf } from "../results/look";
import { sentence, words } from "../words";
import { written } from "../words/addresses";
import { PlaceLink } from "./Problem";

/** The message, and the ways to what it is about. */
export function RemarkText({ remark }: { remark: Remark }): JSX.Element {
  const { message, cell, ends, file } = remark;
  const wasShown = useSignal(false);
  const show = (at: number): void => {
    pointOut(at);
    wasShown.value = true;
  };
  return (
    <>
      <p>{sentence(message)}</p>
      {file && <PlaceLink place={remark} isBrief />}
      {cell !== undefined && (
        <button class="link" onClick={() => show(cell)}>
          {words.value.show(written(addressOf(cell)))}
        </button>
      )}
      {ends && wasShown.value && <BothEnds ends={ends} />}
    </>
  );
}

export function Remarks({
  title,
  remarks,
}: {
  title: string;
  remarks: Remark[];
}): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <div class="remarks">
        <Paged
          items={remarks}
          each={(remark, index) => (
            <div key={index}>
              <RemarkText remark={remark} />
            </div>
          )}
        />
      </div>
    </section>
  );
}
