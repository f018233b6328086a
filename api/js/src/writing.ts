// Boards and puzzles as text and pictures.

import { structs } from "./abi.js";
import { FORMATS } from "./names.js";
import type { GeneratedPuzzle } from "./play_types.js";
import { newProblem, puzzleOf, RESTRICTIONS } from "./problem.js";
import { PARSING, readBoards, newWaitOptions } from "./reading.js";
import type { Scope } from "./scope.js";
import type { DrawOptions, Format, FormatOptions, ParseOptions, Text } from "./text_types.js";
import type { Board } from "./types.js";
import { baseOf, big, columnsOf, mistyped, oneOf, refuse, requireKnown } from "./values.js";

/** The restrictions that a format shows. The formats that are not here hold only the queens of each board. */
const SHOWN: Partial<Record<Format, readonly string[]>> = {
  svg: RESTRICTIONS,
  checkered: ["regions"],
  outlined: ["regions"],
};

/** The text that `write` has the library pass to an nq_text_fn. */
function collect(scope: Scope, write: (callback: number, user: number) => void): string {
  const decoder = new TextDecoder();
  let text = "";
  const onText = (at: number, length: number) =>
    (text += decoder.decode(scope.memory.bytes(at, length), { stream: true }));
  write(...scope.callback("text", onText));
  return text;
}

/** The text that `write` has the library pass to an nq_output. */
export function written(scope: Scope, format: Format, base: unknown, write: (output: number) => void): string {
  const style = { format: oneOf("format", format, FORMATS), base: baseOf(base) };
  return collect(scope, (callback, user) => write(scope.struct(structs.output, { ...style, write: callback, user })));
}

export function format(
  scope: Scope,
  boards: Iterable<ArrayLike<number>>,
  style: Format,
  options: FormatOptions,
): string {
  requireKnown(options, RESTRICTIONS, ["n", "base"]);
  for (const name of RESTRICTIONS) {
    if (options[name] !== undefined && !SHOWN[style]?.includes(name)) {
      refuse(`the format "${style}" does not show ${name}; leave ${name} out, or use "svg"`);
    }
  }
  if (typeof boards?.[Symbol.iterator] !== "function") mistyped("boards", "a list of boards", boards);
  const all = Array.from(boards, (board) => columnsOf(board));
  const puzzle = puzzleOf(options.n ?? all[0]?.length ?? refuse("there are no boards, so n must be given"), options);
  const [problem, columns] = [newProblem(scope, puzzle), scope.allocate(4 * puzzle.n * all.length)];
  all.forEach((board, index) => {
    if (board.length !== puzzle.n) refuse(`board ${index + 1} has ${board.length} columns, but n is ${puzzle.n}`);
    scope.memory.words(columns + 4 * puzzle.n * index, puzzle.n).set(board);
  });
  return written(scope, style, options.base, (output) => scope.call("nq_format", problem, columns, all.length, output));
}

export function formatPuzzle(scope: Scope, board: Board, style: Format): string {
  const problem = newProblem(scope, puzzleOf(board));
  const text = written(scope, style, 0, (output) => scope.call("nq_problem_write", problem, output));
  if (style !== "json" && style !== "jsonl") return text;
  const { solution, difficulty, score } = board as Partial<GeneratedPuzzle>;
  const noted = { ...[JSON.parse(text)].flat()[0], solution: solution && Array.from(solution), difficulty, score };
  return `${JSON.stringify(style === "json" ? [noted] : noted)}\n`;
}

export function convert(scope: Scope, text: Text, style: Format, options: ParseOptions): string {
  requireKnown(options, PARSING);
  const [boards, waiting] = [readBoards(scope, text, options), newWaitOptions(scope, options)];
  return written(scope, style, options.base, (output) => scope.call("nq_boards_write", boards, waiting, output));
}

function newCounts(scope: Scope, counts: NonNullable<DrawOptions["counts"]>, n: number): number {
  if (counts.length !== n || counts.some((row) => row?.length !== n))
    refuse(`counts must be ${n} rows of ${n} numbers`);
  const at = scope.allocate(16 * n * n);
  counts.flat().forEach((count, index) => scope.memory.setU128(at + 16 * index, big("a count", count, 128)));
  return at;
}

export function draw(scope: Scope, board: Board | ArrayLike<number>, options: DrawOptions): string {
  requireKnown(options, RESTRICTIONS, ["counts"]);
  const columns = typeof board === "object" && board !== null && "length" in board ? columnsOf(board) : undefined;
  const own = columns ? { n: columns.length, queens: Array.from(columns, (column, row) => [row, column]) } : board;
  const puzzle = puzzleOf(own as Board, options);
  const [problem, counts] = [
    newProblem(scope, puzzle),
    options.counts ? newCounts(scope, options.counts, puzzle.n) : 0,
  ];
  return collect(scope, (callback, user) => scope.call("nq_draw", problem, counts, callback, user));
}
