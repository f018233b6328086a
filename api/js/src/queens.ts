import { structs } from "./abi.js";
import { ABILITIES, KNOWLEDGE } from "./names.js";
import * as checking from "./checking.js";
import * as counting from "./counting.js";
import { inWorkers, type Runtime } from "./worker_pool.js";
import * as grading from "./grading.js";
import * as large from "./large.js";
import type {
  Approximation,
  ApproxOptions,
  Optimum,
  OptimumOptions,
  Sample,
  SampleOptions,
  Weights,
} from "./large_types.js";
import * as listing from "./listing.js";
import * as pictures from "./pictures.js";
import type { GeneratedPuzzle, GenerateOptions, Hint, Inspection, PlayOptions, Rating } from "./play_types.js";
import * as playing from "./playing.js";
import * as rating from "./rating.js";
import * as reading from "./reading.js";
import type { GradeOptions, RecordOptions, RecordRating, Records, Summary } from "./record_types.js";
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
  Squares,
  Step,
  WaitOptions,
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

  /** An estimate of the count, for boards too large to count. At a timeout, the estimate so far, if there is one. */
  approxCount(board: Board, options: ApproxOptions = {}): Approximation {
    return this.#run(large.approxCount, board, options);
  }

  /** Every solution in lexicographic order, found as you iterate. An unfinished iterator needs no closing. */
  solutions(board: Board, options: ListOptions = {}): IterableIterator<Columns> {
    return listing.solutions(this.#runtime.library, board, options);
  }

  /** Any one solution, or null if it is proved that there is none. */
  find(board: Board, options: SearchOptions = {}): Columns | null {
    return this.#run(listing.find, board, options);
  }

  /** The solution with the highest sum of weights, or null if there is none. At a timeout, the best so far. n <= 64. */
  best(weights: Weights, options: OptimumOptions & { minimize?: boolean } = {}): Optimum | null {
    return this.#run(large.best, weights, options);
  }

  /** Likewise, the solution that moves the fewest of these queens, which may attack each other. */
  nearest(board: text.Answer | Squares, options: OptimumOptions = {}): Optimum | null {
    return this.#run(large.nearest, board, options);
  }

  /** Random solutions, drawn with replacement: uniformly, or nearly so on large boards. Throws if there is none. */
  sample(board: Board, count = 1, options: SampleOptions = {}): Sample {
    return this.#run(listing.sample, board, count, options);
  }

  /** The number of solutions before this one; `skip` is its inverse. */
  rank(columns: ArrayLike<number>, options: SearchOptions = {}): bigint {
    return this.#run(counting.rank, columns, options);
  }

  /** The rank of each of these solutions. However many they are, it costs about one listing at most. */
  rankMany(boards: Iterable<ArrayLike<number>>, options: SearchOptions = {}): bigint[] {
    return this.#run(counting.rankMany, boards, options);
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
  check(answer: text.Answer, options: text.CheckOptions = {}): text.Verdict {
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

  /** Grades each record under its own puzzle, and sums the verdicts up. `onGrade` gets each. */
  gradeRecords(records: Records, options: GradeOptions = {}): Summary {
    return this.#run(grading.gradeRecords, records, options);
  }

  /** The same for the chunks of a file, such as a Node stream. Memory does not grow with the file. */
  gradeStream(stream: AsyncIterable<text.Text>, options: GradeOptions = {}): Promise<Summary> {
    return grading.gradeStream(this.#runtime.library, stream, options);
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
  formatPuzzle(board: Board, format: text.PuzzleFormat = "grid"): string {
    return this.#run(writing.formatPuzzle, board, format);
  }

  /** A puzzle as the input of another solver, whose models are the solutions. */
  export(board: Board, format: text.ExportFormat, options: Restrictions & WaitOptions = {}): string {
    return this.#run(writing.exportPuzzle, board, format, options);
  }

  /** An SVG picture of a puzzle or of columns, with any attacks. n <= 256. */
  draw(board: Board | ArrayLike<number>, options: text.DrawOptions = {}): string {
    return this.#run(pictures.draw, board, options);
  }

  /** An SVG picture of what `check` finds: the boards, the verdict, and each fault marked. */
  drawVerdict(answer: text.Answer, options: text.CheckOptions = {}): string {
    return this.#run(pictures.drawVerdict, answer, options);
  }

  /** A puzzle's rules, as a picture's caption states them. */
  rulesInWords(board: Board, options: Restrictions = {}): string {
    return this.#run(pictures.rulesInWords, board, options);
  }

  /** A puzzle that has one solution, which hints reach, and that keeps all that `board` has. */
  generate(board: Board, options: GenerateOptions = {}): GeneratedPuzzle {
    return this.puzzles(board, 1, options)[0];
  }

  /** Such puzzles, no two alike even after a turn or a reflection; fewer than `count` where it finds no more. */
  puzzles(board: Board, count: number, options: GenerateOptions = {}): GeneratedPuzzle[] {
    return this.#run(playing.generate, board, count, options);
  }

  /** Whether a puzzle has one solution, whether its own `solution` is right, and how hard it is. */
  rate(board: Board, options: Restrictions & WaitOptions = {}): Rating {
    return this.#run(rating.rate, board, options);
  }

  /** The same for each puzzle of a pack, with the earlier one that it repeats. A text may hold records or grids. */
  ratePack(pack: Records, options: RecordOptions = {}): RecordRating[] {
    return this.#run(rating.ratePack, pack, options);
  }

  /** Such a pack, of any sizes, in another format. JSON keeps each record's other keys. */
  convertPack(pack: Records, format: text.PuzzleFormat, options: RecordOptions = {}): string {
    return this.#run(rating.convertPack, pack, format, options);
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
