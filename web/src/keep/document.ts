import { signal, type Signal } from "@preact/signals";
import type { ExampleName } from "../work/examples";
import type { History } from "./history";
import { Place, type Label } from "./storage";

/** A write that takes this long may never end. */
const PATIENCE_MS = 5000;

/** One of the user's maps with its history, which is stored whenever it changes. */
export class Document {
  readonly label: Signal<Label>;
  readonly history: Signal<History>;
  /** None until it is first stored. An example is not stored before it is changed. */
  readonly place = signal<Place>();
  readonly state = signal<"stored" | "storing" | "lost">("stored");
  /** Counts the times that it became a copy, because another tab had the original. */
  readonly copies = signal(0);
  example: ExampleName | undefined;
  private isChanged = false;
  private writing: Promise<void> | undefined;

  constructor(label: Label, history: History, place?: Place) {
    this.label = signal(label);
    this.history = signal(history);
    this.place.value = place;
  }

  change(history: History): void {
    this.example = undefined;
    this.label.value = { name: this.label.peek().name, changed: Date.now() };
    this.history.value = history;
    void this.store();
  }

  /** For a change of view, which is not worth a copy, and does not make an example one's own. */
  adjust(history: History): void {
    this.history.value = history;
    if (!this.example) void this.store(false);
  }

  /** Of the changes that come during a write, only the last is written. */
  store(isChange = true): Promise<void> {
    this.isChanged ||= isChange;
    this.place.value ??= new Place();
    if (this.state.peek() === "stored") this.state.value = "storing";
    return (this.writing ??= this.writeAll().finally(() => (this.writing = undefined)));
  }

  /** Resolves once nothing is being written. */
  async settled(): Promise<void> {
    await this.writing;
  }

  private async writeAll(): Promise<void> {
    for (let label, history; label !== this.label.peek() || history !== this.history.peek();) {
      [label, history] = [this.label.peek(), this.history.peek()];
      const timer = setTimeout(() => (this.state.value = "lost"), PATIENCE_MS);
      try {
        await this.write(label, history);
      } catch {
        this.state.value = "lost";
        return;
      } finally {
        clearTimeout(timer);
      }
    }
    this.isChanged = false;
    this.state.value = "stored";
  }

  private async write(label: Label, history: History): Promise<void> {
    if ((await this.place.peek()?.write(label, history)) || !this.isChanged) return;
    this.place.peek()?.release();
    await (this.place.value = new Place()).write(label, history);
    this.copies.value += 1;
  }
}
