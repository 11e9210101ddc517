import packedEngine from "#packed-engine";
import { signal } from "@preact/signals";
import { voice } from "../words";
import { readingOf } from "../work/changes";
import type { Work } from "../work/schema";
import type { Arguments, Fault, Files, Kind, Outcome, Reply, Request } from "./protocol";
import EngineWorker from "./worker?worker&inline";

const PATIENCE_MS = 250;
const CANCELLED: Fault = { code: "cancelled", message: "" };

interface Job {
  call: Request["call"];
  work: Work | undefined;
  unwanted: AbortSignal | undefined;

  settle: (reply: Outcome<never>) => void;
}

export async function compile(): Promise<WebAssembly.Module> {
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
  private waiting: Job[] = [];
  private timer = 0;

  constructor(private readonly compiled: WebAssembly.Module) {}

  /** An effect that asks depends on the language, and so asks again when that is switched. */
  ask<K extends Kind>(
    kind: K,
    args: Arguments<K>,
    work?: Work,
    unwanted?: AbortSignal,
  ): Promise<Reply<K>> {
    return new Promise((settle) => {
      const call = { ...args, kind, reading: work && readingOf(work), voice: voice.value };
      this.waiting.push({ call, work, unwanted, settle });
      unwanted?.addEventListener("abort", () => this.dropUnwanted());
      this.runNext();
    });
  }

  cancel(): void {
    this.dropWaiting((job) => job.work !== undefined);
    this.abort(CANCELLED);
  }

  private dropWaiting(isDropped: (job: Job) => boolean): void {
    for (const job of this.waiting.filter(isDropped)) job.settle({ fault: CANCELLED });
    this.waiting = this.waiting.filter((job) => !isDropped(job));
  }

  /** A quick job is left to finish, since a new worker would take longer. */
  private dropUnwanted(): void {
    this.dropWaiting((job) => job.unwanted?.aborted === true);
    if (this.isSlow.peek() && this.running?.unwanted?.aborted) this.abort(CANCELLED);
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
      if (worker === this.worker)
        this.abort({ code: "engine-stopped", message: "", complaint: message });
    };
    worker.postMessage(this.compiled);
    return worker;
  }

  private runNext(): void {
    const job = this.running ? undefined : this.waiting.shift();
    if (!job) return;
    this.running = job;
    const files = job.work?.files === this.sentFiles ? undefined : job.work?.files;
    this.sentFiles = files ?? this.sentFiles;
    this.worker ??= this.spawn();
    this.worker.postMessage({ files, call: job.call } satisfies Request);
    this.timer = window.setTimeout(() => {
      this.isSlow.value = true;
      this.dropUnwanted();
    }, PATIENCE_MS);
  }
}
