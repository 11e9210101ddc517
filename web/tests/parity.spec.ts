// The engine alone, against the native program.

import type create from "#engine";
import { expect, test } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { instantiate } from "../src/engine/instance";
import type { Arguments, Files, Kind, Look, Value } from "../src/engine/protocol";
import { PALETTE_TRAITS } from "../src/work/brushes";
import { copyOf, readingOf, textWork } from "../src/work/changes";
import type { Work } from "../src/work/schema";
import { english } from "../src/words/en";
import { generated, inProject, PROGRAM } from "./playground";

// It is built for a worker, and asks where that is.
Object.assign(globalThis, { self: { location: { href: "" } }, WorkerGlobalScope: Object });
const answer = await instantiate(
  createRequire(import.meta.url)(inProject("build/web/engine/engine.js")) as typeof create,
  await WebAssembly.compile(readFileSync(inProject("build/web/engine/engine.wasm"))),
);

function ask<K extends Kind>(kind: K, args: Arguments<K>, work: Work): Value<K> {
  const voice = { language: "en", controls: english.controls };
  const reply = answer({
    files: work.files,
    call: { ...args, kind, reading: readingOf(work), voice },
  });
  expect(reply).not.toHaveProperty("fault");
  return (reply as { value: Value<K> }).value;
}

const under = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );

const filesOf = (folder: string): Files =>
  new Map(under(folder).map((path) => [path, readFileSync(join(folder, path))]));

const records = (lines: string): unknown[] =>
  lines
    .split("\n")
    .filter(Boolean)
    .map(
      (line) =>
        JSON.parse(line, (key, value: unknown) =>
          key === "message" ? undefined : value,
        ) as unknown,
    );

function expectSameJson(folder: string, paths: string[], work: Work): void {
  for (const analysis of ["check", "solve", "fix"] as const) {
    const { stdout } = spawnSync(PROGRAM, [analysis, "--json", ...paths], {
      cwd: folder,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    expect(records(stdout)).not.toEqual([]);
    expect(records(ask("json", { analysis }, work)), `${analysis} ${paths.join(" ")}`).toEqual(
      records(stdout),
    );
  }
}

/** What is painted on must be the same maze as what was read. */
function expectFaithfulSheet(work: Work): void {
  const read = ask("look", { wantsSheet: true }, work);
  if (!read.sheet || !read.shades) return;
  const copy = ask(
    "look",
    { wantsSheet: true },
    copyOf(work, read, read.sheet, read.parts?.[0]?.source?.level ?? null),
  );
  expect(copy).toMatchObject({
    shades: read.shades,
    starts: read.starts,
    goals: read.goals,
  });
  const lines = ({ walks = {} }: Look) =>
    Object.values(walks).map(({ line, moves }) => [line, moves]);
  expect(lines(copy)).toEqual(lines(read));
}

function expectSameAlone(content: Uint8Array<ArrayBuffer>, name: string): void {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  const work = { files: new Map([[name, content]]), reading: {} };
  expectSameJson(dirname(path), [name], work);
  expectFaithfulSheet(work);
}

// FIXTURES names other folders to compare on, between colons.
for (const folder of process.env.FIXTURES?.split(":") ?? ["examples", "fuzz/inputs"]) {
  for (const path of under(inProject(folder))) {
    test(`${folder}/${path} alone`, () => {
      expectSameAlone(
        readFileSync(resolve(inProject(folder), path)),
        relative(dirname(path), path),
      );
    });
  }
}

for (const folder of ["examples/keep", "examples/levels"].map(inProject)) {
  test(`${folder} with its tilesets and config, apart and as a world`, () => {
    const files = filesOf(folder);
    const maps = [...files.keys()].filter((path) => /\.(tmx|ldtk)$/.test(path)).sort();
    expectSameJson(folder, maps, { files, reading: {} });
    expectSameJson(folder, ["--world", ...maps], { files, reading: { world: true } });
    for (const file of maps) expectFaithfulSheet({ files, reading: { file } });
  });
}

test("generated maps, wide enough for the SIMD kernels", () => {
  for (const seed of ["1", "2", "3"]) {
    for (const args of [
      ["csp", "--size", "47x33"],
      ["poj"],
      ["maze", "--size", "151x71", "--loops", "0.1"],
    ])
      expectSameAlone(new TextEncoder().encode(generated(...args, "--seed", seed)), "generated.in");
  }
});

test("the palette spells its traits as the engine does", () => {
  const tiles = Object.fromEntries(
    PALETTE_TRAITS.map((traits, index) => [String.fromCharCode(0x3b1 + index), traits]),
  );
  const { sheet } = ask("look", { wantsSheet: true }, textWork("map.txt", "SE\n", { tiles }));
  expect(sheet?.legend).toMatchObject(tiles);
});
