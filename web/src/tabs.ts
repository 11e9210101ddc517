import { computed, signal } from "@preact/signals";

export const TABS = ["findings", "play", "working", "fix"] as const;
export const tab = signal<(typeof TABS)[number]>("findings");

/** In the other tabs the arrow keys play or step, and nothing is painted. */
export const isEditing = computed(() => tab.value === "findings" || tab.value === "fix");
