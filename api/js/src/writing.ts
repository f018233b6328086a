// Boards and puzzles as text.

import { structs } from "./abi.js";
import { EXPORTS, FORMATS } from "./names.js";
import type { GeneratedPuzzle } from "./play_types.js";
import { newProblem, newSearch, puzzleOf, RESTRICTIONS, WAITING } from "./problem.js";
import { PARSING, readBoards, newWaitOptions } from "./reading.js";
import type { Scope } from "./scope.js";
import type { ExportFormat, Format, FormatOptions, ParseOptions, Text } from "./text_types.js";
import type { Board, Restrictions, WaitOptions } from "./types.js";
import { allColumns, baseOf, oneOf, refuse, requireKnown } from "./values.js";

/** The restrictions that a format shows. The formats that are not here hold only the queens of each board. */
const SHOWN: Partial<Record<Format, readonly string[]>> = {
  svg: RESTRICTIONS,
  checkered: ["regions"],
  outlined: ["regions"],
};

/** The text that `write` has the library pass to an nq_text_fn. */
export function collect(scope: Scope, write: (callback: number, user: number) => void): string {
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
  const { n, count, columns } = allColumns(boards, options.n);
  const problem = newProblem(scope, puzzleOf(n ?? refuse("there are no boards, so n must be given"), options));
  return written(scope, style, options.base, (output) =>
    scope.call("nq_format", problem, scope.words(columns), count, output),
  );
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

export function exportPuzzle(
  scope: Scope,
  board: Board,
  style: ExportFormat,
  options: Restrictions & WaitOptions,
): string {
  requireKnown(options, RESTRICTIONS, WAITING);
  const [[, search], chosen] = [newSearch(scope, board, options), oneOf("format", style, EXPORTS)];
  return collect(scope, (callback, user) => scope.call("nq_export", ...search, chosen, callback, user));
}
