// Compiled under tsc --strict: what users write must pass, and their slips must not.

import { type Columns, load, NQueensError, type Puzzle, type Queens } from "libnqueens";

const queens: Queens = await load();
const given = [[0, 3]];
const puzzle: Puzzle = queens.generate(8, { kind: "regions", difficulty: "hard" });
export const counts: bigint[] = [queens.count(puzzle), await queens.countAsync(12, { signal: AbortSignal.timeout(9) })];
export const boards: Columns[] = [...queens.solutions(8, { queens: given }), ...queens.sample(8, 2, { seed: 1n })];
export const picture: string = queens.draw(queens.parse("1 3 0 2").boards[0], { counts: queens.bySquare(4) });
export const reasons = queens.trace(4).map((step) => (step.kind === "reject" ? step.reason : step.kind));
export const scores: (number | null)[] = queens.ratePack([puzzle]).map((rating) => rating.score);
export const right: number = queens.gradeRecords([{ n: 4, response: "" }], { onGrade: ({ verdict }) => verdict }).right;
export const large = [
  queens.approxCount(50).log10,
  queens.sample(50).approximate,
  queens.nearest(given, { n: 8 })?.value,
];
export const isMemory = (error: unknown) => error instanceof NQueensError && error.code === "memory";

// @ts-expect-error a count is a BigInt
export const count: number = queens.count(8);
// @ts-expect-error there may be no solution
export const found: Columns = queens.find(3);
// @ts-expect-error no such rules
queens.count(8, { rules: "rook" });
// @ts-expect-error only a listing has a limit
queens.count(8, { limit: 1 });
