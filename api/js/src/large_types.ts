// What the calls for large boards take and give.

import type { Text } from "./text_types.js";
import type { Columns, Restrictions, SearchOptions, WaitOptions } from "./types.js";

export interface LargeOptions extends Restrictions, WaitOptions {
  /** The same seed gives the same result. By default `approxCount` takes a fresh one, and the rest 0. */
  seed?: number | bigint;
}

export interface ApproxOptions extends LargeOptions {
  /** The standard error to reach, as a part of the estimate. The default is 0.01. */
  error?: number;
  /** Estimate the classes under turns and reflections. */
  unique?: boolean;
}

/** An estimate of a count, in logarithms to base 10. They are -Infinity where it is proved that there is no solution. */
export interface Approximation {
  log10: number;
  /** One standard error. */
  log10Error: number;
  /** The ends of the 95% interval. */
  log10Low: number;
  log10High: number;
  /** False if the timeout came before the error was reached. */
  finished: boolean;
}

export interface SampleOptions extends SearchOptions {
  /** Draw nearly uniform boards, even where exact ones are within reach. */
  approx?: boolean;
}

/** Random boards, which say whether they are only nearly uniform. */
export type Sample = Columns[] & { readonly approximate: boolean };

/** n rows of n numbers, or a text of them. */
export type Weights = readonly ArrayLike<number>[] | Text;

export interface OptimumOptions extends LargeOptions {
  /** By default the weights or the board tell. */
  n?: number;
}

export interface Optimum {
  solution: Columns;
  /** The sum of its weights, or the number of queens that must move. */
  value: number;
  /** False if the timeout came first: the solution is then the best so far. */
  proved: boolean;
}
