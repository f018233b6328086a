import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";

import { NQ, structs } from "./node_modules/libnqueens/dist/abi.js";
import * as names from "./node_modules/libnqueens/dist/names.js";

const folder = `${process.env.NQUEENS_ROOT}/api/include/nqueens`;
const headers = readdirSync(folder).filter((name) => name.endsWith(".h"));
const ENUMS = {
  RULES: "RULES",
  FORMAT: "FORMATS",
  LINE: "LINES",
  STEP: "STEPS",
  FAULT: "FAULTS",
  KIND: "KINDS",
  MOVE: "MOVES",
  SQUARE: "SQUARES",
  EXPORT: "EXPORTS",
  GRADE: "GRADES",
  STORED: "STORED",
};

test("a compiler for wasm32 agrees with the generated structs and constants", () => {
  const facts = [
    ...Object.entries(NQ).map(([name, value]) => `NQ_${name} == ${value}`),
    ...Object.entries(structs).flatMap(([struct, { bytes, fields }]) => [
      `sizeof(nq_${struct}) == ${bytes}`,
      ...Object.entries(fields).map(([field, [, offset]]) => `offsetof(nq_${struct}, ${field}) == ${offset}`),
    ]),
  ];
  const source = [
    ...headers.map((name) => `#include "${folder}/${name}"`),
    ...facts.map((fact) => `_Static_assert(${fact}, "");`),
  ];
  const cache = readFileSync(`${process.env.NQUEENS_ROOT}/build-wasm/CMakeCache.txt`, "utf8");
  const [, emscripten] = cache.match(/^CMAKE_TOOLCHAIN_FILE:\w+=(.*)\/lib\/emscripten/m);
  const flags = ["--target=wasm32", "-ffreestanding", "-fsyntax-only", "-xc", "-"];
  const compiled = spawnSync(`${emscripten}/bin/clang`, flags, { input: source.join("\n"), encoding: "utf8" });
  assert.ok(facts.length > 150 && compiled.status === 0, compiled.stderr);
});

test("every value of an enum has its name", () => {
  for (const [prefix, list] of Object.entries(ENUMS)) {
    const inC = (name) => `${prefix}_${(name ?? "none").toUpperCase().replace(" THE", "").replace(/[ -]/g, "_")}`;
    const constants = Object.entries(NQ).filter(([constant]) => constant.startsWith(`${prefix}_`));
    assert.ok(constants.length > 0);
    for (const [constant, value] of constants) assert.equal(inC(names[list][value]), constant);
  }
});
