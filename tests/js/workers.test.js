// Counts in workers. A count of 26 never ends, so such a test ends only if it is stopped.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

import { load } from "libnqueens";

import { bruteForce, throughEachSquare } from "./brute.js";

const queens = await load();

test("workers give the published counts", async () => {
  const counts = await Promise.all([1, 3, 14].map((n, index) => queens.countAsync(n, { workers: index + 1 })));
  assert.deepEqual(counts, [1n, 0n, 365596n]);
  assert.equal(await queens.countAsync(12, { unique: true, verify: true }), 1787n);
  assert.equal(await queens.countAsync(13, { shard: [2, 3] }), queens.count(13, { shard: [2, 3] }));
  assert.equal(await queens.countAsync(14, { rules: "touch" }), 11661506218n);
  assert.equal(
    await queens.countAsync(8, {
      queens: [
        [0, 0],
        [1, 1],
      ],
    }),
    0n,
  );
});

test("workers honour restrictions, in a count by square too", async () => {
  const puzzle = { n: 9, queens: [[2, 2]], blocked: [[5, 3]] };
  assert.deepEqual(await queens.bySquareAsync(puzzle), throughEachSquare(9, bruteForce(puzzle)));
});

test("progress rises to 1 while the calling thread stays free", async () => {
  const seen = [];
  let turns = 0;
  const timer = setInterval(() => ++turns, 1);
  const count = await queens.countAsync(16, { onProgress: (done) => seen.push(done) });
  clearInterval(timer);
  assert.ok(count === 14772512n && turns > 5 && seen.length > 2 && seen.at(-1) === 1);
  assert.ok(seen.every((done, index) => done > (seen[index - 1] ?? 0)));
});

test("a signal, a timeout or an exception ends the count", async () => {
  const [controller, enough] = [new AbortController(), new Error("enough")];
  setTimeout(() => controller.abort(), 200);
  await assert.rejects(queens.countAsync(26, { signal: controller.signal }), { name: "AbortError" });
  await assert.rejects(queens.countAsync(4, { signal: AbortSignal.abort(enough) }), enough);
  await assert.rejects(queens.countAsync(26, { timeoutMs: 100 }), { code: "timeout" });
  await assert.rejects(queens.countAsync(16, { onProgress: () => assert.fail(enough) }), enough);
  await assert.rejects(queens.countAsync(8, { solver: "bitmsk" }), { code: "solver" });
  await assert.rejects(queens.countAsync(8, { workers: 0 }), { code: "argument" });
});

test("no worker keeps the process alive after an abort", () => {
  const script = `import { load } from "libnqueens";
    await (await load()).countAsync(26, { signal: AbortSignal.timeout(300) }).catch((error) => console.log(error.name));`;
  const options = { encoding: "utf8", timeout: 60_000 };
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "--eval", script], options), "TimeoutError\n");
});
