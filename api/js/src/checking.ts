// Whether a board is a solution, and if not, why.

import { FAULTS, Read, Status, structs } from "./abi.js";
import { newProblem, puzzleOf, RESTRICTIONS } from "./question.js";
import { positionOf, readBoards, TEXT, waitingOptions } from "./reading.js";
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

function judge(scope: Scope, base: unknown, name: string, ...parameters: number[]): Verdict {
  const faults: Fault[] = [];
  const verdict = scope.struct(structs.verdict, { base: baseOf(base), ...faultsTo(scope, faults) });
  const valid = scope.call(name, ...parameters, verdict) === Status.ok;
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
  const question = [newProblem(scope, puzzleOf(puzzle, options)), waitingOptions(scope, options)];
  return judge(scope, options.base, "nq_boards_check", boards, ...question, options.complete ? 1 : 0);
}

export function check(
  scope: Scope,
  answer: ArrayLike<number> | readonly string[] | string,
  options: CheckOptions,
): Verdict {
  const text = Array.isArray(answer) && typeof answer[0] === "string" ? answer.join("\n") : answer;
  if (typeof text === "string") {
    requireKnown(options, RESTRICTIONS, TEXT, ["complete"]);
    const boards = readBoards(scope, text, { ...options, answers: true }, options.complete ? Read.listing : 0);
    const n = scope.c.nq_boards_size(boards) || refuse("the text has no boards, so n must be given");
    return judgeBoards(scope, boards, n, options);
  }
  requireKnown(options, RESTRICTIONS, ["n", "base"]);
  const [given, base] = [columnsOf(text as ArrayLike<number>, options.n), baseOf(options.base)];
  const columns = given.map((column) => whole("a column", column, base, given.length - 1 + base) - base);
  return judge(scope, base, "nq_check", newProblem(scope, puzzleOf(columns.length, options)), scope.words(columns));
}

export function checkPuzzle(scope: Scope, board: Board, options: Restrictions & { base?: 0 | 1 }): Verdict {
  requireKnown(options, RESTRICTIONS, ["base"]);
  return judge(scope, options.base, "nq_check_problem", newProblem(scope, puzzleOf(board, options)));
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
