// The package's answers, against brute force and published counts.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";

import { load, NQueensError } from "libnqueens";

import { bruteForce, seededRandom, isSolution, range, throughEachSquare } from "./brute.js";

const queens = await load();
const EIGHT = bruteForce({ n: 8 });

test("counts are the published BigInts", () => {
  const counts = range(14).map((index) => queens.count(index + 1));
  assert.deepEqual(counts, [1n, 0n, 0n, 2n, 10n, 4n, 40n, 92n, 352n, 724n, 2680n, 14200n, 73712n, 365596n]);
  assert.equal(queens.count(12, { unique: true, verify: true }), 1787n);
  assert.equal(queens.count(13, { shard: [1, 2] }) + queens.count(13, { shard: [2, 2], simd: false }), 73712n);
  assert.deepEqual(
    ["torus", "super", "touch"].map((rules) => queens.count(11, { rules })),
    [88n, 44n, 5296790n],
  );
});

test("a count past 32 bits arrives whole", () => {
  assert.equal(queens.count(14, { rules: "touch" }), 11661506218n); // OEIS A002464
});

test("random puzzles agree with brute force under every rule", () => {
  const random = seededRandom(1);
  for (let round = 0; round < 200; ++round) {
    const n = 4 + random(4);
    const squares = (most) => range(random(most + 1)).map(() => [random(n), random(n)]);
    const puzzle = {
      n,
      queens: squares(1),
      blocked: squares(5),
      rules: ["queens", "torus", "super", "touch"][round % 4],
    };
    if (round % 3 === 0) puzzle.regions = range(n).map((row) => range(n).map((column) => (column ? random(n) : row)));
    const boards = bruteForce(puzzle);
    assert.deepEqual([...queens.solutions(puzzle)], boards);
    assert.equal(
      queens.count({ n, queens: puzzle.queens }, { ...puzzle, n: undefined, queens: [] }),
      BigInt(boards.length),
    );
    assert.deepEqual(queens.bySquare(puzzle), throughEachSquare(n, boards));
    const found = queens.find(puzzle);
    assert.ok(found === null ? boards.length === 0 : boards.some((board) => `${board}` === `${found}`));
  }
});

test("every solver that lists can be chosen", () => {
  const solvers = queens.solvers();
  const listers = solvers.filter((solver) => solver.abilities.includes("list"));
  assert.ok(listers.length >= 6 && solvers.some((solver) => solver.name === "colors" && solver.maxN === 32));
  for (const { name } of listers) assert.deepEqual([...queens.solutions(8, { solver: name })], EIGHT);
});

test("pages join to the whole listing, whatever the caller does to its boards", () => {
  const texts = [];
  for (const board of queens.solutions(11)) texts.push(isSolution(board) && `${board}`) && board.fill(0);
  assert.deepEqual(texts, bruteForce({ n: 11 }).map(String));
});

test("solutions of a board too large to finish come lazily", () => {
  const [first] = queens.solutions(20);
  assert.deepEqual(first, [0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10]);
});

test("limit, skip, after, unique and shard slice the listing", () => {
  const listed = (options) => [...queens.solutions(8, options)];
  assert.deepEqual(listed({ skip: 10n, limit: 7 }), EIGHT.slice(10, 17));
  assert.deepEqual(listed({ after: EIGHT[40] }), EIGHT.slice(41));
  assert.deepEqual([listed({ limit: 0 }), listed({ skip: 2n ** 64n })], [[], []]);
  assert.deepEqual(listed({ unique: true }).map(String), [
    ...new Set(EIGHT.map((board) => `${queens.canonical(board)}`)),
  ]);
  assert.deepEqual([...listed({ shard: [1, 2] }), ...listed({ shard: [2, 2] })].sort(), EIGHT);
  assert.deepEqual(
    EIGHT.map((board) => queens.rank(board)),
    range(92).map(BigInt),
  );
});

