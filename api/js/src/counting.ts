// The searches that give numbers, on the calling thread.

import { LARGEST_GRID, Status, structs, With } from "./abi.js";
import { NQueensError } from "./errors.js";
import { newQuestion, SEARCHING } from "./question.js";
import type { Scope } from "./scope.js";
import type { Board, CountOptions, SearchOptions } from "./types.js";
import { columnsOf, refuse, requireKnown } from "./values.js";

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
      (options.verify ? With.verify : 0) | (options.unique ? With.classes : 0) | (bySquare ? With.bySquare : 0);
    const [, question] = newQuestion(scope, board, options);
    this.#options = question[1];
    this.handle = scope.handle("ledger", "nq_ledger_open", ...question, extras, 0);
  }

  run(): this {
    this.scope.call("nq_ledger_run", this.handle, this.#options);
    return this;
  }

  /** Throws if the parts contradict each other. */
  tally() {
    const tally = this.scope.struct(structs.tally);
    const status = this.scope.call("nq_ledger_tally", this.handle, tally);
    if (status === Status.invalid) throw this.scope.failure(status);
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
  scope.call("nq_count", ...newQuestion(scope, board, options)[1], total);
  return scope.memory.u128(total);
}

export function bySquare(scope: Scope, board: Board, options: SearchOptions): bigint[][] {
  requireKnown(options, SEARCHING);
  const [n, question] = newQuestion(scope, board, options);
  const counts = scope.allocate(n <= LARGEST_GRID ? 16 * n * n : 0); // the library refuses the larger
  scope.call("nq_count_by_square", ...question, counts);
  return scope.memory.counts(counts, n);
}

export function rank(scope: Scope, board: ArrayLike<number>, options: SearchOptions): bigint {
  requireKnown(options, SEARCHING);
  const [columns, before] = [scope.words(columnsOf(board)), scope.allocate(16)];
  if (scope.call("nq_rank", ...newQuestion(scope, board.length, options)[1], columns, before) === Status.invalid) {
    throw new NQueensError("invalid", "the board is not a solution; check says why");
  }
  return scope.memory.u128(before);
}

export function estimate(scope: Scope, board: Board, options: SearchOptions): number {
  requireKnown(options, SEARCHING);
  const seconds = scope.allocate(8);
  const status = scope.call("nq_count_estimate", ...newQuestion(scope, board, options)[1], seconds);
  if (status === Status.gaveUp) throw scope.failure(status);
  return scope.memory.view.getFloat64(seconds, true);
}
