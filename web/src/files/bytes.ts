export type Bytes = Uint8Array<ArrayBuffer>;

export const encode = (text: string): Bytes => new TextEncoder().encode(text);

/** None for what is no text in that encoding. */
export function decoded(content: Bytes, encoding = ""): string | undefined {
  try {
    const text = new TextDecoder(encoding || "utf-8", { fatal: true }).decode(content);
    // eslint-disable-next-line no-control-regex
    return /[\0-\x08]/.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}

/** Each character is one byte. */
export const bytesOf = (text: string): Bytes =>
  Uint8Array.from(text, (character) => character.charCodeAt(0));

export const charactersOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export const sizeOf = (contents: Iterable<Bytes>): number =>
  [...contents].reduce((sum, content) => sum + content.length, 0);

export const areEqual = (one?: Bytes, other?: Bytes): boolean =>
  one?.length === other?.length && (one?.every((byte, at) => byte === other?.[at]) ?? true);
