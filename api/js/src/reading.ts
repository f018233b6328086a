// Boards from text.

import { NQ, structs } from "./abi.js";
import { LINES } from "./names.js";
import { newOptions, statedIn, WAITING } from "./problem.js";
import { explained } from "./refusals.js";
import { Scope } from "./scope.js";
import type { Values } from "./structs.js";
import type { ParseOptions, Position, Reading, Text } from "./text_types.js";
import { baseOf, mistyped, requireKnown, whole, word } from "./values.js";

export const TEXT = [...WAITING, "n", "base", "form", "transpose", "queenChar", "blockedChar"];
export const PARSING = [...TEXT, "last", "answers", "play"];

export function newWaitOptions(scope: Scope, { timeoutMs, onProgress }: ParseOptions): number {
  return newOptions(scope, { timeoutMs, onProgress });
}

export function isText(value: unknown): value is Text {
  return typeof value === "string" || value instanceof Uint8Array;
}

type ReadingFields = Partial<Values<typeof structs.reading>>;

/** `fields` are those that no option sets. */
export function newReading(scope: Scope, options: ParseOptions, fields: ReadingFields): number {
  const asked = (wanted: unknown, flag: number) => (wanted ? flag : 0);
  return scope.struct(structs.reading, {
    ...fields,
    n: options.n === undefined ? 0 : whole("n", options.n, 1),
    base: options.base === undefined ? 0 : 1 + baseOf(options.base),
    answers: options.answers ? 1 : 0,
    queen_mark: word("queenChar", options.queenChar),
    blocked_mark: word("blockedChar", options.blockedChar),
    form: word("form", options.form),
    options: newWaitOptions(scope, options),
    flags:
      (fields.flags ?? 0) |
      asked(options.transpose, NQ.READ_TRANSPOSE) |
      asked(options.last, NQ.READ_LAST) |
      asked(options.play, NQ.READ_PLAY),
  });
}

export function readBoards(scope: Scope, text: Text, options: ParseOptions, fields: ReadingFields = {}): number {
  if (!isText(text)) mistyped("text", "a string or bytes", text);
  return explained(scope, true, (refusal) =>
    scope.handle("boards", "nq_boards_read", ...scope.text(text), newReading(scope, options, { ...fields, refusal })),
  );
}

export function positionOf({ library }: Scope, boards: number, index: number): Position {
  return Scope.run(library, (scope) => {
    const puzzle = statedIn(scope, boards, index);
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
