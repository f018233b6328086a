// What reading, checking and writing take and give.

import type { Attack, Columns, Puzzle, Restrictions, Square, WaitOptions } from "./types.js";

export type Format = "grid" | "columns" | "json" | "jsonl" | "squares" | "fen" | "svg" | "checkered" | "outlined";

/** Bytes may be UTF-8, UTF-16 or Latin-1. */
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
}

export interface ParseOptions extends TextOptions {
  /** Take only the last answer in running text. */
  last?: boolean;
  /** The boards are meant as solutions, so marks are queens. */
  answers?: boolean;
  queenChar?: string;
  blockedChar?: string;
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
}
