// A count in workers. Workers share no memory, so a page needs no special headers: each has its own instance of
// the module, and is sent batches of the ledger's pieces. The calling thread only adds up their results.

import { COUNTING, Ledger } from "./counting.js";
import { NQueensError } from "./errors.js";
import type { Library } from "./library.js";
import { checkWaitOptions, timedOut } from "./problem.js";
import { Scope } from "./scope.js";
import type { Board, CountOptions, WorkerOptions } from "./types.js";
import { mistyped, requireKnown, whole } from "./values.js";
import type { Reply, Request } from "./worker.js";

const BATCH_MS = 100; // long enough to make up for a message and a solver's new tables, short enough for progress
const MOST_WORKERS = 256;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Worker {
  postMessage(request: Request): void;
  terminate(): unknown;
}

/** What differs between Node and a browser. */
export interface Host {
  cpus(): number;
  startWorker(onReply: (reply: Reply) => void, onError: (error: Error) => void): Worker;
}

class WorkerPool {
  readonly #workers: Worker[] = [];
  readonly #pieces: BigUint64Array;
  readonly #count: number; // room for one nq_u128
  #assigned = 0;
  #finished = 0;
  #ended = false;
  #timer?: ReturnType<typeof setTimeout>;
  #abort = () => {};

  constructor(
    private readonly scope: Scope,
    private readonly ledger: Ledger,
    private readonly options: CountOptions & WorkerOptions,
  ) {
    const capacity = Number(ledger.tally().pieces);
    const [pieces, written] = [scope.allocate(8 * capacity), scope.allocate(4)];
    scope.call("nq_ledger_left", ledger.handle, pieces, capacity, written);
    this.#pieces = new BigUint64Array(scope.memory.bytes(pieces, 8 * scope.memory.u32(written)).slice().buffer);
    this.#count = scope.allocate(16);
  }

  run(host: Host, module: WebAssembly.Module, workers: number): Promise<void> {
    const { signal, timeoutMs = Infinity, seed, memoryMb, simd } = this.options;
    const header = this.scope.memory.text(this.scope.c.nq_ledger_header(this.ledger.handle));
    return new Promise((resolve, reject) => {
      this.#abort = () => reject(signal!.reason);
      signal?.addEventListener("abort", this.#abort);
      if (timeoutMs <= LONGEST_TIMER_MS) this.#timer = setTimeout(() => reject(timedOut()), timeoutMs);
      if (this.#pieces.length === 0) resolve();
      while (this.#workers.length < workers && this.#assigned < this.#pieces.length) {
        const worker: Worker = host.startWorker((reply) => {
          try {
            if (!this.#ended && this.#onReply(worker, reply, workers)) resolve();
          } catch (error) {
            reject(error);
          }
        }, reject);
        this.#workers.push(worker);
        worker.postMessage({
          start: { module, header, options: { seed, memoryMb, simd } },
          pieces: this.#nextBatch(1),
        });
      }
    });
  }

  async close(): Promise<void> {
    this.#ended = true;
    clearTimeout(this.#timer);
    this.options.signal?.removeEventListener("abort", this.#abort);
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }

  #nextBatch(size: number): BigUint64Array {
    const batch = this.#pieces.slice(this.#assigned, this.#assigned + size);
    this.#assigned += batch.length;
    return batch;
  }

  /** Returns whether the count is complete. */
  #onReply(worker: Worker, reply: Reply, workers: number): boolean {
    if ("code" in reply) throw new NQueensError(reply.code, reply.message);
    const fairShare = Math.ceil((this.#pieces.length - this.#assigned) / workers);
    const size = reply.milliseconds < BATCH_MS ? 2 * reply.counts.length : Math.ceil(0.75 * reply.counts.length);
    if (fairShare > 0) worker.postMessage({ pieces: this.#nextBatch(Math.min(size, fairShare)) });
    for (const [piece, count] of reply.counts) {
      this.scope.memory.setU128(this.#count, count);
      this.scope.call("nq_ledger_add", this.ledger.handle, piece, this.#count);
    }
    this.#finished += reply.counts.length;
    this.options.onProgress?.(this.#finished / this.#pieces.length);
    return this.#finished === this.#pieces.length;
  }
}

export interface Runtime {
  library: Library;
  module: WebAssembly.Module;
  host: Host;
}

export async function inWorkers<Answer extends "total" | "bySquare">(
  { library, module, host }: Runtime,
  answer: Answer,
  board: Board,
  options: CountOptions & WorkerOptions,
): Promise<ReturnType<Ledger[Answer]>> {
  const known = COUNTING.filter((name) => answer === "total" || !["unique", "shard"].includes(name));
  requireKnown(options, known, ["signal", "workers"]);
  checkWaitOptions(options);
  const { signal } = options;
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function")
    mistyped("signal", "an AbortSignal", signal);
  signal?.throwIfAborted();
  const workers = whole("workers", options.workers ?? Math.min(host.cpus(), MOST_WORKERS), 1, MOST_WORKERS);
  const scope = new Scope(library);
  let pool: WorkerPool | undefined;
  try {
    const ledger = new Ledger(scope, board, options, answer === "bySquare");
    pool = new WorkerPool(scope, ledger, options);
    await pool.run(host, module, workers);
    return ledger[answer]() as ReturnType<Ledger[Answer]>;
  } finally {
    const closed = pool?.close();
    scope.close();
    await closed;
  }
}
