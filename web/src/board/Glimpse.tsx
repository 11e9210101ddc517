// The two ends of a warp side by side, since the board can show only one map.

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { CellIndex } from "../engine/protocol";
import { addressOf, fittingLook, partOf, sheet } from "../results/look";
import { words } from "../words";
import { written } from "../words/addresses";
import { pointOut } from "./camera";
import { keepDrawn } from "./scene";

const SIZE = { width: 126, height: 90 };
const SIDE = 18;

function Glimpse({ cell, label }: { cell: CellIndex; label: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const part = computed(() => partOf(cell));
    const camera = computed(() => {
      const stride = sheet.value?.width ?? 1;
      const [x, y] = [cell % stride, Math.floor(cell / stride) - (part.value?.top ?? 0)];
      return {
        side: SIDE,
        x: SIZE.width / 2 - (x + 0.5) * SIDE,
        y: SIZE.height / 2 - (y + 0.5) * SIDE,
      };
    });
    const overlay = computed(() => ({ shades: fittingLook.value?.shades }));
    return canvas.current
      ? keepDrawn(canvas.current, {
          part,
          camera,
          overlay,
          cursor: signal(cell),
          viewport: signal(SIZE),
        })
      : undefined;
  }, [cell]);
  return (
    <button class="glimpse" onClick={() => pointOut(cell)}>
      <canvas ref={canvas} style={SIZE} />
      {label}
    </button>
  );
}

export function BothEnds({ ends: [from, to] }: { ends: [CellIndex, CellIndex] }): JSX.Element {
  const t = words.value;
  return (
    <div class="ends">
      <Glimpse cell={from} label={t.fromEnd(written(addressOf(from)))} />
      <Glimpse cell={to} label={t.toEnd(written(addressOf(to)))} />
    </div>
  );
}
