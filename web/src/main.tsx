import type { ReadonlySignal } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { ARROWS } from "./board/gestures";
import { open, openOffered } from "./editing";
import { press, takeBack } from "./panels/Play";
import { stepBy } from "./panels/Working";
import { notice, tab, watchWork } from "./state";
import "./style/base.css";
import "./style/layout.css";
import "./style/panels.css";
import { words } from "./words";
import { EXAMPLES } from "./work/examples";
import { earlier, redo, restore, textWork, undo, work } from "./work/history";
import { chosenFiles, droppedFiles } from "./work/intake";
import { workIn } from "./work/link";
import type { Work } from "./work/schema";
import { loadWork, saveWork, type Slot } from "./work/storage";

const isIn = (event: Event, selector: string): boolean =>
  event.target instanceof Element && event.target.matches(selector);

/** It is one more step, so undo leads back to the work that was in hand. */
async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  try {
    open(await workIn(fragment));
  } catch {
    notice.value = { text: words.value.badLink };
  }
}

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const arrow = ARROWS[event.key];
  if (event.defaultPrevented || event.altKey || isIn(event, "input:not([type=checkbox])")) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    (key === "y" || event.shiftKey ? redo : undo)();
  } else if (isIn(event, "textarea, select")) return;
  else if (tab.value === "play" && arrow !== undefined) press(arrow);
  else if (tab.value === "play" && key === "backspace") takeBack();
  else if (tab.value === "working" && (arrow === 1 || arrow === 3)) stepBy(arrow === 1 ? 1 : -1);
  else return;
  event.preventDefault();
}

function take(event: Event, transfer: DataTransfer | null): void {
  const text = transfer?.getData("text");
  if (transfer?.types.includes("Files"))
    void openOffered(event.type === "drop" ? droppedFiles(transfer) : chosenFiles(transfer.files));
  else if (text && !isIn(event, "input, textarea")) open(textWork("map.txt", text));
  else return;
  event.preventDefault();
}

addEventListener("keydown", onKey);
addEventListener("hashchange", () => void followLink());
addEventListener("paste", (event) => take(event, event.clipboardData));
addEventListener("drop", (event) => take(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());

let isWarned = false;

/** Nothing is written until there is a change, so what could not be loaded stays. */
function keep(slot: Slot, kept: ReadonlySignal<Work | undefined>): void {
  let saved = kept.peek();
  kept.subscribe((changed) => {
    if (!changed || changed === saved) return;
    saveWork(slot, (saved = changed)).catch(() => {
      if (!isWarned) notice.value = { text: words.value.cannotKeep };
      isWarned = true;
    });
  });
}

const load = (slot: Slot): Promise<Work | undefined> => loadWork(slot).catch(() => undefined);

restore((await load("mazelint-work-1")) ?? EXAMPLES.dungeon, await load("mazelint-earlier-1"));
keep("mazelint-work-1", work);
keep("mazelint-earlier-1", earlier);
await followLink();
watchWork();

document.body.replaceChildren();
render(<App />, document.body);
