// Everything that may take long. A worker does one of these jobs, and task.ts ends it.

import { type Columns, type GenerateOptions, load, NQueensError } from "libnqueens";
import type { ParseOptions, PlayOptions, Puzzle, Queens, Reading, Solver } from "libnqueens";

const ALONE_MS = 500; // a count that ends this soon is worth neither an estimate nor more workers
const ESTIMATING_MS = 3000;
const FORMS_OF_SQUARES = ["pairs", "squares", "facts", "json"]; // where k squares pass for a board of size k
const TIMING_MS = 50; // a browser's clock is coarse, so a quick solver runs again and again for this long
const PROGRESS_MS = 100;

let queens: Queens;
let reported = 0;

function onProgress(done: number): void {
  if (performance.now() - reported < PROGRESS_MS) return;
  reported = performance.now();
  postMessage({ done } satisfies Reply);
}

/** The answer, or undefined if the library ends the call with one of these codes. */
function unless<Result>(codes: NQueensError["code"][], ask: () => Result): Result | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof NQueensError && codes.includes(error.code)) return undefined;
    throw error;
  }
}

const jobs = {
  generate: (n: number, options: GenerateOptions) => queens.generate(n, options),

  hint: (puzzle: Puzzle, play: PlayOptions) => queens.hint(puzzle, { ...play, base: 1 }),

  rate: (puzzle: Puzzle) => queens.rate(puzzle),

  quickCount: (puzzle: Puzzle) => unless(["timeout"], () => queens.count(puzzle, { timeoutMs: ALONE_MS })),

  count: (puzzle: Puzzle) => queens.countAsync(puzzle, { onProgress }),

  approxCount: (puzzle: Puzzle) =>
    unless(["timeout", "gave up"], () => queens.approxCount(puzzle, { timeoutMs: ESTIMATING_MS })),

  /** The library gives up where even one piece of the count is too long to time. */
  secondsToCount: (puzzle: Puzzle) =>
    (unless(["gave up"], () => queens.estimate(puzzle)) ?? Infinity) / navigator.hardwareConcurrency,

  heat: (puzzle: Puzzle) =>
    unless(["timeout"], () => queens.bySquare(puzzle, { timeoutMs: ALONE_MS })) ??
    queens.bySquareAsync(puzzle, { onProgress }),

  solution(puzzle: Puzzle, from: { skip: bigint; after?: Columns }): Columns | undefined {
    const [columns] = queens.solutions(puzzle, { ...from, limit: 1 });
    return columns;
  },

  /** A text that does not tell its board's size is read at the size `n`. */
  read(text: string, options: ParseOptions, n: number): Reading {
    let alone: Reading | undefined;
    try {
      alone = queens.parse(text, options);
      if (!FORMS_OF_SQUARES.includes(alone.form!)) return alone;
    } catch (error) {
      if ((error as NQueensError).setting !== "n") throw error;
    }
    try {
      return queens.parse(text, { ...options, n });
    } catch (error) {
      if (alone && !(error as NQueensError).setting) return alone; // it states another size, or does not fit
      throw error;
    }
  },

  /** A solver that cannot count finds one solution, and its result says whether there was one. */
  time(puzzle: Puzzle, solver: Solver, timeoutMs: number): { result: bigint | boolean; milliseconds: number } {
    const options = { solver: solver.name, timeoutMs };
    const counts = solver.abilities.includes("count");
    const repeat = () => {
      const started = performance.now();
      for (let runs = 1; ; ++runs) {
        const result = counts ? queens.count(puzzle, options) : queens.find(puzzle, options) !== null;
        const taken = performance.now() - started;
        if (taken >= TIMING_MS) return { result, milliseconds: taken / runs };
      }
    };
    const cold = repeat(); // the browser optimises code only once it has run
    return cold.milliseconds < timeoutMs / 4 ? repeat() : cold;
  },
};

export type Jobs = typeof jobs;
export type Request = { wasm: WebAssembly.Module; job: keyof Jobs; inputs: unknown[] };
export type Reply = { done: number } | { result: unknown } | Pick<NQueensError, "code" | "message">;

onmessage = async ({ data: { wasm, job, inputs } }: MessageEvent<Request>) => {
  try {
    queens = await load({ wasm });
    postMessage({ result: await Reflect.apply(jobs[job], jobs, inputs) } satisfies Reply);
  } catch (error) {
    const { code = "other", message, ...details } = error as NQueensError;
    postMessage({ code, message, ...details } satisfies Reply);
  }
};
