// What grading a file of answers, and rating a pack of puzzles, take and give.

import type { Rating } from "./play_types.js";
import type { Fault, Text, TextOptions } from "./text_types.js";
import type { Columns, Restrictions, Square } from "./types.js";

/** The text of a file, or its records as objects. A record is a puzzle, with any `response`, `solution` and `id`. */
export type Records = Text | Iterable<object>;

/** `n` and the restrictions give what a record lacks. */
export interface RecordOptions extends TextOptions, Restrictions {
  /** Where to find keys, by dotted paths, as in { response: "output.text" }. */
  fields?: Readonly<Record<string, string>>;
}

export interface GradeOptions extends RecordOptions {
  /** Called with each verdict, in order. Throw to stop. */
  onGrade?: (grade: RecordGrade) => void;
}

/** Which record a result is of. Records and lines count from 1. */
export interface RecordPlace {
  record: number;
  line: number;
  /** The record's own, or null. */
  id: unknown;
}

export interface RecordGrade extends RecordPlace {
  verdict: "right" | "wrong" | "no-answer" | "error";
  /** The first fault, in words, and its kind. */
  reason: string | null;
  fault: Fault["kind"] | null;
  n: number | null;
  /** The board that was read, if it has one queen in each row. */
  columns: Columns | null;
  /** The board that was read, whatever it has. */
  queens: Square[];
  attacks: number;
}

/** The verdicts on some records. */
export interface Share {
  records: number;
  right: number;
  wrong: number;
  noAnswer: number;
  errors: number;
  /** The 95% interval of right / records. */
  low: number;
  high: number;
}

export interface Summary extends Share {
  /** By rising n. */
  byN: (Share & { n: number })[];
  /** Commonest first, with the number of records whose first fault it is, and the first of them. */
  reasons: { text: string; records: number; first: number }[];
}

export interface RecordRating extends Rating, RecordPlace {
  /** The first record that is the same puzzle after a turn, a reflection or new labels. */
  repeats: number | null;
  /** Why the record is broken. Then only its place is known. */
  error: string | null;
}
