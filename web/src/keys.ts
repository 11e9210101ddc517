// The keys that work anywhere in the page.

import { ARROWS } from "./board/gestures";
import { redo, undo } from "./keep/shelf";
import { act, press, takeBack } from "./panels/Play";
import { stepBy } from "./panels/Working";
import { tab } from "./tabs";

export const isIn = (event: Event, selector: string): boolean =>
  event.target instanceof Element && event.target.matches(selector);

/** A list keeps the arrow keys only for one who came to it by the keyboard. */
let isTabbing = false;

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const arrow = ARROWS[event.key];
  isTabbing ||= key === "tab";
  if (event.defaultPrevented || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    const hasOwnUndo = isIn(event, "input:not([type=checkbox], [type=range], [data-settled=true])");
    if ((key !== "z" && key !== "y") || hasOwnUndo) return;
    (key === "y" || event.shiftKey ? redo : undo)();
  } else if (
    isIn(event, `textarea, dialog *, input:not([type=checkbox])${isTabbing ? ", select" : ""}`)
  )
    return;
  else if (tab.value === "play" && arrow !== undefined) press(arrow);
  else if (tab.value === "play" && key === "a") act();
  else if (tab.value === "play" && key === "backspace") takeBack();
  else if (tab.value === "working" && (arrow === 1 || arrow === 3)) stepBy(arrow === 1 ? 1 : -1);
  else return;
  event.preventDefault();
}

export function listenToKeys(): void {
  addEventListener("keydown", onKey);
  addEventListener("pointerdown", () => (isTabbing = false));
}
