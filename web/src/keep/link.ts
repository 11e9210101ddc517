// A link is `#1.` and the base64url of deflated JSON. A browser sends that part to no server.

import * as v from "valibot";
import { bytesOf, charactersOf, sizeOf } from "../files/bytes";
import { readingSchema, type Work } from "../work/schema";

const PREFIX = "#1.";
const LONGEST_LINK = 8000;
const MOST_BYTES = 1 << 20;

/** Each byte of a file is one character. */
const linkSchema = v.object({
  files: v.pipe(v.array(v.tuple([v.string(), v.string()])), v.nonEmpty()),
  reading: readingSchema,
});

/** None if the work is too large for a link. */
export async function fragmentOf({ files, reading }: Work): Promise<string | undefined> {
  if (sizeOf(files.values()) > MOST_BYTES) return;
  const entries = [...files].map(([name, content]) => [name, charactersOf(content)]);
  const json = new Blob([JSON.stringify({ files: entries, reading })]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = btoa(charactersOf(new Uint8Array(await packed.arrayBuffer())));
  const fragment = PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return json.size <= MOST_BYTES && fragment.length <= LONGEST_LINK ? fragment : undefined;
}

/** Throws for a link that is damaged. Deflate packs at most 1032 to 1, so its length bounds it. */
export async function workIn(fragment: string): Promise<Work> {
  if (!fragment.startsWith(PREFIX) || fragment.length > LONGEST_LINK) throw new Error("bad link");
  const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  const packed = new Blob([bytesOf(atob(base64))]).stream();
  const json: unknown = await new Response(
    packed.pipeThrough(new DecompressionStream("deflate")),
  ).json();
  const { files, reading } = v.parse(linkSchema, json);
  return { files: new Map(files.map(([name, content]) => [name, bytesOf(content)])), reading };
}
