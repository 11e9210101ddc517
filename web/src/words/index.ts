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

/** With the gap that the language has between them. */
export function sentences(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join(words.value.gap);
}

/** With what can be done about it in the page. */
export function describe({ code, message }: Fault): string {
  return sentences(sentence(message), words.value.hints[code]);
}

/** A map's name keeps its case, as in `cave:1,2`. In Chinese, only names have a case. */
export const capitalised = (text: string): string =>
  language.value === "en"
    ? text.replace(/^[a-z](?=[a-z']*[ ,]|[a-z]*$)/, (letter) => letter.toUpperCase())
    : text;

effect(() => {
  document.title = words.value.title;
});