test("many boards are ranked in any order", () => {
  const order = [91, 0, 17, 17, 40];
  assert.deepEqual(queens.rankMany(order.map((index) => EIGHT[index])), order.map(BigInt));
  assert.throws(() => queens.rankMany([EIGHT[0], range(8)]), { code: "invalid", message: /board 2/ });
});

test("classes under other rules are the least of their images", async () => {
  for (const rules of ["torus", "touch"]) {
    const classes = bruteForce({ n: 7, rules }).filter((board) => `${queens.canonical(board)}` === `${board}`);
    assert.deepEqual([...queens.solutions(7, { rules, unique: true })], classes);
    assert.equal(await queens.countAsync(7, { rules, unique: true, workers: 1 }), BigInt(classes.length));
  }
});

test("the solver that ran is reported once", async () => {
  for (const call of [
    (options) => queens.count(8, options),
    (options) => queens.count(8, { ...options, verify: true }),
    (options) => queens.countAsync(8, { ...options, workers: 1 }),
    (options) => [...queens.solutions(8, options)],
    (options) => queens.find(8, options),
  ]) {
    const names = [];
    for (const solver of ["flags", undefined]) await call({ solver, onSolver: (name) => names.push(name) });
    assert.deepEqual([names.length, names[0]], [2, "flags"], `${call}`);
    assert.ok(queens.solvers().some((solver) => solver.name === names[1]));
  }
});

test("a seed gives the boards that it gives natively", () => {
  assert.deepEqual(queens.sample(8, 1, { seed: 7 }), [[5, 2, 4, 6, 0, 3, 1, 7]]);
  assert.equal(new Set(queens.sample(6, 200, { seed: 2n ** 63n }).map(String)).size, 4);
  assert.ok(isSolution(queens.find(100_000, { queens: [[0, 5]] })));
});

test("without a seed, each sample is a fresh one", () => {
  assert.notDeepEqual(queens.sample(8, 20), queens.sample(8, 20));
  assert.deepEqual(queens.sample(8, 20, { seed: 0 }), queens.sample(8, 20, { seed: 0 }));
});

test("a puzzle may carry the caller's data, but no option or mistyped key", () => {
  assert.equal(queens.count({ n: 8, id: 3, title: "Monday", seed: 1, base: 0 }), 92n);
  for (const key of ["queen", "Queens", "qeuens", "blocker", "rule", "regionns"]) {
    assert.throws(() => queens.count({ n: 8, [key]: [] }), { code: "argument", message: /did you mean/ }, key);
  }
  assert.throws(() => queens.count({ n: 8, unique: true }), { message: /last argument/ });
  assert.throws(() => queens.hint({ n: 8, placed: [[0, 0]] }), { message: /last argument/ });
  assert.throws(() => queens.count({ n: 8, queens: [[1, 1]], base: 1 }), { message: /count from 0/ });
});

test("a trace replays to the solutions", () => {
  const [steps, placed, solutions] = [queens.trace(8, { solver: "naive" }), [], []];
  for (const step of steps) {
    if (step.kind === "place") placed.push(step.square[1]);
    if (step.kind === "take back") assert.equal(placed.pop(), step.square[1]);
    if (step.kind === "solution") assert.deepEqual(step.columns, solutions[solutions.push([...placed]) - 1]);
  }
  assert.deepEqual(solutions, EIGHT);
  assert.deepEqual(new Set(steps.map((step) => step.reason)), new Set([undefined, "column", "rising", "falling"]));
  assert.deepEqual(queens.trace(30, { solver: "naive", limit: 2 }), steps.slice(0, 2));
});

test("the estimate is near the time that the count takes", () => {
  const started = performance.now();
  queens.count(13, { solver: "flags" });
  const ratio = (1000 * queens.estimate(13, { solver: "flags" })) / (performance.now() - started);
  assert.ok(ratio > 0.01 && ratio < 100, `${ratio}`);
});

