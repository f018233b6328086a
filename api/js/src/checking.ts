// Whether a board is a solution, and if not, why.

import { NQ, structs } from "./abi.js";
import { FAULTS } from "./names.js";
import { newProblem, puzzleOf, RESTRICTIONS } from "./problem.js";
import { positionOf, readBoards, TEXT, newWaitOptions } from "./reading.js";
import type { Scope } from "./scope.js";
import type { CheckOptions, Fault, Grade, Text, Verdict } from "./text_types.js";
import type { Board, Restrictions } from "./types.js";
import { baseOf, columnsOf, refuse, requireKnown, whole } from "./values.js";

const ATTACKS = ["row", "column", "rising", "falling", "knight", "touch", "region"];
const ON_ONE_SQUARE = ["blocked", "given", "extra queen"];

/** An nq_fault_fn that adds to a list. */
export function faultsTo(scope: Scope, faults: Fault[]): { report: number; user: number } {
  const [report, user] = scope.callback("fault", (at: number) => {
    const { message, first, second, line, ...fault } = scope.memory.read(structs.fault, at);
    const kind = FAULTS[fault.kind] as Fault["kind"];
    const squares = ATTACKS.includes(kind) ? [first, second] : ON_ONE_SQUARE.includes(kind) ? [first] : [];
    faults.push({ kind, message, squares, line: Number(line) || null });
  });
  return { report, user };
}

/** `check` makes the C call, given an nq_verdict, and returns its status. */
function judge(scope: Scope, base: unknown, check: (verdict: number) => number): Verdict {
  const faults: Fault[] = [];
  const verdict = scope.struct(structs.verdict, { base: baseOf(base), ...faultsTo(scope, faults) });
  const valid = check(verdict) === NQ.OK;
  const found = scope.memory.read(structs.verdict, verdict);
  return {
    valid,
    reason: valid ? null : ATTACKS.includes(faults[0]?.kind) ? "attack" : (faults[0]?.kind as Verdict["reason"]),
    faults,
    attackingPairs: Number(found.attacking_pairs),
    invalidBoards: Number(found.invalid_boards),
    repeats: Number(found.repeats),
    missingSolutions: found.missing_solutions,
  };
}

function judgeBoards(scope: Scope, boards: number, puzzle: Board, options: CheckOptions): Verdict {
  const search = [newProblem(scope, puzzleOf(puzzle, options)), newWaitOptions(scope, options)] as const;
  return judge(scope, options.base, (verdict) =>
    scope.call("nq_boards_check", boards, ...search, options.complete ? 1 : 0, verdict),
  );
}

export function check(
  scope: Scope,
  answer: ArrayLike<number> | readonly string[] | string,
  options: CheckOptions,
): Verdict {
  const text = Array.isArray(answer) && typeof answer[0] === "string" ? answer.join("\n") : answer;
  if (typeof text === "string") {
    requireKnown(options, RESTRICTIONS, TEXT, ["complete"]);
    const boards = readBoards(scope, text, { ...options, answers: true }, options.complete ? NQ.READ_LISTING : 0);
    const n = scope.c.nq_boards_size(boards) || refuse("the text has no boards, so n must be given");
    return judgeBoards(scope, boards, n, options);
  }
  requireKnown(options, RESTRICTIONS, ["n", "base"]);
  const [given, base] = [columnsOf(text as ArrayLike<number>, options.n), baseOf(options.base)];
  const columns = given.map((column) => whole("a column", column, base, given.length - 1 + base) - base);
  const problem = newProblem(scope, puzzleOf(columns.length, options));
  return judge(scope, base, (verdict) => scope.call("nq_check", problem, scope.words(columns), verdict));
}

export function checkPuzzle(scope: Scope, board: Board, options: Restrictions & { base?: 0 | 1 }): Verdict {
  requireKnown(options, RESTRICTIONS, ["base"]);
  const problem = newProblem(scope, puzzleOf(board, options));
  return judge(scope, options.base, (verdict) => scope.call("nq_check_problem", problem, verdict));
}

export function grade(scope: Scope, text: Text | null | undefined, board: Board, options: CheckOptions): Grade {
  requireKnown(
    options,
    RESTRICTIONS,
    TEXT.filter((name) => name !== "n"),
  );
  const puzzle = puzzleOf(board);
  const answer = text instanceof Uint8Array ? text : String(text ?? "");
  const boards = readBoards(scope, answer, { ...options, n: puzzle.n, answers: true, last: true });
  const columns = scope.c.nq_boards_count(boards) > 0 ? positionOf(scope, boards, 0).columns : null;
  return { ...judgeBoards(scope, boards, puzzle, options), columns };
}
