// The searches that give numbers, on the calling thread.

import { NQ, structs } from "./abi.js";
import { LARGEST_GRID } from "./names.js";
import { NQueensError } from "./errors.js";
import { newSearch, SEARCHING } from "./problem.js";
import type { Scope } from "./scope.js";
import type { Board, CountOptions, SearchOptions } from "./types.js";
import { allColumns, columnsOf, refuse, requireKnown } from "./values.js";

export const COUNTING = [...SEARCHING, "unique", "verify", "shard"];

/** The pieces of one count, and the results of those that are finished. */
export class Ledger {
  readonly handle: number;
  readonly #options: number;

  constructor(
    private readonly scope: Scope,
    board: Board,
    private readonly options: CountOptions,
    bySquare = false,
  ) {
    if (options.shard && (options.unique || options.verify)) refuse("a shard has no classes, and cannot be verified");
    const extras =
      (options.verify ? NQ.WITH_VERIFY : 0) |
      (options.unique ? NQ.WITH_CLASSES : 0) |
      (bySquare ? NQ.WITH_BY_SQUARE : 0);
    const [, search] = newSearch(scope, board, { ...options, onSolver: undefined });
    this.#options = search[1];
    this.handle = scope.handle("ledger", "nq_ledger_open", ...search, extras | NQ.WITH_CHEAPEST_PIECES, 0);
    options.onSolver?.(this.tally().solver); // the calls that follow would name a verifier too
  }

  run(): this {
    this.scope.call("nq_ledger_run", this.handle, this.#options);
    return this;
  }

  /** Throws if the parts contradict each other. */
  tally() {
    const tally = this.scope.struct(structs.tally);
    const status = this.scope.call("nq_ledger_tally", this.handle, tally);
    if (status === NQ.INVALID) throw this.scope.failure(status);
    return this.scope.memory.read(structs.tally, tally);
  }

  total(): bigint {
    return this.tally()[this.options.unique ? "classes" : "solutions"];
  }

  bySquare(): bigint[][] {
    const tally = this.tally();
    return this.scope.memory.counts(tally.by_square, tally.n);
  }
}

export function count(scope: Scope, board: Board, options: CountOptions): bigint {
  requireKnown(options, COUNTING);
  if (options.verify) return new Ledger(scope, board, options).run().total();
  const total = scope.allocate(16);
  scope.call("nq_count", ...newSearch(scope, board, options)[1], total);
  return scope.memory.u128(total);
}

export function bySquare(scope: Scope, board: Board, options: SearchOptions): bigint[][] {
  requireKnown(options, SEARCHING);
  const [n, search] = newSearch(scope, board, options);
  const counts = scope.allocate(n <= LARGEST_GRID ? 16 * n * n : 0); // the library refuses the larger
  scope.call("nq_count_by_square", ...search, counts);
  return scope.memory.counts(counts, n);
}

export function rank(scope: Scope, board: ArrayLike<number>, options: SearchOptions): bigint {
  requireKnown(options, SEARCHING);
  const [columns, before] = [scope.words(columnsOf(board)), scope.allocate(16)];
  if (scope.call("nq_rank", ...newSearch(scope, board.length, options)[1], columns, before) === NQ.INVALID) {
    throw new NQueensError("invalid", "the board is not a solution; check says why");
  }
  return scope.memory.u128(before);
}

export function rankMany(scope: Scope, boards: Iterable<ArrayLike<number>>, options: SearchOptions): bigint[] {
  requireKnown(options, SEARCHING);
  const { n, count, columns } = allColumns(boards);
  if (n === undefined) return [];
  const ranks = scope.allocate(16 * count);
  const status = scope.call("nq_rank_many", ...newSearch(scope, n, options)[1], scope.words(columns), count, ranks);
  if (status === NQ.INVALID) throw scope.failure(status);
  return Array.from({ length: count }, (_, index) => scope.memory.u128(ranks + 16 * index));
}

export function estimate(scope: Scope, board: Board, options: SearchOptions): number {
  requireKnown(options, SEARCHING);
  const seconds = scope.allocate(8);
  const status = scope.call("nq_count_estimate", ...newSearch(scope, board, options)[1], seconds);
  if (status === NQ.GAVE_UP) throw scope.failure(status);
  return scope.memory.view.getFloat64(seconds, true);
}
