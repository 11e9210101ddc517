import type { ReadonlySignal } from "@preact/signals";

/** Makes the effect at hand run again when one of these changes, though it needs no value. */
export function dependOn(...inputs: ReadonlySignal[]): void {
  for (const input of inputs) input.valueOf();
}
