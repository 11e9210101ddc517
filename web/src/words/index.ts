import { computed, effect } from "@preact/signals";
import type { Fault, Voice } from "../engine/protocol";
import { language } from "../preferences";
import { english } from "./en";
import { chinese } from "./zh-CN";

export const words = computed(() => (language.value === "en" ? english : chinese));

export const voice = computed<Voice>(() => ({
  language: language.value,
  controls: words.value.controls,
}));

/** One of the engine's messages, to stand alone. */
export function sentence(message: string): string {
  const isClosed = /(^|[.?!。？！])$/.test(message);
  return capitalised(message) + (isClosed ? "" : words.value.fullStop);
}

/** With what can be done about it in the page. */
export function describe({ code, message }: Fault): string {
  return [sentence(message), words.value.hints[code]].filter(Boolean).join(" ");
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

effect(() => {
  document.title = words.value.title;
});
