import { computed, effect } from "@preact/signals";
import { language } from "../preferences";
import { english } from "./en";
import { chinese } from "./zh-CN";

export const words = computed(() => (language.value === "en" ? english : chinese));

effect(() => {
  document.title = words.value.title;
});
