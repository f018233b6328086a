// The searches that give boards and steps.

import { NQ, structs } from "./abi.js";
import { FAULTS, STEPS } from "./names.js";
import { NQueensError } from "./errors.js";
import type { Sample, SampleOptions } from "./large_types.js";
import type { Library } from "./library.js";
import {
  newOptions,
  newProblem,
  newSearch,
  type PlainPuzzle,
  puzzleOf,
  SEARCHING,
  timedOut,
  withSeed,
} from "./problem.js";
import { outOfMemory, Scope } from "./scope.js";
import type { Board, Columns, ListOptions, SearchOptions, Step } from "./types.js";
import { big, columnsOf, refuse, requireKnown, whole } from "./values.js";

const QUICK_PAGE_MS = 20; // pages grow only while they come this fast, so rare solutions are not held back
const MOST_PAGE_COLUMNS = 1 << 16;

// A JavaScript engine whose own heap runs out ends the process, so larger answers are refused.
const MOST_SAMPLES = 5_000_000;
const MOST_SAMPLED_COLUMNS = 100_000_000;
const MOST_STEPS = 5_000_000;

export function solutions(library: Library, board: Board, options: ListOptions): IterableIterator<Columns> {
  requireKnown(options, SEARCHING, ["limit", "skip", "after", "unique", "shard"]);
  const puzzle = puzzleOf(board, options);
  const own = { ...options, after: options.after && columnsOf(options.after) };
  Scope.run(library, (scope) => {
    // A bad option throws now, not at the first solution.
    const unreported = newOptions(scope, { ...own, onSolver: undefined }, puzzle.n);
    scope.handle("cursor", "nq_cursor_new", newProblem(scope, puzzle), unreported);
  });
  return pages(library, puzzle, own);
}

// Each page is a search of its own, after the last board. So an iterator that is dropped holds nothing in the module.
function* pages(library: Library, puzzle: PlainPuzzle, options: ListOptions): IterableIterator<Columns> {
  const most = Math.max(1, Math.floor(MOST_PAGE_COLUMNS / puzzle.n));
  let left = options.limit === undefined ? Infinity : Number(big("limit", options.limit, 64));
  let { after, skip, onSolver, timeoutMs = Infinity } = options;
  for (let limit = 1; left > 0;) {
    if (timeoutMs <= 0) throw timedOut();
    const started = performance.now();
    const page = Scope.run(library, (scope) => {
      const [columns, written] = [scope.allocate(4 * limit * puzzle.n), scope.allocate(4)];
      const paged = newOptions(scope, { ...options, after, skip, limit, timeoutMs, onSolver }, puzzle.n);
      scope.call("nq_fill", newProblem(scope, puzzle), paged, columns, limit, written);
      return scope.memory.lists(columns, scope.memory.u32(written), puzzle.n);
    });
    const taken = performance.now() - started;
    left = page.length < limit ? 0 : left - limit;
    limit = Math.min(left, most, taken < QUICK_PAGE_MS ? 4 * limit : Math.ceil(limit / 2));
    [after, skip, onSolver, timeoutMs] = [page.at(-1)?.slice(), 0, undefined, timeoutMs - taken];
    yield* page;
  }
}

export function find(scope: Scope, board: Board, options: SearchOptions): Columns | null {
  requireKnown(options, SEARCHING);
  const [n, search] = newSearch(scope, board, options);
  const columns = scope.allocate(4 * n);
  const status = scope.call("nq_find", ...search, columns);
  if (status === NQ.GAVE_UP) throw scope.failure(status);
  return status === NQ.OK ? scope.memory.lists(columns, 1, n)[0] : null;
}

function isApprox(scope: Scope, search: [problem: number, options: number]): boolean {
  const approximate = scope.allocate(4);
  scope.call("nq_sample_is_approx", ...search, approximate);
  return scope.memory.u32(approximate) !== 0;
}

export function sample(scope: Scope, board: Board, count: number, options: SampleOptions): Sample {
  requireKnown(options, SEARCHING, ["approx"]);
  const [n, search] = newSearch(scope, board, withSeed(options));
  if (whole("count", count) > MOST_SAMPLES || count * n > MOST_SAMPLED_COLUMNS) {
    throw outOfMemory(`${count} boards at once`);
  }
  const approximate = Boolean(options.approx) || isApprox(scope, search);
  for (const name of ["solver", "memoryMb", "simd"] as const) {
    if (approximate && (options[name] ?? "auto") !== "auto") {
      refuse(`an approximate sample uses no solver, so ${name} would have no effect`);
    }
  }
  const columns = scope.allocate(4 * n * count);
  const status = scope.call(approximate ? "nq_sample_approx" : "nq_sample", ...search, columns, count);
  if (status === NQ.NONE) throw scope.failure(status);
  // The property is not enumerable, so the list compares, spreads and prints as any other.
  return Object.defineProperty(scope.memory.lists(columns, count, n), "approximate", { value: approximate }) as Sample;
}

export function canonical(scope: Scope, board: ArrayLike<number>): Columns {
  const columns = scope.words(columnsOf(board));
  scope.call("nq_canonical", board.length, columns, columns);
  return scope.memory.lists(columns, 1, board.length)[0];
}

export function trace(scope: Scope, board: Board, options: SearchOptions & { limit?: number }): Step[] {
  requireKnown(options, SEARCHING, ["limit"]);
  const limit = options.limit === undefined ? Infinity : whole("limit", options.limit, 0, MOST_STEPS);
  const [n, search] = newSearch(scope, board, { ...options, limit: undefined });
  const steps: Step[] = [];
  const watch = scope.callback("step", (at: number) => {
    if (steps.length === limit) return true;
    if (steps.length === MOST_STEPS)
      throw new NQueensError("limit", `the trace has over ${MOST_STEPS} steps; set a limit`);
    const { kind, square, reason, examined, columns } = scope.memory.read(structs.step, at);
    const place = columns ? { columns: scope.memory.lists(columns, 1, n)[0] } : { square };
    steps.push({ kind: STEPS[kind], ...place, examined, ...(reason ? { reason: FAULTS[reason] } : {}) } as Step);
  });
  scope.call("nq_trace", ...search, ...watch);
  return steps;
}
