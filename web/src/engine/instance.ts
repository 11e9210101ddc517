import type create from "#engine";
import type { Request } from "./protocol";

/** Starts the engine, and returns the way to put a request to it. */
export async function instantiate(
  createModule: typeof create,
  compiled: WebAssembly.Module,
): Promise<(request: Request) => unknown> {
  const engine = await createModule({
    instantiateWasm: (imports, done) => {
      void WebAssembly.instantiate(compiled, imports).then(done);
    },
  });
  const encoder = new TextEncoder();
  const pass = (...pieces: Uint8Array[]): void => {
    let address = engine._reserve(pieces.reduce((sum, piece) => sum + piece.length, 0));
    for (const piece of pieces) {
      engine.HEAPU8.set(piece, address);
      address += piece.length;
    }
  };
  return ({ files, call }) => {
    if (files) engine._forget_files();
    for (const [path, content] of files ?? []) {
      const name = encoder.encode(path);
      pass(name, content);
      engine._keep_file(name.length);
    }
    pass(encoder.encode(JSON.stringify(call)));
    const reply = JSON.parse(engine.UTF8ToString(engine._answer())) as { value?: object };
    const [from, size] = [engine._attachment(), engine._attachment_size()];
    if (size > 0) reply.value = { ...reply.value, rgba: engine.HEAPU8.slice(from, from + size) };
    return reply;
  };
}
