// Pictures of puzzles, of counts and of verdicts.

import { inputsFor } from "./checking.js";
import { newProblem, puzzleOf, RESTRICTIONS } from "./problem.js";
import type { Scope } from "./scope.js";
import type { Answer, CheckOptions, DrawOptions } from "./text_types.js";
import type { Board, Restrictions } from "./types.js";
import { big, columnsOf, refuse, requireKnown } from "./values.js";
import { collect, written } from "./writing.js";

function newCounts(scope: Scope, counts: NonNullable<DrawOptions["counts"]>, n: number): number {
  if (counts.length !== n || counts.some((row) => row?.length !== n))
    refuse(`counts must be ${n} rows of ${n} numbers`);
  const at = scope.allocate(16 * n * n);
  counts.flat().forEach((count, index) => scope.memory.setU128(at + 16 * index, big("a count", count, 128)));
  return at;
}

export function draw(scope: Scope, board: Board | ArrayLike<number>, options: DrawOptions): string {
  requireKnown(options, RESTRICTIONS, ["counts"], options?.counts ? ["base"] : []);
  const columns = typeof board === "object" && board !== null && "length" in board ? columnsOf(board) : undefined;
  const own = columns ? { n: columns.length, queens: Array.from(columns, (column, row) => [row, column]) } : board;
  const puzzle = puzzleOf(own as Board, options);
  const problem = newProblem(scope, puzzle);
  if (!options.counts) return collect(scope, (callback, user) => scope.call("nq_draw", problem, 0, callback, user));
  const counts = newCounts(scope, options.counts, puzzle.n);
  return written(scope, "svg", options.base, (output) => scope.call("nq_draw_heat_map", problem, counts, output));
}

export function drawVerdict(scope: Scope, answer: Answer, options: CheckOptions): string {
  const inputs = inputsFor(scope, answer, options);
  return written(scope, "svg", options.base, (output) => scope.call("nq_draw_verdict", ...inputs, output));
}

export function rulesInWords(scope: Scope, board: Board, options: Restrictions): string {
  requireKnown(options, RESTRICTIONS);
  const problem = newProblem(scope, puzzleOf(board, options));
  return collect(scope, (callback, user) => scope.call("nq_rules_in_words", problem, callback, user));
}
