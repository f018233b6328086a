// What reading, checking and writing take and give.

import type { Attack, Columns, Puzzle, Restrictions, Square, WaitOptions } from "./types.js";

export type Format = "grid" | "columns" | "json" | "jsonl" | "squares" | "fen" | "svg" | "checkered" | "outlined";

/** The formats that hold a whole puzzle. */
export type PuzzleFormat = Exclude<Format, "columns" | "squares" | "fen">;

/** What other solvers read: CNF, ASP facts with their encoding, or a MiniZinc model. */
export type ExportFormat = "dimacs" | "facts" | "minizinc";

/** Columns, row strings such as ".Q..", or a text of boards. */
export type Answer = ArrayLike<number> | readonly string[] | string;

/** Bytes are UTF-8, or UTF-16 with its byte-order mark. */
export type Text = string | Uint8Array;

/** Settles what a text leaves open. */
export interface TextOptions extends WaitOptions {
  n?: number;
  /** The number of the first row and column in the text and in messages. By default the text tells. */
  base?: 0 | 1;
  /** Such as "grid", "columns" or "pairs". By default the text tells. */
  form?: string;
  /** The index of a list is the column, and a pair gives its column first. */
  transpose?: boolean;
  queenChar?: string;
  blockedChar?: string;
}

export interface ParseOptions extends TextOptions {
  /** Take only the last answer in running text. */
  last?: boolean;
  /** The boards are meant as solutions, so marks are queens. */
  answers?: boolean;
  /** The text is a game in progress: its queens are those placed, and `blocked` has the player's crosses. */
  play?: boolean;
}

export interface CheckOptions extends TextOptions, Restrictions {
  /** The text must list every solution. */
  complete?: boolean;
}

/** One board of a text. Any search takes it as its puzzle. */
export interface Position extends Puzzle {
  queens: Square[];
  blocked: Square[];
  regions?: string[];
  /** Whether the text names the rules. Otherwise they are the default for such a puzzle. */
  statesRules: boolean;
  /** The queens, if each row has one. */
  columns: Columns | null;
  /** The line where the board starts, from 1. */
  line: number;
}

export interface Reading {
  form: string | null;
  n: number;
  /** Null for a form that numbers nothing. */
  base: 0 | 1 | null;
  boards: Position[];
  passedOver: { line: number; why: "words" | "comment" | "border" | "ignored"; text: string }[];
  /** Why `last` found no board. */
  reason: string | null;
}

export type Flaw =
  | "blocked"
  | "given"
  | "missing queen"
  | "extra queen"
  | "repeat"
  | "missing solution"
  | "no board"
  | "wrong size"
  | "off the board";

export interface Fault {
  kind: Attack | Flaw;
  message: string;
  /** The two queens of an attack, or the one square at fault. They count from 0, whatever `base` is. */
  squares: Square[];
  /** Where the board starts in its text. */
  line: number | null;
}

export interface Verdict {
  valid: boolean;
  /** In short, what the first fault is. */
  reason: "attack" | Flaw | null;
  /** The first five of each kind on each board. */
  faults: Fault[];
  attackingPairs: number;
  invalidBoards: number;
  repeats: number;
  missingSolutions: bigint;
}

export interface Grade extends Verdict {
  /** The board that was judged, if there is one with a queen in each row. */
  columns: Columns | null;
}

export interface FormatOptions extends Restrictions {
  /** Only an empty list needs it. */
  n?: number;
  /** The number of the first column. */
  base?: 0 | 1;
}

export interface DrawOptions extends Restrictions {
  /** Those of `bySquare`, to draw a heat map. */
  counts?: readonly (readonly (bigint | number)[])[];
  /** The number of the first row and column of a heat map. */
  base?: 0 | 1;
}
