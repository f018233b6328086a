// Turns a board and its options into an nq_problem and an nq_options.

import { NQ, structs } from "./abi.js";
import { RULES } from "./names.js";
import { NQueensError } from "./errors.js";
import { explained } from "./refusals.js";
import type { Scope } from "./scope.js";
import type { Position } from "./text_types.js";
import type { Board, ListOptions, Puzzle, Restrictions, SearchOptions, Square } from "./types.js";
import { big, columnsOf, mistyped, oneOf, refuse, squaresOf, whole, withinOneEdit, word } from "./values.js";

export const RESTRICTIONS = ["queens", "blocked", "rules", "regions"] as const;
export const WAITING = ["timeoutMs", "onProgress"];
export const SEARCHING = [...RESTRICTIONS, ...WAITING, "solver", "seed", "memoryMb", "simd", "onSolver"];

const PUZZLE_KEYS = ["n", ...RESTRICTIONS];
// The options that a caller may put into a puzzle by mistake. `seed` and `kind` are left out: packs record them.
const OPTIONS = [...WAITING, "solver", "unique", "verify", "shard", "limit", "skip", "after", "placed", "marks"];

const MOST_MEMORY_MB = 2047;
const REGION_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

/** A puzzle whose squares are arrays. */
export interface PlainPuzzle extends Puzzle {
  queens: Square[];
  blocked: Square[];
}

/** What a text says of one board. */
export type Stated = Omit<Position, "columns" | "line">;

/** A puzzle may carry a caller's own data, such as a title. But a key that was meant to count must not be ignored. */
function requireNoStrayKey(puzzle: object): void {
  for (const [key, value] of Object.entries(puzzle)) {
    if (value === undefined || PUZZLE_KEYS.includes(key) || (key === "base" && value === 0)) continue;
    if (key === "base") refuse("a puzzle's squares count from 0; `parse` reads one that has another base");
    if (OPTIONS.includes(key)) refuse(`"${key}" is an option, not a part of a puzzle; give it in the last argument`);
    const meant = RESTRICTIONS.find((name) => withinOneEdit(key.toLowerCase(), name));
    if (meant) refuse(`a puzzle has no key ${JSON.stringify(key)}; did you mean "${meant}"?`);
  }
}

export function puzzleOf(board: Board, more: Restrictions = {}): PlainPuzzle {
  const own = typeof board === "object" && board !== null ? board : { n: board };
  requireNoStrayKey(own);
  const both = (name: "queens" | "blocked") => squaresOf(name, own[name]).concat(squaresOf(name, more[name]));
  const [rules, regions] = [more.rules ?? own.rules, more.regions ?? own.regions];
  return { n: whole("n", own.n), queens: both("queens"), blocked: both("blocked"), rules, regions };
}

/** The puzzle, with all that a text states besides. */
export function obeying(puzzle: PlainPuzzle, stated: Stated): PlainPuzzle {
  if (stated.statesRules && (puzzle.rules ?? stated.rules) !== stated.rules) {
    refuse(`the text has the rules "${stated.rules}", but the rules "${puzzle.rules}" were given`);
  }
  const { queens, blocked, rules, regions } = stated;
  return puzzleOf(puzzle, { queens, blocked, rules: puzzle.rules ?? rules, regions });
}

function readRegions(scope: Scope, text: string, n: number): Stated {
  const boards = explained(scope, false, (refusal) => {
    const reading = scope.struct(structs.reading, { n, name: "regions", flags: NQ.READ_REGIONS, refusal });
    return scope.handle("boards", "nq_boards_read", ...scope.text(text), reading);
  });
  return statedIn(scope, boards, 0);
}

function labelsOf(regions: Puzzle["regions"], n: number): number[] {
  if (!Array.isArray(regions)) mistyped("regions", 'a list of rows, such as "AABB"', regions);
  if (regions.length !== n) refuse(`the regions have ${regions.length} rows, but n is ${n}`);
  const cells = regions.flatMap((row: Iterable<unknown>, index) => {
    const labels = Array.from(row ?? [], String);
    if (labels.length !== n) refuse(`row ${index} of the regions has ${labels.length} squares, but n is ${n}`);
    return labels;
  });
  // Letters and numbers keep their names, by which hints call them. Other labels become letters.
  const names = [...new Set(cells)];
  if (names.every((name) => /^[A-Za-z]$/.test(name))) return cells.map((name) => name.charCodeAt(0));
  if (names.every((name) => /^(0|[1-9]\d{0,8})$/.test(name))) return cells.map(Number);
  const codes = new Map(names.map((name, index) => [name, REGION_NAMES.charCodeAt(index) || 256 + index]));
  return cells.map((name) => codes.get(name)!);
}

