// Everything that may take long. A worker does one of these jobs, and task.ts ends it.

import { type Columns, type GenerateOptions, load, NQueensError } from "libnqueens";
import type { ParseOptions, PlayOptions, Puzzle, Queens, Solver } from "libnqueens";

const ALONE_MS = 200; // a count that ends this soon is not worth starting more workers for
const TIMING_MS = 50; // a browser's clock is coarse, so a quick solver runs again and again for this long
const PROGRESS_MS = 100;

let queens: Queens;
let reported = 0;

function onProgress(done: number): void {
  if (performance.now() - reported < PROGRESS_MS) return;
  reported = performance.now();
  postMessage({ done } satisfies Reply);
}

function aloneOrOnAllCores<Result>(alone: () => Result, onAllCores: () => Promise<Result>): Result | Promise<Result> {
  try {
    return alone();
  } catch (error) {
    if (error instanceof NQueensError && error.code === "timeout") return onAllCores();
    throw error;
  }
}

const jobs = {
  generate: (n: number, options: GenerateOptions) => queens.generate(n, options),

  hint: (puzzle: Puzzle, play: PlayOptions) => queens.hint(puzzle, { ...play, base: 1 }),

  count: (puzzle: Puzzle) =>
    aloneOrOnAllCores(
      () => queens.count(puzzle, { timeoutMs: ALONE_MS }),
      () => queens.countAsync(puzzle, { onProgress }),
    ),

  heat: (puzzle: Puzzle) =>
    aloneOrOnAllCores(
      () => queens.bySquare(puzzle, { timeoutMs: ALONE_MS }),
      () => queens.bySquareAsync(puzzle, { onProgress }),
    ),

  solution(puzzle: Puzzle, from: { skip: bigint } | { after: Columns }): Columns | undefined {
    const [columns] = queens.solutions(puzzle, { ...from, limit: 1 });
    return columns;
  },

  /** A text that does not tell its board's size is read at the size `n`. */
  read(text: string, options: ParseOptions, n: number) {
    try {
      return queens.parse(text, options);
    } catch (error) {
      if (!String(error).includes("give N")) throw error;
      return queens.parse(text, { ...options, n });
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
    const { code = "other", message } = error as NQueensError;
    postMessage({ code, message } satisfies Reply);
  }
};
