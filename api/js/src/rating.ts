// Rating a puzzle, and auditing a pack of them.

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
import type { Board, Restrictions, WaitOptions } from "./types.js";
import { columnsOf, requireKnown } from "./values.js";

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

export function ratePack(scope: Scope, source: Records, options: RecordOptions): RecordRating[] {
  requireKnown(options, RECORDS);
  const text = scope.text(isText(source) ? source : Array.from(chunksOf(source), ([chunk]) => chunk).join(""));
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
  explained(scope, true, (refusal) =>
    scope.call(
      "nq_rate_pack",
      ...text,
      newRecords(scope, options, refusal),
      newWaitOptions(scope, options),
      ...onRating,
    ),
  );
  return ratings;
}
