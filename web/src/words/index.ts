import { computed, effect, signal } from "@preact/signals";
import { get, set } from "idb-keyval";
import { english } from "./en";
import { chinese } from "./zh-CN";

const KEY = "mazelint-language";

const wanted = (await get<string>(KEY).catch(() => undefined)) ?? navigator.language;

export const language = signal<"en" | "zh-CN">(wanted.startsWith("zh") ? "zh-CN" : "en");
export const words = computed(() => (language.value === "en" ? english : chinese));

effect(() => {
  document.documentElement.lang = language.value;
  document.title = words.value.title;
});

export function switchLanguage(): void {
  language.value = language.value === "en" ? "zh-CN" : "en";
  set(KEY, language.value).catch(() => undefined);
}
