// A passing word to the user. It is worded when it is shown, and goes when it no longer holds.

import { computed, effect, signal } from "@preact/signals";
import { inHand, work } from "./keep/shelf";
import type { Words } from "./words/en";

export type Wording = (t: Words) => string;

export interface Notice {
  text: Wording;
  /** A link or a command. */
  toCopy?: string;
  actions?: [label: Wording, act: () => void][];
  /** For a choice among too many things for buttons. */
  list?: { label: Wording; options: string[]; choose: (option: string) => void };
  /** Whether it is still true. Without this, it is for as long as the work does not change. */
  holds?: () => boolean;
}

const told = signal<Notice>();
export const notice = computed(() => told.value);

export function tell(fresh: Notice): void {
  const about = work.peek();
  told.value = { holds: () => work.value === about, ...fresh };
}

export function dismiss(): void {
  told.value = undefined;
}

/** For what is true of the map in hand, however it is changed. */
export function whileInHand(): () => boolean {
  const document = inHand.peek();
  return () => inHand.value === document;
}

effect(() => {
  if (told.value?.holds?.() === false) dismiss();
});
