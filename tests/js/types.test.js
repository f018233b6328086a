import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";

const PROJECTS = {
  Node: "--module nodenext --lib es2022 --types node",
  "a bundler": "--module esnext --moduleResolution bundler --lib es2022,dom --typeRoots page",
};

for (const [name, flags] of Object.entries(PROJECTS)) {
  test(`the types pass tsc --strict for ${name}`, () => {
    const tsc = spawnSync(`npx --no-install tsc --strict --noEmit --target es2022 ${flags} usage.ts`, { shell: true });
    assert.equal(tsc.status, 0, `${tsc.stdout}${tsc.stderr}`);
  });
}