test("bad input is an exception that names the cause", () => {
  const cases = [
    [() => queens.count(0), "argument", /n /],
    [() => queens.count(2 ** 32 + 8), "argument", /n must be a whole number/],
    [() => queens.count("8"), "argument", /not "8"/],
    [() => queens.count(8, { queens: [[0, 8]] }), "argument", /8/],
    [() => queens.count(8, { queens: [0, 3] }), "argument", /pair/],
    [() => queens.count(8, { queen: [[0, 3]] }), "argument", /unknown option "queen"/],
    [() => queens.count(8, { rules: "rook" }), "argument", /torus/],
    [() => queens.count(2, { regions: ["AB", "A"] }), "argument", /row 1/],
    [() => queens.count(8, { simd: "avx2" }), "argument", /true or false/],
    [() => queens.format([[0]], "columns", { blocked: [] }), "argument", /does not show blocked/],
    [() => queens.count(8, { shard: [3, 2] }), "argument", /shard/],
    [() => queens.count(40, { solver: "colors" }), "limit", /32/],
    [() => queens.solutions(8, { solver: "bitmsk" }), "solver", /did you mean "bitmask"/],
    [() => queens.solutions(8, { after: [0, 4] }), "argument", /2 columns/],
    [() => queens.bySquare(5000), "limit", /4096/],
    [() => queens.sample(3), "no solution", /no solution/],
    [() => queens.rank([0, 1, 2, 3]), "invalid", /not a solution/],
    [
      () =>
        queens.find(8, {
          queens: [
            [0, 0],
            [1, 2],
          ],
          solver: "repair",
        }),
      "gave up",
      /gave up/,
    ],
    [() => queens.count(24, { timeoutMs: 30 }), "timeout", /time/],
    [() => [...queens.solutions(18, { timeoutMs: 30 })], "timeout", /time/],
    [() => queens.check([1, 3, 0, -2]), "argument", /column/],
    [() => queens.parse("1 3 zero 2"), "text", /text:1/],
  ];
  for (const [call, code, message] of cases) assert.throws(call, { name: "NQueensError", code, message }, `${call}`);
  assert.throws(cases[0][0], NQueensError);
  assert.equal(queens.count(8), 92n);
});

test("a callback may call the library, and its exception arrives", () => {
  const enough = new Error("enough");
  const onProgress = (done) => {
    assert.equal(queens.count(8), 92n);
    if (done > 0) throw enough;
  };
  assert.throws(
    () => queens.count(18, { onProgress }),
    (thrown) => thrown === enough,
  );
});

test("the module is small, and can be loaded from its bytes, its URL or its path", async () => {
  const path = new URL(import.meta.resolve("libnqueens/nqueens.wasm"));
  assert.ok(statSync(path).size < 1_700_000);
  const { version } = JSON.parse(readFileSync(new URL(import.meta.resolve("libnqueens/package.json"))));
  for (const wasm of [readFileSync(path), path, path.href, fileURLToPath(path)]) {
    assert.equal((await load({ wasm })).version, version);
  }
  await assert.rejects(load({ url: path }), { code: "argument", message: /wasm/ });
});

test("the examples in the manual are right", async () => {
  const manual = readFileSync(new URL("README.md", import.meta.resolve("libnqueens/package.json")), "utf8");
  const code = [...manual.matchAll(/```js\n(.*?)```/gs)].map((block) => block[1].replace(/^import .*\n/, "")).join("");
  const checked = code.replace(
    /^(.*); \/\/ => (.*)$/gm,
    (_, value, shown) => `same(${value}, ${JSON.stringify(shown)});`,
  );
  let claims = 0;
  const same = (value, shown) =>
    assert.equal(inspect(value, { breakLength: Infinity, compact: true }), shown, ++claims && undefined);
  await new (async () => {}).constructor("load", "same", checked)(load, same);
  assert.ok(claims >= 8);
});
