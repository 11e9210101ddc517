import { effect, signal, type ReadonlySignal } from "@preact/signals";
import { compile, Engine } from "../engine/client";
import type { Arguments, Kind, Outcome, Reply, Style } from "../engine/protocol";
import { work } from "../keep/shelf";
import { dependOn } from "../signals";

const compiled = await compile();
export const engine = new Engine(compiled);
/** For the other maps and for art, so that the map in hand need not wait for them. */
export const helper = new Engine(compiled);

export function valueOf<T>(reply: Outcome<T> | undefined): T | undefined {
  return reply && "value" in reply ? reply.value : undefined;
}

async function loadStyle(): Promise<Style> {
  const reply = await engine.ask("style", {});
  if (reply.fault) throw new Error(reply.fault.complaint);
  return reply.value;
}

export const style = await loadStyle();

/** Counts the times that cancelled work was asked for again. */
export const retries = signal(0);

/** An effect that asks the engine, and is told when its last question is no longer wanted. */
export function asking(ask: (unwanted: AbortSignal) => void): void {
  effect(() => {
    const question = new AbortController();
    dependOn(retries);
    ask(question.signal);
    return () => question.abort();
  });
}

/** The reply for the present work and arguments, once it has come. No arguments, no question. */
export function asked<K extends Kind>(
  kind: K,
  argumentsOf: () => Arguments<K> | undefined,
): ReadonlySignal<Reply<K> | undefined> {
  const reply = signal<Reply<K>>();
  asking((unwanted) => {
    const args = argumentsOf();
    reply.value = undefined;
    if (args)
      void engine.ask(kind, args, work.value, unwanted).then((answer) => {
        if (!unwanted.aborted) reply.value = answer;
      });
  });
  return reply;
}
