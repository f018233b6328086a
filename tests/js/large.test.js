// Estimates, nearly uniform samples, the best and the nearest solution, and exports.

import assert from "node:assert/strict";
import test from "node:test";

import { load } from "libnqueens";

import { bruteForce, isSolution, range, seededRandom } from "./brute.js";

const queens = await load();
const weightOf = (board, weights) => board.reduce((sum, column, row) => sum + weights[row][column], 0);

test("an estimate is near the published count", () => {
  for (const [n, options, known] of [
    [27, {}, 234907967154122528],
    [14, { unique: true }, 45752],
    [14, { rules: "super" }, 5180],
  ]) {
    const found = queens.approxCount(n, { error: 0.05, seed: 1, ...options });
    assert.ok(found.finished && found.log10Low < found.log10 && found.log10 < found.log10High);
    assert.ok(Math.abs(found.log10 - Math.log10(known)) < 4 * found.log10Error && found.log10Error < 0.025);
  }
  assert.equal(10 ** queens.approxCount(4, { blocked: range(4).map((column) => [0, column]) }).log10, 0);
});

/** On a busy machine a short timeout can pass before there is any result, so this doubles it until there is one. */
function atFirstTimeoutWithResult(ask) {
  for (let timeoutMs = 300; ; timeoutMs *= 2) {
    try {
      return ask(timeoutMs);
    } catch (error) {
      if (error.code !== "timeout" || timeoutMs > 10_000) throw error;
    }
  }
}

test("at a timeout, the estimate and the best board so far arrive", () => {
  const estimate = atFirstTimeoutWithResult((timeoutMs) => queens.approxCount(12, { error: 1e-9, timeoutMs }));
  assert.ok(!estimate.finished && Math.abs(estimate.log10 - Math.log10(14200)) < 0.3);
  const random = seededRandom(2);
  const weights = range(64).map(() => range(64).map(() => random(1000)));
  const { solution, value, proved } = atFirstTimeoutWithResult((timeoutMs) => queens.best(weights, { timeoutMs }));
  assert.deepEqual([isSolution(solution), value, proved], [true, weightOf(solution, weights), false]);
});

test("a sample says whether it is approximate", () => {
  const [exact, asked, large] = [queens.sample(6), queens.sample(6, 200, { approx: true }), queens.sample(50, 3)];
  assert.deepEqual([exact.approximate, asked.approximate, large.approximate], [false, true, true]);
  assert.deepEqual([...new Set(asked.map(String))].sort(), bruteForce({ n: 6 }).map(String));
  assert.ok(large.length === 3 && large.every(isSolution));
});

test("the best board agrees with brute force", () => {
  const random = seededRandom(1);
  for (const rules of ["queens", "torus", "touch"]) {
    const [weights, blocked] = [range(7).map(() => range(7).map(() => random(19) - 9)), [[random(7), random(7)]]];
    const sums = bruteForce({ n: 7, rules, blocked }).map((board) => weightOf(board, weights));
    const highest = queens.best(weights, { rules, blocked });
    const lowest = queens.best(weights.join("\n"), { rules, blocked, minimize: true });
    assert.deepEqual([highest.value, lowest.value], [Math.max(...sums), Math.min(...sums)]);
    assert.ok(
      [highest, lowest].every(({ solution, value, proved }) => proved && weightOf(solution, weights) === value),
    );
  }
  assert.equal(queens.best(range(3).map(() => new Float64Array(3))), null);
});

test("the nearest board agrees with brute force in every shape", () => {
  const [random, eight] = [seededRandom(3), bruteForce({ n: 8 })];
  for (let round = 0; round < 10; ++round) {
    const board = range(8).map(() => random(8));
    const moves = (solution) => solution.filter((column, row) => column !== board[row]).length;
    for (const shape of [board, Uint8Array.from(board), board.entries(), queens.format([board])]) {
      const { solution, value } = queens.nearest(shape);
      assert.deepEqual([value, moves(solution)], Array(2).fill(Math.min(...eight.map(moves))));
    }
  }
  assert.deepEqual(queens.nearest([[0, 1]], { n: 4, queens: [[0, 2]] }).solution, [2, 0, 3, 1]);
  assert.deepEqual(queens.nearest([".Q..", "...#", "....", "...."]).solution, [2, 0, 3, 1]);
});

test("the models of an export are the solutions", () => {
  const puzzle = { n: 6, blocked: [[0, 1]] };
  const clauses = queens.export(puzzle, "dimacs").match(/^-?\d.*(?= 0$)/gm);
  const satisfies = (board) => {
    const placed = board.map((column, row) => 6 * row + column + 1);
    const holds = (literal) => (literal > 0 ? placed.includes(literal) : !placed.includes(-literal));
    return clauses.every((clause) => clause.split(" ").map(Number).some(holds));
  };
  assert.deepEqual(bruteForce({ n: 6, rules: "touch" }).filter(satisfies), bruteForce(puzzle));
  assert.match(queens.export(4, "facts") + queens.export(4, "minizinc"), /queen\(.*constraint/s);
});

test("bad input for a large board is an exception that names the cause", () => {
  for (const [call, message] of [
    [() => queens.approxCount(30, { error: 5 }), /below 1/],
    [() => queens.approxCount(30, { solver: "flags" }), /unknown option/],
    [() => queens.sample(50, 1, { solver: "flags" }), /uses no solver/],
    [() => queens.best([[1, 2], [3]]), /row 1/],
    [() => queens.best([[NaN]]), /\(0, 0\)/],
    [() => queens.best("1 2\n3 four"), /weights:2/],
    [() => queens.best([[1]], { n: 4 }), /n is 4/],
    [() => queens.nearest([0, 1, 2, 4]), /4/],
    [() => queens.export(8, "lp"), /minizinc/],
  ]) {
    assert.throws(call, { name: "NQueensError", message }, `${call}`);
  }
});
