// Whether a board is a solution, and if not, why.

import { NQ, structs } from "./abi.js";
import { FAULTS } from "./names.js";
import { newProblem, puzzleOf, RESTRICTIONS } from "./problem.js";
import { positionOf, readBoards, TEXT, newWaitOptions } from "./reading.js";
import type { Scope } from "./scope.js";
import type { Answer, CheckOptions, Fault, Grade, Text, Verdict } from "./text_types.js";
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

/** The four arguments with which nq_boards_check and nq_draw_verdict begin. */
type Inputs = [boards: number, problem: number, options: number, complete: number];

function judgeBoards(scope: Scope, base: unknown, inputs: Inputs): Verdict {
  return judge(scope, base, (verdict) => scope.call("nq_boards_check", ...inputs, verdict));
}

/** The text of an answer that is a text or row strings. */
export function textIn(answer: unknown): string | undefined {
  if (Array.isArray(answer) && typeof answer[0] === "string") return answer.join("\n");
  return typeof answer === "string" ? answer : undefined;
}

function readAnswer(scope: Scope, text: Text, options: CheckOptions): Inputs {
  const flags = options.complete ? NQ.READ_LISTING : 0;
  const boards = readBoards(scope, text, { ...options, answers: true }, { flags });
  const n = scope.c.nq_boards_size(boards) || refuse("the text has no boards, so n must be given");
  return [boards, newProblem(scope, puzzleOf(n, options)), newWaitOptions(scope, options), options.complete ? 1 : 0];
}

/** Columns that count from the option `base`, counted from 0. */
function answerColumns(answer: Answer, options: CheckOptions): Uint32Array {
  requireKnown(options, RESTRICTIONS, ["n", "base"]);
  const [given, base] = [columnsOf(answer as ArrayLike<number>, options.n), baseOf(options.base)];
  return given.map((column) => whole("a column", column, base, given.length - 1 + base) - base);
}

/** What to pass on to judge an answer of any shape. */
export function inputsFor(scope: Scope, answer: Answer, options: CheckOptions): Inputs {
  const text = textIn(answer);
  if (text !== undefined) {
    requireKnown(options, RESTRICTIONS, TEXT, ["complete"]);
    return readAnswer(scope, text, options);
  }
  const columns = answerColumns(answer, options);
  return readAnswer(scope, `[${columns}]`, { ...options, n: columns.length, base: 0, form: "columns" });
}

export function check(scope: Scope, answer: Answer, options: CheckOptions): Verdict {
  if (textIn(answer) !== undefined) return judgeBoards(scope, options.base, inputsFor(scope, answer, options));
  const columns = answerColumns(answer, options);
  const problem = newProblem(scope, puzzleOf(columns.length, options));
  return judge(scope, options.base, (verdict) => scope.call("nq_check", problem, scope.words(columns), verdict));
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
  const puzzle = puzzleOf(board, options);
  const [problem, answer] = [newProblem(scope, puzzle), text instanceof Uint8Array ? text : String(text ?? "")];
  const boards = readBoards(scope, answer, { ...options, n: puzzle.n, answers: true, last: true }, { problem });
  const columns = scope.c.nq_boards_count(boards) > 0 ? positionOf(scope, boards, 0).columns : null;
  return { ...judgeBoards(scope, options.base, [boards, problem, newWaitOptions(scope, options), 0]), columns };
}
