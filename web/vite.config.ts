import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const built = (name: string): string => resolve(import.meta.dirname, "../build/web", name);

/** A module whose default export is this text. */
function textModule(name: string, text: () => string): Plugin {
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name.slice(1)}` : null),
    load: (id) => (id === `\0${name.slice(1)}` ? `export default ${JSON.stringify(text())}` : null),
  };
}

function packedEngine(): string {
  const packed = gzipSync(readFileSync(built("engine/engine.wasm")), { level: 9 });
  return `data:application/gzip;base64,${packed.toString("base64")}`;
}

export default defineConfig({
  resolve: { alias: { "#engine": built("engine/engine.js") } },
  plugins: [
    textModule("#packed-engine", packedEngine),
    textModule("#licences", () => readFileSync(built("licences.txt"), "utf8")),
    viteSingleFile(),
  ],
  build: {
    outDir: built(""),
    emptyOutDir: false,
    target: "es2023",
    cssTarget: "chrome123",
    modulePreload: false,
  },
});
