// For boards too large to count: an estimate, the best solution under weights, and the nearest one to a board.

import { NQ, structs } from "./abi.js";
import { textIn } from "./checking.js";
import type { Approximation, ApproxOptions, Optimum, OptimumOptions, Weights } from "./large_types.js";
import {
  newOptions,
  newProblem,
  newSearch,
  obeying,
  puzzleOf,
  RESTRICTIONS,
  statedIn,
  WAITING,
  withSeed,
} from "./problem.js";
import type { PlainPuzzle } from "./problem.js";
import { isText, newReading } from "./reading.js";
import { explained } from "./refusals.js";
import type { Scope } from "./scope.js";
import type { Answer, Text } from "./text_types.js";
import type { Board, Square, Squares } from "./types.js";
import { columnsOf, mistyped, refuse, requireKnown, squaresOf } from "./values.js";

const LARGE = [...RESTRICTIONS, ...WAITING, "seed"];

export function approxCount(scope: Scope, board: Board, options: ApproxOptions): Approximation {
  requireKnown(options, LARGE, ["error", "unique"]);
  const { error = 0.01 } = options;
  if (typeof error !== "number" || !(error > 0 && error < 1)) mistyped("error", "above 0 and below 1", error);
  const [[, search], result] = [newSearch(scope, board, withSeed(options)), scope.struct(structs.approximation)];
  const status = scope.callUntilTimeout("nq_count_approx", ...search, error, result);
  if (status === NQ.NONE) {
    return { log10: -Infinity, log10Error: 0, log10Low: -Infinity, log10High: -Infinity, finished: true };
  }
  const { found, log10, log10_error, log10_low, log10_high } = scope.memory.read(structs.approximation, result);
  if (!found) throw scope.failure(status);
  return { log10, log10Error: log10_error, log10Low: log10_low, log10High: log10_high, finished: status === NQ.OK };
}

/** `inputs` are the arguments between the options and the columns. */
function optimum(
  scope: Scope,
  name: "nq_find_best" | "nq_find_nearest",
  puzzle: PlainPuzzle,
  options: OptimumOptions,
  inputs: [number, number],
): Optimum | null {
  if ((options.n ?? puzzle.n) !== puzzle.n) refuse(`the board is ${puzzle.n} by ${puzzle.n}, but n is ${options.n}`);
  const [columns, result] = [scope.allocate(4 * NQ.MAX_BEST_N), scope.struct(structs.optimum)];
  const search = [newProblem(scope, puzzle), newOptions(scope, options)] as const;
  const status = scope.callUntilTimeout(name, ...search, ...inputs, columns, result);
  if (status === NQ.NONE) return null;
  const { found, value } = scope.memory.read(structs.optimum, result);
  if (!found) throw scope.failure(status);
  return { solution: scope.memory.lists(columns, 1, puzzle.n)[0], value, proved: status === NQ.OK };
}

function readWeights(scope: Scope, text: Text, options: OptimumOptions): [n: number, weights: number] {
  const [weights, n] = [scope.allocate(8 * NQ.MAX_BEST_N ** 2), scope.allocate(4)];
  explained(scope, false, (refusal) => {
    const reading = newReading(scope, options, { name: "weights", refusal });
    scope.call("nq_weights_read", ...scope.text(text), reading, weights, NQ.MAX_BEST_N ** 2, n);
  });
  return [scope.memory.u32(n), weights];
}

function newWeights(scope: Scope, rows: readonly ArrayLike<number>[]): [n: number, weights: number] {
  if (!Array.isArray(rows)) mistyped("weights", "n rows of n numbers, or a text", rows);
  const cells = rows.flatMap((cells: ArrayLike<number>, row) => {
    if (cells?.length !== rows.length) mistyped(`row ${row} of the weights`, `${rows.length} numbers`, cells);
    return Array.from(cells, (cell, column) =>
      Number.isFinite(cell) ? cell : mistyped(`the weight of (${row}, ${column})`, "a finite number", cell),
    );
  });
  return [rows.length, scope.doubles(cells)];
}

export function best(scope: Scope, weights: Weights, options: OptimumOptions & { minimize?: boolean }): Optimum | null {
  requireKnown(options, LARGE, ["n", "minimize"]);
  const [n, table] = isText(weights) ? readWeights(scope, weights, options) : newWeights(scope, weights);
  const goal = options.minimize ? NQ.MINIMIZE : NQ.MAXIMIZE;
  return optimum(scope, "nq_find_best", puzzleOf(n, options), options, [table, goal]);
}

/** The puzzle, with all that a text states besides its queens, and those queens. */
function placementOf(scope: Scope, board: Answer | Squares, options: OptimumOptions): [PlainPuzzle, Square[]] {
  const text = textIn(board);
  if (text !== undefined) {
    const boards = explained(scope, false, (refusal) => {
      const reading = newReading(scope, options, { name: "board", flags: NQ.READ_PUZZLE, refusal });
      return scope.handle("boards", "nq_boards_read", ...scope.text(text), reading);
    });
    const stated = statedIn(scope, boards, 0);
    return [obeying(puzzleOf(stated.n, options), { ...stated, queens: [] }), stated.queens];
  }
  const queens =
    typeof (board as ArrayLike<unknown>)?.[0] === "number"
      ? Array.from(columnsOf(board as ArrayLike<number>, options.n), (column, row): Square => [row, column])
      : squaresOf("the board", board as Squares);
  return [puzzleOf(options.n ?? queens.length, options), queens];
}

export function nearest(scope: Scope, board: Answer | Squares, options: OptimumOptions): Optimum | null {
  requireKnown(options, LARGE, ["n"]);
  const [puzzle, queens] = placementOf(scope, board, options);
  return optimum(scope, "nq_find_nearest", puzzle, options, [scope.words(queens.flat()), queens.length]);
}
