// What searches take and give. Rows and columns count from 0, from the top left.

/** Each row's column, row 0 first. */
export type Columns = number[];
export type Square = [row: number, column: number];
export type Squares = Iterable<readonly number[]>;

/** Besides a row or a column, two queens may not share a diagonal ("queens"), one that wraps round ("torus"),
 *  a diagonal or a knight's move ("super"), or a corner ("touch"). */
export type Rules = "queens" | "torus" | "super" | "touch";

export interface Restrictions {
  /** Every solution has a queen on these squares. */
  queens?: Squares;
  /** No solution has a queen on these squares. */
  blocked?: Squares;
  /** By default "queens", and with regions "touch". */
  rules?: Rules;
  /** n rows of n labels, such as "AABB", or a text of them. Each of the n regions holds one queen. */
  regions?: string | readonly (string | readonly (string | number)[])[];
}

export interface Puzzle extends Restrictions {
  n: number;
}

/** An empty board of that size, or a puzzle. The options of a call add their restrictions to it. */
export type Board = number | Puzzle;

export interface WaitOptions {
  timeoutMs?: number;
  /** Called with the part done, from 0 to 1, many times a second. Throw to stop. */
  onProgress?: (done: number) => void;
}

export interface SearchOptions extends Restrictions, WaitOptions {
  /** By default the best one for the job. */
  solver?: string;
  /** The same seed gives the same boards on any machine. By default `sample` takes a fresh one, and solvers 0. */
  seed?: number | bigint;
  /** A cap on a solver's tables. The default is 256. */
  memoryMb?: number;
  /** False keeps the solvers from using vector instructions. */
  simd?: boolean;
  /** Called with the name of the solver that ran, if one had to. */
  onSolver?: (name: string) => void;
}

export interface CountOptions extends SearchOptions {
  /** Count the classes under turns and reflections. */
  unique?: boolean;
  /** Count again with a second solver, and throw if they disagree. */
  verify?: boolean;
  /** Do only this part, from 1, of so many. */
  shard?: readonly [part: number, parts: number];
}

export interface ListOptions extends Omit<CountOptions, "verify"> {
  limit?: number | bigint;
  /** Leave out this many first, jumping by counting. */
  skip?: number | bigint;
  /** List only what follows this board. */
  after?: ArrayLike<number>;
}

export interface WorkerOptions {
  signal?: AbortSignal;
  /** By default one for each CPU. */
  workers?: number;
}

export interface Solver {
  name: string;
  summary: string;
  maxN: number;
  abilities: ("list" | "count" | "find" | "trace")[];
  /** What the solver takes besides the plain problem. */
  knows: (Exclude<Rules, "queens"> | "regions")[];
}

export type Attack = "row" | "column" | "rising" | "falling" | "knight" | "touch" | "region";

export type Step =
  | { kind: "try" | "place" | "take back"; square: Square; examined: number }
  | { kind: "reject"; square: Square; examined: number; reason: Attack | "blocked" }
  | { kind: "solution"; columns: Columns; examined: number };