export function newProblem(scope: Scope, puzzle: PlainPuzzle): number {
  const { n, queens, blocked, rules, regions } =
    typeof puzzle.regions === "string" ? obeying(puzzle, readRegions(scope, puzzle.regions, puzzle.n)) : puzzle;
  const problem = scope.handle("problem", "nq_problem_new", scope.library.context, n);
  if (regions != null) scope.call("nq_problem_set_regions", problem, scope.words(labelsOf(regions, n)));
  if (rules != null) scope.call("nq_problem_set_rules", problem, oneOf("rules", rules, RULES));
  for (const square of queens) scope.call("nq_problem_add_queen", problem, ...square);
  for (const square of blocked) scope.call("nq_problem_block", problem, ...square);
  return problem;
}

/** One board of an nq_boards. */
export function statedIn(scope: Scope, boards: number, index: number): Stated {
  const { c, memory } = scope;
  const problem = scope.handle("problem", "nq_boards_problem", boards, index, scope.library.context);
  const [n, count, labels] = [c.nq_problem_size(problem), scope.allocate(4), c.nq_problem_regions(problem)];
  const squares = (name: "nq_problem_queens" | "nq_problem_blocked") =>
    memory.squares(c[name](problem, count), memory.u32(count));
  const puzzle: Stated = {
    n,
    queens: squares("nq_problem_queens"),
    blocked: squares("nq_problem_blocked"),
    statesRules: c.nq_boards_has_rules(boards, index) !== 0,
  };
  const row = (at: number) => Array.from(memory.bytes(at, n), (label) => REGION_NAMES[label]).join("");
  if (labels !== 0) puzzle.regions = Array.from({ length: n }, (_, index) => row(labels + n * index));
  const rules = RULES[c.nq_problem_rules(problem)];
  if (puzzle.statesRules || rules !== (labels !== 0 ? "touch" : "queens")) puzzle.rules = rules;
  return puzzle;
}

export function timedOut(): NQueensError {
  return new NQueensError("timeout", "timed out");
}

export function checkWaitOptions({ timeoutMs = Infinity, onProgress }: ListOptions): void {
  if (typeof timeoutMs !== "number" || !(timeoutMs >= 0)) mistyped("timeoutMs", "0 or more", timeoutMs);
  if (onProgress !== undefined && typeof onProgress !== "function") mistyped("onProgress", "a function", onProgress);
  if (timeoutMs === 0) throw timedOut(); // to the library, 0 is no end
}

/** The options, with a fresh seed unless they have one. */
export function withSeed<Options extends SearchOptions>(options: Options): Options {
  return { ...options, seed: options.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER) };
}

/** Room for the name of the solver that ran, which `onSolver` gets as the call returns. */
function newSolverName(scope: Scope, onSolver: SearchOptions["onSolver"]): number {
  if (typeof onSolver !== "function") mistyped("onSolver", "a function", onSolver);
  const at = scope.allocate(NQ.NAME_SIZE);
  scope.afterCall = () => {
    const name = scope.memory.text(at);
    if (name === "") return;
    scope.afterCall = undefined;
    onSolver(name);
  };
  return at;
}

export function newOptions(scope: Scope, options: ListOptions, n?: number): number {
  checkWaitOptions(options);
  const { timeoutMs = 0, onProgress, shard, after } = options;
  if (shard !== undefined && shard?.length !== 2) mistyped("shard", "a pair, such as [1, 4]", shard);
  if (typeof (options.simd ?? true) !== "boolean") mistyped("simd", "true or false", options.simd);
  const [progress, user] = onProgress ? scope.callback("progress", (done: number) => void onProgress(done)) : [];
  return scope.struct(structs.options, {
    threads: 1,
    solver: word("solver", options.solver),
    limit: big("limit", options.limit ?? 0, 64),
    skip: big("skip", options.skip ?? 0, 128),
    after: after && scope.words(columnsOf(after, n)),
    timeout: timeoutMs / 1000,
    progress,
    progress_user: user,
    seed: big("seed", options.seed ?? 0, 64),
    memory_mb: whole("memoryMb", options.memoryMb ?? 0, 0, MOST_MEMORY_MB),
    unique: options.unique ? 1 : 0,
    shard: shard && whole("a shard", shard[0], 1),
    shards: shard && whole("the number of shards", shard[1], 1),
    simd: options.simd === false ? NQ.SIMD_SCALAR : 0,
    solver_used: options.onSolver && newSolverName(scope, options.onSolver),
  });
}

/** n, and the two arguments with which every search of the library begins. */
export function newSearch(scope: Scope, board: Board, options: ListOptions): [n: number, [number, number]] {
  const puzzle = puzzleOf(board, options);
  return [puzzle.n, [newProblem(scope, puzzle), newOptions(scope, options, puzzle.n)]];
}
