// Rating a puzzle, and auditing or converting a pack of them.

import { structs } from "./abi.js";
import { DIFFICULTIES, STORED } from "./names.js";
import type { Difficulty, GeneratedPuzzle, Rating } from "./play_types.js";
import { newSearch, RESTRICTIONS, WAITING } from "./problem.js";
import { isText, newWaitOptions } from "./reading.js";
import type { RecordOptions, RecordRating, Records } from "./record_types.js";
import { chunksOf, newRecords, placeOf, RECORDS } from "./records.js";
import { explained } from "./refusals.js";
import type { Scope } from "./scope.js";
import type { Values } from "./structs.js";
import type { PuzzleFormat } from "./text_types.js";
import type { Board, Restrictions, WaitOptions } from "./types.js";
import { columnsOf, requireKnown } from "./values.js";
import { written } from "./writing.js";

function ratingOf({ n, solutions, stored, difficulty, score }: Values<typeof structs.rating>): Rating {
  return {
    n,
    solutions: solutions as Rating["solutions"],
    stored: STORED[stored],
    difficulty: difficulty ? (DIFFICULTIES[difficulty] as Difficulty) : null,
    score: difficulty ? score : null,
  };
}

export function rate(scope: Scope, board: Board, options: Restrictions & WaitOptions): Rating {
  requireKnown(options, RESTRICTIONS, WAITING);
  const [[n, [problem, waiting]], rating] = [newSearch(scope, board, options), scope.struct(structs.rating)];
  const { solution } = board as Partial<GeneratedPuzzle>;
  scope.call("nq_rate", problem, solution ? scope.words(columnsOf(solution, n)) : 0, waiting, rating);
  return ratingOf(scope.memory.read(structs.rating, rating));
}

/** `use` gets the four arguments with which nq_rate_pack and nq_pack_write begin. */
function withPack<Result>(
  scope: Scope,
  source: Records,
  options: RecordOptions,
  use: (pack: [text: number, length: number, records: number, options: number]) => Result,
): Result {
  requireKnown(options, RECORDS);
  const text = scope.text(isText(source) ? source : Array.from(chunksOf(source), ([chunk]) => chunk).join(""));
  return explained(scope, true, (refusal) =>
    use([...text, newRecords(scope, options, refusal), newWaitOptions(scope, options)]),
  );
}

export function ratePack(scope: Scope, source: Records, options: RecordOptions): RecordRating[] {
  const ratings: RecordRating[] = [];
  const onRating = scope.callback("rating", (at) => {
    const found = scope.memory.read(structs.rating, at);
    ratings.push({
      ...placeOf(found),
      ...ratingOf(found),
      repeats: Number(found.repeats) || null,
      error: found.error || null,
    });
  });
  withPack(scope, source, options, (pack) => scope.call("nq_rate_pack", ...pack, ...onRating));
  return ratings;
}

export function convertPack(scope: Scope, source: Records, style: PuzzleFormat, options: RecordOptions): string {
  return withPack(scope, source, options, (pack) =>
    written(scope, style, options.base, (output) => scope.call("nq_pack_write", ...pack, output)),
  );
}
