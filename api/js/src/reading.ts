// Boards from text.

import { NQ, structs } from "./abi.js";
import { LINES } from "./names.js";
import { newOptions, readProblem, WAITING } from "./problem.js";
import { Scope } from "./scope.js";
import type { ParseOptions, Position, Reading, Text } from "./text_types.js";
import { baseOf, mistyped, requireKnown, whole, word } from "./values.js";

export const TEXT = [...WAITING, "n", "base", "form", "transpose"];
export const PARSING = [...TEXT, "last", "answers", "queenChar", "blockedChar"];

export function newWaitOptions(scope: Scope, { timeoutMs, onProgress }: ParseOptions): number {
  return newOptions(scope, { timeoutMs, onProgress });
}

export function readBoards(scope: Scope, text: Text, options: ParseOptions, flags = 0): number {
  if (typeof text !== "string" && !(text instanceof Uint8Array)) mistyped("text", "a string or bytes", text);
  const reading = scope.struct(structs.reading, {
    n: options.n === undefined ? 0 : whole("n", options.n, 1),
    base: options.base === undefined ? 0 : 1 + baseOf(options.base),
    answers: options.answers ? 1 : 0,
    queen_mark: word("queenChar", options.queenChar),
    blocked_mark: word("blockedChar", options.blockedChar),
    form: word("form", options.form),
    options: newWaitOptions(scope, options),
    flags: flags | (options.transpose ? NQ.READ_TRANSPOSE : 0) | (options.last ? NQ.READ_LAST : 0),
  });
  return scope.handle("boards", "nq_boards_read", ...scope.text(text), reading);
}

export function positionOf({ library }: Scope, boards: number, index: number): Position {
  return Scope.run(library, (scope) => {
    const puzzle = readProblem(scope, scope.handle("problem", "nq_boards_problem", boards, index, library.context));
    const sorted = puzzle.queens.slice().sort((a, b) => a[0] - b[0]);
    const whole = sorted.length === puzzle.n && sorted.every(([row], place) => row === place);
    const line = Number(scope.c.nq_boards_line(boards, index));
    return { ...puzzle, columns: whole ? sorted.map(([, column]) => column) : null, line };
  });
}

export function parse(scope: Scope, text: Text, options: ParseOptions): Reading {
  requireKnown(options, PARSING);
  const [boards, account] = [readBoards(scope, text, options), scope.struct(structs.account)];
  const passedOver: Reading["passedOver"] = [];
  const onLine = scope.callback("line", (line: bigint, why: number, start: number) => {
    passedOver.push({ line: Number(line), why: LINES[why as 1 | 2 | 3 | 4], text: scope.memory.text(start) });
  });
  scope.call("nq_boards_account", boards, account, ...onLine);
  const { form, base, reason } = scope.memory.read(structs.account, account);
  return {
    form: form || null,
    n: scope.c.nq_boards_size(boards),
    base: base === 0 ? null : ((base - 1) as 0 | 1),
    boards: Array.from({ length: scope.c.nq_boards_count(boards) }, (_, index) => positionOf(scope, boards, index)),
    passedOver,
    reason: reason || null,
  };
}
