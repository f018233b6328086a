// What a puzzle app takes and gives. These calls take n up to 32.

import type { Fault } from "./text_types.js";
import type { Columns, Puzzle, Restrictions, Rules, Square, Squares, WaitOptions } from "./types.js";

export type Difficulty = "easy" | "medium" | "hard";

export interface GenerateOptions extends Restrictions, WaitOptions {
  /** What is added to the board to leave it one solution. The default is "queens". */
  kind?: "queens" | "blocked" | "regions";
  difficulty?: Difficulty;
  /** The least and the most, as `rate` gives it. The most may be Infinity. */
  score?: readonly [least: number, most: number];
  /** In squares, for the kind "regions". The default is 2 from n = 7, else 1. */
  smallestRegion?: number;
  /** The same seed gives the same puzzles on any machine. By default each call draws its own. */
  seed?: number | bigint;
}

/** Plain data, which survives JSON. */
export interface GeneratedPuzzle extends Puzzle {
  base: 0;
  rules: Rules;
  queens: Square[];
  blocked: Square[];
  regions?: string[];
  solution: Columns;
  difficulty: Difficulty;
  /** The effort of the whole solution. */
  score: number;
}

/** `difficulty` and `score` are null unless there is one solution, and hints reach it. */
export interface Rating {
  n: number;
  /** 2 stands for several. */
  solutions: 0 | 1 | 2;
  /** The verdict on the puzzle's own `solution`, if it has one. */
  stored: "right" | "wrong" | null;
  difficulty: Difficulty | null;
  score: number | null;
}

/** What the player has added to a puzzle, oldest first. */
export interface PlayOptions extends Restrictions, WaitOptions {
  placed?: Squares;
  /** The squares that the player says hold no queen. */
  marks?: Squares;
  /** The number of the first row and column in sentences. Squares always count from 0. */
  base?: 0 | 1;
}

/** A completion is a solution that has the player's queens, and none on a mark. */
export interface Inspection {
  conflicts: Fault[];
  completions: "none" | "one" | "several";
  /** One of them. */
  completion: Columns | null;
  /** The queens on the board are a completion already. */
  solved: boolean;
  /** Whether no completion, some, or every one has a queen on each square. */
  squares: ("impossible" | "possible" | "forced")[][];
}

export interface Hint {
  /** A deduction such as "last-square", a mistake such as "wrong-queen", or "solved", "stuck" or "no-solution". */
  kind: string;
  /** What to do on the squares that it decides. Null where the hints end. */
  move: "place" | "mark" | "take-back" | "erase" | null;
  difficulty: Difficulty | null;
  sentence: string;
  decides: Square[];
  /** The squares to look at. */
  restsOn: Square[];
  /** The queens that a supposition forces, in order. */
  forced: Square[];
}
