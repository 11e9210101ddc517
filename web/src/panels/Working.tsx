import { computed, effect, signal } from "@preact/signals";
import { createRef, type JSX } from "preact";
import { approach } from "../board/camera";
import type { Overlay } from "../board/overlay";
import { IconButton } from "../controls";
import { asked, valueOf } from "../results/engines";
import { checked, isCurrent, look } from "../results/look";
import { tab } from "../tabs";
import { words } from "../words";
import { CHAPTERS, chaptersOf, type ChapterName } from "./chapters";
import { Judge } from "./Walks";
import { Problem } from "./Problem";

const STEP_MS = 350;
const FIRST_OF_WALKS = CHAPTERS.indexOf("left");

const reply = asked("working", () =>
  tab.value === "working" && isCurrent.value && checked.value ? {} : undefined,
);
const chapters = computed(() => {
  const working = valueOf(reply.value);
  return working && look.value ? chaptersOf(working, look.value) : undefined;
});

const position = signal<{ name: ChapterName; step: number }>({ name: "masks", step: 0 });
const isRunning = signal(false);
const chapter = computed(() => chapters.value?.[position.value.name]);
const step = computed(() => Math.min(position.value.step, (chapter.value?.steps ?? 1) - 1));
const format = computed(() => look.value?.format);

effect(() => {
  if (format.value) position.value = { name: format.value === "poj" ? "left" : "masks", step: 0 };
});

/** Past a chapter's end lies the next. */
export function stepBy(change: 1 | -1): void {
  const { name } = position.value;
  const wanted = step.value + change;
  const neighbour = CHAPTERS[CHAPTERS.indexOf(name) + change];
  if (wanted >= 0 && wanted < (chapter.value?.steps ?? 0)) position.value = { name, step: wanted };
  else if (neighbour) position.value = { name: neighbour, step: change > 0 ? 0 : Infinity };
}

effect(() => {
  if (!isRunning.value) return;
  const timer = setInterval(() => {
    isRunning.value = step.value + 1 < (chapter.value?.steps ?? 0);
    if (isRunning.value) stepBy(1);
  }, STEP_MS);
  return () => {
    clearInterval(timer);
  };
});

function toggleRunning(): void {
  if (step.value + 1 === chapter.value?.steps) position.value = { ...position.value, step: 0 };
  isRunning.value = !isRunning.value;
}

export const workingOverlay = computed<Overlay>(() => chapter.value?.overlay(step.value) ?? {});

// The board keeps up with the walker, or with the front of the flood.
effect(() => {
  const cell = chapter.value?.focus?.(step.value);
  if (cell !== undefined) approach(cell);
});

const stepper = createRef<HTMLDivElement>();

/** On a phone, the stepper may have gone under the board by the time that a chapter is in reach. */
function begin(name: ChapterName): void {
  position.value = { name, step: 0 };
  stepper.current?.scrollIntoView({ block: "nearest" });
}

function Chapters({ title, names }: { title: string; names: ChapterName[] }): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      <div class="chips">
        {names.map((name) => (
          <button
            key={name}
            aria-pressed={name === position.value.name}
            onClick={() => begin(name)}
          >
            {words.value.chapters[name]}
          </button>
        ))}
      </div>
    </section>
  );
}

export function Working(): JSX.Element | null {
  const t = words.value;
  if (reply.value?.fault) return <Problem fault={reply.value.fault} />;
  if (!chapter.value) return reply.value ? <p>{t.noWorking}</p> : null;
  const { steps, sentence } = chapter.value;
  return (
    <>
      <div class="stepper" ref={stepper}>
        <IconButton icon="left" label={t.stepBack} onClick={() => stepBy(-1)} />
        <IconButton
          icon={isRunning.value ? "pause" : "play"}
          label={isRunning.value ? t.pause : t.run}
          disabled={steps === 1}
          onClick={toggleRunning}
        />
        <IconButton icon="right" label={t.stepOn} onClick={() => stepBy(1)} />
        <input
          type="range"
          aria-label={t.step}
          max={steps - 1}
          disabled={steps === 1}
          value={step.value}
          onInput={(event) =>
            (position.value = { ...position.value, step: event.currentTarget.valueAsNumber })
          }
        />
      </div>
      <p class="callout narration" role="status">
        <b>{t.chapters[position.value.name]}</b> {sentence(step.value, t)}
      </p>
      <Chapters title={t.firstProblem} names={CHAPTERS.slice(0, FIRST_OF_WALKS)} />
      <Chapters title={t.secondProblem} names={CHAPTERS.slice(FIRST_OF_WALKS)} />
      <Judge />
    </>
  );
}
