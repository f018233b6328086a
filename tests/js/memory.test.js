// Nothing leaks, and running out of memory is an exception like any other.

import assert from "node:assert/strict";
import test, { mock } from "node:test";

import { load } from "libnqueens";

const instantiate = mock.method(WebAssembly, "instantiate");
const queens = await load();
const { malloc, free, bytes_in_use: bytesInUse } = (await instantiate.mock.calls[0].result).exports;

function failure(call) {
  try {
    call();
  } catch (error) {
    if (error.code === "memory") throw error;
    return error.code ?? error.message;
  }
  assert.fail(`${call} did not throw`);
}

const CALLS = [
  () => queens.count(11, { blocked: [[1, 1]], verify: true }),
  () => queens.count(9, { unique: true }),
  () => queens.bySquare(7, { rules: "torus" }),
  () => [...queens.solutions(8)],
  () => queens.solutions(12).next(), // and is dropped
  () => queens.find(300, { queens: [[0, 5]] }),
  () => queens.sample(8, 5, { seed: 1 }),
  () => queens.trace(6, { limit: 50 }),
  () => queens.solvers(),
  () => queens.check("1 3 0 2\n0 1 2 3", { complete: true }),
  () => queens.parse("# a board\n1 3 0 2"),
  () => queens.grade("It is [1, 3, 0, 2].", 4),
  () => queens.convert("1 3 0 2", "svg") + queens.draw([0, 1]) + queens.format([[0]]),
  () => queens.hints(queens.generate(6, { kind: "regions", seed: 1 })),
  () => queens.gradeRecords([{ n: 4, response: "[1, 3, 0, 2]" }], { onGrade() {} }),
  () => queens.ratePack([{ n: 4, queens: [[0, 1]] }]),
  () => queens.convertPack([{ n: 4 }, { n: 5 }], "grid"),
  () => queens.approxCount(6, { error: 0.5, seed: 1 }),
  () => queens.nearest([0, 1, 2, 3]),
  () => queens.export(4, "facts") + queens.drawVerdict([0, 1]),
  () => queens.inspect(8, { placed: [[0, 0]] }),
  () => failure(() => queens.count(8, { queens: [[9, 9]] })),
  () => failure(() => queens.parse("1 3 zero 2")),
];
const ANSWERS = CALLS.map((call) => call());

test("no call leaks, however it ends", async () => {
  const before = bytesInUse();
  const stop = () => assert.fail("stop");
  for (const call of CALLS) assert.equal(bytesInUse(call()), before, `${call}`);
  failure(() => queens.count(24, { timeoutMs: 5 }));
  failure(() => queens.count(24, { onProgress: stop }));
  await queens.countAsync(10);
  await assert.rejects(queens.countAsync(26, { signal: AbortSignal.timeout(50) }));
  await assert.rejects(queens.countAsync(8, { solver: "none" }));
  assert.equal(bytesInUse(), before);
});

test("an answer that cannot fit is refused", () => {
  assert.throws(() => queens.sample(8, 2 ** 31), { code: "memory", message: /out of memory/ });
  assert.equal(queens.count(8), 92n);
});

/** Takes all memory but `spare` bytes. It is never written, so the system does not have to supply it. */
function withLittleMemory(spare, work) {
  const [kept, hogs] = [malloc(spare), []];
  for (let bytes = 2 ** 30; bytes >= 8; bytes /= 2) while (hogs[hogs.push(malloc(bytes)) - 1]);
  free(kept);
  try {
    work();
  } finally {
    hogs.forEach((hog) => free(hog));
  }
}

test("wherever memory runs out, the call throws, nothing leaks, and the module goes on", () => {
  const before = bytesInUse();
  const refused = new Set();
  for (let spare = 8; spare < 20_000_000; spare = Math.ceil(spare * 1.15)) {
    withLittleMemory(spare, () =>
      CALLS.forEach((call, index) => {
        try {
          assert.deepEqual(call(), ANSWERS[index]);
        } catch (error) {
          if (error.code !== "memory") assert.fail(`${call}, with ${spare} bytes: ${error.stack}`);
          refused.add(call);
        }
      }),
    );
  }
  assert.deepEqual([refused.size, bytesInUse()], [CALLS.length, before]);
  assert.deepEqual(
    CALLS.map((call) => call()),
    ANSWERS,
  );
});
