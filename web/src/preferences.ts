// Language and theme follow the browser until they are switched.

import { computed, effect, signal, type Signal } from "@preact/signals";
import { get, set } from "idb-keyval";
import { ifPossible } from "./keep/storage";

async function remembered(key: string): Promise<Signal<string | undefined>> {
  const choice = signal(await ifPossible(() => get<string>(key)));
  choice.subscribe((value) => {
    if (value) void ifPossible(() => set(key, value));
  });
  return choice;
}

const [chosenLanguage, theme] = await Promise.all([
  remembered("mazelint-language"),
  remembered("mazelint-theme"),
]);

export const language = computed(() =>
  (chosenLanguage.value ?? navigator.language).startsWith("zh") ? "zh-CN" : "en",
);

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.style.colorScheme = theme.value ?? "";
});

export function switchLanguage(): void {
  chosenLanguage.value = language.value === "en" ? "zh-CN" : "en";
}

export function switchTheme(): void {
  const isDark = theme.value
    ? theme.value === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  theme.value = isDark ? "light" : "dark";
}
