// The three ways out, and what a judge would want for them.

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Line } from "../board/overlay";
import { Check } from "../controls";
import type { WalkName } from "../engine/protocol";
import { style } from "../results/engines";
import { fittingLook, look } from "../results/look";
import { words } from "../words";

const WALKS = ["shortest", "left", "right"] as const;
export const HUGS = { shortest: 0, left: -0.25, right: 0.25 };

const hiddenWalks = signal<readonly WalkName[]>([]);

export const walkLines = computed(() =>
  WALKS.filter((name) => !hiddenWalks.value.includes(name)).map((name): Line => ({
    ...style.lines[name],
    cells: fittingLook.value?.walks?.[name]?.line ?? [],
    hug: HUGS[name],
  })),
);

function LineSample({ name }: { name: WalkName }): JSX.Element {
  const { color, width, dash } = style.lines[name];
  return (
    <svg class="line-sample" viewBox="0 0 1 0.4" aria-hidden="true">
      <path d="M.08 .2H.95" stroke={color} stroke-width={width} stroke-dasharray={dash.join(" ")} />
    </svg>
  );
}

export function Walks(): JSX.Element {
  const t = words.value;
  return (
    <section>
      <h2>{t.walks}</h2>
      {look.value?.areWalksInDoubt && <p class="quiet">{t.walksInDoubt}</p>}
      {WALKS.map((name) => (
        <Check
          key={name}
          checked={!hiddenWalks.value.includes(name)}
          onChange={(isShown) =>
            (hiddenWalks.value = isShown
              ? hiddenWalks.value.filter((each) => each !== name)
              : [...hiddenWalks.value, name])
          }
        >
          <LineSample name={name} />
          {t.walkNames[name]} <b class="figure">{t.walkResult(look.value?.walks?.[name])}</b>
        </Check>
      ))}
    </section>
  );
}

export function Judge(): JSX.Element | null {
  const output = look.value?.judge;
  if (!output) return null;
  return (
    <section>
      <h2>{words.value.judge}</h2>
      <pre class="output" tabIndex={0} aria-label={words.value.judge}>
        {output}
      </pre>
      {look.value?.format === "poj" && <p class="quiet">{words.value.pojNumbers}</p>}
    </section>
  );
}
