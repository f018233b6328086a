// Inspecting a game, hints, and new puzzles.

import { NQ, structs } from "./abi.js";
import { COMPLETIONS, DIFFICULTIES, KINDS, MOVES, SQUARES } from "./names.js";
import { faultsTo } from "./checking.js";
import type { Difficulty, GeneratedPuzzle, GenerateOptions, Hint, Inspection, PlayOptions } from "./play_types.js";
import { newSearch, RESTRICTIONS, WAITING, withSeed } from "./problem.js";
import type { Scope } from "./scope.js";
import type { Fault } from "./text_types.js";
import type { Board } from "./types.js";
import { baseOf, mistyped, oneOf, requireKnown, squaresOf, whole } from "./values.js";
import { written } from "./writing.js";

/** n, and the three arguments with which nq_inspect and nq_hint begin. */
function newGame(
  scope: Scope,
  board: Board,
  options: PlayOptions,
): [n: number, [problem: number, play: number, options: number]] {
  requireKnown(options, RESTRICTIONS, WAITING, ["placed", "marks", "base"]);
  const [n, [problem, waiting]] = newSearch(scope, board, options);
  const [placed, marks] = [squaresOf("placed", options.placed), squaresOf("marks", options.marks)];
  const play = scope.struct(structs.play, {
    base: baseOf(options.base),
    queens: scope.words(placed.flat()),
    queen_count: placed.length,
    marks: scope.words(marks.flat()),
    mark_count: marks.length,
  });
  return [n, [problem, play, waiting]];
}

export function inspect(scope: Scope, board: Board, options: PlayOptions): Inspection {
  const [n, game] = newGame(scope, board, options);
  const [squares, columns] = [scope.allocate(NQ.MAX_PUZZLE_N ** 2), scope.allocate(4 * NQ.MAX_PUZZLE_N)];
  const conflicts: Fault[] = [];
  const inspection = scope.struct(structs.inspection, { squares, columns, ...faultsTo(scope, conflicts) });
  scope.call("nq_inspect", ...game, inspection);
  const { completions, solved } = scope.memory.read(structs.inspection, inspection);
  const row = (at: number) => Array.from(scope.memory.bytes(at, n), (state) => SQUARES[state]);
  return {
    conflicts,
    completions: COMPLETIONS[completions],
    completion: completions > 0 ? scope.memory.lists(columns, 1, n)[0] : null,
    solved: solved !== 0,
    squares: Array.from({ length: n }, (_, index) => row(squares + n * index)),
  };
}

export function hints(scope: Scope, board: Board, options: PlayOptions, most: number): Hint[] {
  const found: Hint[] = [];
  const onHint = scope.callback("advice", (at: number) => {
    const advice = scope.memory.read(structs.advice, at);
    const hint = {
      kind: advice.name,
      move: MOVES[advice.move],
      difficulty: advice.difficulty ? (DIFFICULTIES[advice.difficulty] as Difficulty) : null,
      sentence: advice.sentence,
      decides: scope.memory.squares(advice.decides, advice.decides_count),
      restsOn: scope.memory.squares(advice.rests_on, advice.rests_on_count),
      forced: scope.memory.squares(advice.rests_on, advice.forced_count),
    };
    return found.push(hint) === most;
  });
  scope.call("nq_hint", ...newGame(scope, board, options)[1], ...onHint);
  return found;
}

function scoresOf(score: GenerateOptions["score"] = [0, Infinity]): { least_score: number; most_score: number } {
  if (!Array.isArray(score) || score.length !== 2) mistyped("score", "the least and the most, such as [20, 40]", score);
  return {
    least_score: whole("the least score", score[0]),
    most_score: score[1] === Infinity ? 0 : whole("the most score", score[1], 1),
  };
}

/** As many as there are, but at least one. */
export function generate(scope: Scope, board: Board, count: number, options: GenerateOptions): GeneratedPuzzle[] {
  requireKnown(options, RESTRICTIONS, WAITING, ["kind", "difficulty", "score", "smallestRegion", "seed"]);
  const [, [problem, settings]] = newSearch(scope, board, withSeed(options));
  const wanted = {
    kind: oneOf("kind", options.kind ?? "queens", KINDS),
    difficulty: oneOf("difficulty", options.difficulty ?? "any", DIFFICULTIES),
    count: whole("count", count, 1),
    ...scoresOf(options.score),
    smallest_region: options.smallestRegion === undefined ? 0 : whole("smallestRegion", options.smallestRegion, 1),
  };
  const made = scope.allocate(4);
  const json = written(scope, "json", 0, (output) => {
    const status = scope.call(
      "nq_generate",
      problem,
      scope.struct(structs.recipe, { ...wanted, output }),
      settings,
      made,
    );
    if (status !== NQ.OK && scope.memory.u32(made) === 0) throw scope.failure(status);
  });
  return JSON.parse(json);
}
