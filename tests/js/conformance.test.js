import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";

test("the library's conformance suite passes in WebAssembly", () => {
  const run = spawnSync(process.execPath, [`${process.env.NQUEENS_ROOT}/build-wasm/conformance.cjs`], {
    encoding: "utf8",
    timeout: 900_000,
  });
  assert.equal(run.status, 0, (run.stdout + run.stderr).slice(0, 5000));
  assert.match(run.stderr, /No errors detected/);
});
