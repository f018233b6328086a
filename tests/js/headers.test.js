import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";

import * as abi from "./node_modules/libnqueens/dist/abi.js";

const root = process.env.NQUEENS_ROOT;
const headers = ["nqueens.h", "puzzle.h"].map((name) => readFileSync(`${root}/api/include/nqueens/${name}`)).join("");
const ENUMS = {
  RULES: "RULES",
  FORMAT: "FORMATS",
  LINE: "LINES",
  STEP: "STEPS",
  FAULT: "FAULTS",
  KIND: "KINDS",
  MOVE: "MOVES",
  SQUARE: "CHANCES",
};

test("the package's structs and constants are those of the headers", () => {
  const facts = Object.entries(abi.structs).flatMap(([struct, { bytes, fields }]) => [
    `sizeof(nq_${struct}) == ${bytes}`,
    ...fields.map(([field, , offset]) => `offsetof(nq_${struct}, ${field}) == ${offset}`),
  ]);
  for (const [prefix, list] of Object.entries(ENUMS)) {
    const names = abi[list].map((name) => (name ?? "none").toUpperCase().replace(" THE", "").replace(/[ -]/g, "_"));
    for (const [, name] of headers.matchAll(new RegExp(`\\bNQ_${prefix}_(\\w+) =`, "g"))) {
      facts.push(`NQ_${prefix}_${name} == ${names.indexOf(name)}`);
    }
  }
  const source = facts.map((fact) => `_Static_assert(${fact}, "");\n`).join("");
  const [, emscripten] = readFileSync(`${root}/build-wasm/CMakeCache.txt`, "utf8").match(
    /^CMAKE_TOOLCHAIN_FILE:\w+=(.*)\/lib\/emscripten/m,
  );
  const flags = [
    "--target=wasm32",
    "-ffreestanding",
    "-fsyntax-only",
    "-include",
    `${root}/api/include/nqueens/puzzle.h`,
    "-xc",
    "-",
  ];
  const compiled = spawnSync(`${emscripten}/bin/clang`, flags, { input: source, encoding: "utf8" });
  assert.ok(facts.length > 150 && compiled.status === 0, compiled.stderr);
});
