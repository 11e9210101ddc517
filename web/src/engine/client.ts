import packedEngine from "#packed-engine";
import { signal } from "@preact/signals";
import { voice } from "../words";
import type { Work } from "../work/schema";
import type { Arguments, Fault, Files, Kind, Outcome, Reply, Request } from "./protocol";
import EngineWorker from "./worker?worker&inline";

const PATIENCE_MS = 250;
const CANCELLED: Fault = { code: "cancelled", message: "" };

interface Job {
  call: Request["call"];
  work: Work | undefined;
  settle: (reply: Outcome<never>) => void;
}

async function compile(): Promise<WebAssembly.Module> {
  const packed = await (await fetch(packedEngine)).blob();
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** Runs one job at a time in a worker, which is thrown away to cancel it. */
export class Engine {
  /** A job has run for long enough to be worth a word, and a way to cancel it. */
  readonly isSlow = signal(false);
  private worker: Worker | undefined;
  private sentFiles: Files | undefined;
  private running: Job | undefined;
  private readonly waiting = new Map<Kind, Job>();
  private timer = 0;

  private constructor(private readonly compiled: WebAssembly.Module) {}

  static async start(): Promise<Engine> {
    return new Engine(await compile());
  }

  /**
   * A job that is still waiting is cancelled by the next of its kind. An effect that asks depends
   * on the language, and so asks again when that is switched.
   */
  ask<K extends Kind>(kind: K, args: Arguments<K>, work?: Work): Promise<Reply<K>> {
    return new Promise((settle) => {
      this.waiting.get(kind)?.settle({ fault: CANCELLED });
      const call = { ...args, kind, reading: work?.reading, voice: voice.value };
      this.waiting.set(kind, { call, work, settle });
      this.dropOutdated();
      this.runNext();
    });
  }

  cancel(): void {
    for (const [kind, job] of this.waiting) {
      if (job.work && this.waiting.delete(kind)) job.settle({ fault: CANCELLED });
    }
    this.abort(CANCELLED);
  }

  /** Slow work is not waited for once it has been overtaken. A survey is of the files alone. */
  private dropOutdated(): void {
    const { work, call } = this.running ?? {};
    const overtakes = (job: Job): boolean =>
      job.call.kind === call?.kind ||
      (job.work !== undefined &&
        (call?.kind === "survey" ? job.work.files !== work?.files : job.work !== work));
    if (work && this.isSlow.peek() && [...this.waiting.values()].some(overtakes))
      this.abort(CANCELLED);
  }

  private abort(fault: Fault): void {
    this.worker?.terminate();
    this.worker = this.sentFiles = undefined;
    this.finish({ fault });
  }

  private finish(reply: Outcome<never>): void {
    clearTimeout(this.timer);
    const job = this.running;
    this.running = undefined;
    this.isSlow.value = false;
    job?.settle(reply);
    this.runNext();
  }

  private spawn(): Worker {
    const worker = new EngineWorker();
    worker.onmessage = ({ data }: MessageEvent<Outcome<never>>) => {
      if (worker === this.worker) this.finish(data);
    };
    worker.onerror = ({ message }) => {
      if (worker === this.worker) this.abort({ code: "engine-stopped", message });
    };
    worker.postMessage(this.compiled);
    return worker;
  }

  private runNext(): void {
    const [job] = this.waiting.values();
    if (this.running || !job) return;
    this.waiting.delete(job.call.kind);
    this.running = job;
    const files = job.work?.files === this.sentFiles ? undefined : job.work?.files;
    this.sentFiles = files ?? this.sentFiles;
    this.worker ??= this.spawn();
    this.worker.postMessage({ files, call: job.call } satisfies Request);
    this.timer = window.setTimeout(() => {
      this.isSlow.value = true;
      this.dropOutdated();
    }, PATIENCE_MS);
  }
}
