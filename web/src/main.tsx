import { render } from "preact";
import { followLink, openOffered, openText } from "./actions/opening";
import { App } from "./App";
import { chosenFiles, droppedFiles } from "./files/offered";
import { hasUnstored, restore } from "./keep/shelf";
import { isIn, listenToKeys } from "./keys";
import { tell, whileInHand } from "./notices";
import { watchWork } from "./results/look";
import "./style/base.css";
import "./style/layout.css";
import "./style/panels.css";
import "./style/phone.css";

function take(event: Event, transfer: DataTransfer | null): void {
  const text = transfer?.getData("text");
  const isPasted = event.type === "paste";
  if (transfer?.types.includes("Files"))
    void openOffered(isPasted ? chosenFiles(transfer.files) : droppedFiles(transfer), isPasted);
  else if (text && !isIn(event, "input, textarea")) openText(text);
  else return;
  event.preventDefault();
}

await restore(() => tell({ text: (t) => t.nowOwnCopy, holds: whileInHand() }));
await followLink();
watchWork();

listenToKeys();
addEventListener("hashchange", () => void followLink());
addEventListener("paste", (event) => take(event, event.clipboardData));
addEventListener("drop", (event) => take(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("beforeunload", (event) => hasUnstored.value && event.preventDefault());

document.body.replaceChildren();
render(<App />, document.body);
