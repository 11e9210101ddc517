import type { JSX } from "preact";
import { pointOut } from "../board/camera";
import type { Remark } from "../engine/protocol";
import { addressOf } from "../state";
import { sentence, words } from "../words";
import { written } from "../words/addresses";

const MOST_REMARKS = 30;

interface Props<Each> {
  title: string;
  remarks: Each[];
  /** What goes under a remark. */
  more?: (remark: Each) => JSX.Element;
}

export function Remarks<Each extends Remark>({
  title,
  remarks,
  more,
}: Props<Each>): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class="remarks">
        {remarks.slice(0, MOST_REMARKS).map((remark, index) => {
          const { cell, file, line } = remark;
          return (
            <li key={index}>
              {sentence(remark.message)}{" "}
              {file && <span class="quiet">{words.value.place(file, line ?? 0, 0)}</span>}
              {cell !== undefined && (
                <button class="link" onClick={() => pointOut(cell)}>
                  {words.value.show(written(addressOf(cell)))}
                </button>
              )}
              {more?.(remark)}
            </li>
          );
        })}
        {remarks.length > MOST_REMARKS && (
          <li>{words.value.andMore(remarks.length - MOST_REMARKS)}</li>
        )}
      </ul>
    </section>
  );
}
