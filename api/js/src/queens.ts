import { structs } from "./abi.js";
import { ABILITIES, KNOWLEDGE } from "./names.js";
import * as checking from "./checking.js";
import * as counting from "./counting.js";
import { inWorkers, type Runtime } from "./worker_pool.js";
import * as listing from "./listing.js";
import type { GeneratedPuzzle, GenerateOptions, Hint, Inspection, PlayOptions } from "./play_types.js";
import * as playing from "./playing.js";
import * as reading from "./reading.js";
import { Scope } from "./scope.js";
import type * as text from "./text_types.js";
import type {
  Board,
  Columns,
  CountOptions,
  ListOptions,
  Restrictions,
  SearchOptions,
  Solver,
  Step,
  WorkerOptions,
} from "./types.js";
import * as writing from "./writing.js";

function namesOf<Name extends string>(bits: Record<Name, number>, set: number): Name[] {
  return (Object.keys(bits) as Name[]).filter((name) => set & bits[name]);
}

/** The library. The methods run on the calling thread, except the two whose names end in Async. */
export class Queens {
  readonly version: string;
  readonly #runtime: Runtime;

  /** @internal */
  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.version = runtime.library.memory.text(runtime.library.c.nq_version());
  }

  #run<Rest extends unknown[], Result>(work: (scope: Scope, ...rest: Rest) => Result, ...rest: Rest): Result {
    return Scope.run(this.#runtime.library, (scope) => work(scope, ...rest));
  }

  /** The number of solutions. */
  count(board: Board, options: CountOptions = {}): bigint {
    return this.#run(counting.count, board, options);
  }

  /** The same, counted in workers that end with the call. An abort rejects with the signal's reason. */
  countAsync(board: Board, options: CountOptions & WorkerOptions = {}): Promise<bigint> {
    return inWorkers(this.#runtime, "total", board, options);
  }

  /** The number of solutions through each square, as n rows. */
  bySquare(board: Board, options: SearchOptions = {}): bigint[][] {
    return this.#run(counting.bySquare, board, options);
  }

  /** The same, counted in workers. */
  bySquareAsync(board: Board, options: SearchOptions & WorkerOptions = {}): Promise<bigint[][]> {
    return inWorkers(this.#runtime, "bySquare", board, options);
  }

  /** The seconds that `count` would take, from timing some of its pieces for a few seconds. */
  estimate(board: Board, options: SearchOptions = {}): number {
    return this.#run(counting.estimate, board, options);
  }

  /** Every solution in lexicographic order, found as you iterate. An unfinished iterator needs no closing. */
  solutions(board: Board, options: ListOptions = {}): IterableIterator<Columns> {
    return listing.solutions(this.#runtime.library, board, options);
  }

  /** Any one solution, or null if it is proved that there is none. */
  find(board: Board, options: SearchOptions = {}): Columns | null {
    return this.#run(listing.find, board, options);
  }

  /** Uniformly random solutions, drawn with replacement. Throws if there is none. */
  sample(board: Board, count = 1, options: SearchOptions = {}): Columns[] {
    return this.#run(listing.sample, board, count, options);
  }

  /** The number of solutions before this one; `skip` is its inverse. */
  rank(columns: ArrayLike<number>, options: SearchOptions = {}): bigint {
    return this.#run(counting.rank, columns, options);
  }

  /** The least of a board's eight turns and reflections. */
  canonical(columns: ArrayLike<number>): Columns {
    return this.#run(listing.canonical, columns);
  }

  /** The steps of a solver's real search, or the first `limit` of them. */
  trace(board: Board, options: SearchOptions & { limit?: number } = {}): Step[] {
    return this.#run(listing.trace, board, options);
  }

  /** The solvers that the option `solver` can name. */
  solvers(): Solver[] {
    return this.#run((scope) => {
      const found: Solver[] = [];
      const visit = scope.callback("solver", (at: number) => {
        const { name, summary, max_n, abilities, knows } = scope.memory.read(structs.solver_info, at);
        found.push({
          name,
          summary,
          maxN: max_n,
          abilities: namesOf(ABILITIES, abilities),
          knows: namesOf(KNOWLEDGE, knows),
        });
      });
      scope.call("nq_solvers", scope.library.context, ...visit);
      return found;
    });
  }

  /** Judges columns, row strings such as ".Q..", or every board of a text. */
  check(answer: ArrayLike<number> | readonly string[] | string, options: text.CheckOptions = {}): text.Verdict {
    return this.#run(checking.check, answer, options);
  }

  /** Judges a puzzle's given queens alone, with no search. */
  checkPuzzle(board: Board, options: Restrictions & { base?: 0 | 1 } = {}): text.Verdict {
    return this.#run(checking.checkPuzzle, board, options);
  }

  /** Judges the last board in running text. A bad answer never throws: "no board" and the like are reasons. */
  grade(
    answer: text.Text | null | undefined,
    board: Board,
    options: Omit<text.CheckOptions, "n" | "complete"> = {},
  ): text.Grade {
    return this.#run(checking.grade, answer, board, options);
  }

  /** Reads the boards of a text in any known form. Throws at a line that it cannot account for. */
  parse(source: text.Text, options: text.ParseOptions = {}): text.Reading {
    return this.#run(reading.parse, source, options);
  }

  /** The boards of a text, in another format. */
  convert(source: text.Text, format: text.Format, options: text.ParseOptions = {}): string {
    return this.#run(writing.convert, source, format, options);
  }

  /** Boards of one size as one text. */
  format(boards: Iterable<ArrayLike<number>>, format: text.Format = "grid", options: text.FormatOptions = {}): string {
    return this.#run(writing.format, boards, format, options);
  }

  /** A puzzle as a text that `parse` reads back, or as a picture. */
  formatPuzzle(board: Board, format: Exclude<text.Format, "columns" | "squares" | "fen"> = "grid"): string {
    return this.#run(writing.formatPuzzle, board, format);
  }

  /** An SVG picture of a puzzle or of columns, with any attacks. n <= 256. */
  draw(board: Board | ArrayLike<number>, options: text.DrawOptions = {}): string {
    return this.#run(writing.draw, board, options);
  }

  /** A puzzle that has one solution, which hints reach, and that keeps all that `board` has. */
  generate(board: Board, options: GenerateOptions = {}): GeneratedPuzzle {
    return this.puzzles(board, 1, options)[0];
  }

  /** Such puzzles, no two alike even after a turn or a reflection; fewer than `count` where it finds no more. */
  puzzles(board: Board, count: number, options: GenerateOptions = {}): GeneratedPuzzle[] {
    return this.#run(playing.generate, board, count, options);
  }

  /** The conflicts of a half-finished board, and what can still become of it. */
  inspect(board: Board, options: PlayOptions = {}): Inspection {
    return this.#run(playing.inspect, board, options);
  }

  /** The easiest next step, or the move to take back. A hint never guesses. */
  hint(board: Board, options: PlayOptions = {}): Hint {
    return this.#run(playing.hints, board, options, 1)[0];
  }

  /** The hints from here to the end, as if the player took each. The last has no move. */
  hints(board: Board, options: PlayOptions = {}): Hint[] {
    return this.#run(playing.hints, board, options, Infinity);
  }
}
