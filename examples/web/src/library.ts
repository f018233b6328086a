// The library on the page's own thread, which answers only what needs no search. task.ts has the rest done in workers.

import { type Fault, load, type Puzzle, type Square } from "libnqueens";
import wasmUrl from "libnqueens/nqueens.wasm?url";

/** Compiled once, and handed to every worker. */
export const wasm = await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
export const queens = await load({ wasm });

/** Every conflict among the queens, and whether they are a solution. */
export function judge(puzzle: Puzzle, placed: Square[] = []): { conflicts: Fault[]; solved: boolean } {
  const full = [...(puzzle.queens ?? []), ...placed].length === puzzle.n;
  // With a conflict, or a queen in every row, `inspect` has nothing to search for.
  if (!full && queens.checkPuzzle(puzzle, { queens: placed }).valid) return { conflicts: [], solved: false };
  return queens.inspect(puzzle, { placed, base: 1 });
}

/** The conflicts of a board that is being edited. `unfinished` says why half-painted regions are no puzzle yet. */
export function judgeDraft(puzzle: Puzzle): { conflicts: Fault[]; unfinished?: string } {
  try {
    return judge(puzzle);
  } catch (error) {
    return { conflicts: [], unfinished: (error as Error).message };
  }
}

/** Those of the squares on which one more queen would be attacked. */
export function attacked(puzzle: Puzzle, placed: Square[], squares: Square[]): Square[] {
  const pairs = (...more: Square[]) => queens.checkPuzzle(puzzle, { queens: [...placed, ...more] }).attackingPairs;
  const now = pairs();
  return squares.filter((square) => pairs(square) > now);
}
