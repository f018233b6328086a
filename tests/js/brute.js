// Answers that owe nothing to the library.

const ATTACKS = {
  queens: (down, across) => down === Math.abs(across),
  torus: (down, across, n) => (down - across) % n === 0 || (down + across) % n === 0,
  super: (down, across) => down === Math.abs(across) || down * Math.abs(across) === 2,
  touch: (down, across) => down === 1 && Math.abs(across) === 1,
};

export function bruteForce(
  { n, queens = [], blocked = [], regions, rules = regions ? "touch" : "queens" },
  above = [],
) {
  const row = above.length;
  if (row === n) return [above];
  const fits = (column) =>
    queens.every(([r, c]) => r !== row || c === column) &&
    blocked.every(([r, c]) => r !== row || c !== column) &&
    above.every((c, r) => c !== column && !ATTACKS[rules](row - r, column - c, n)) &&
    above.every((c, r) => !regions || regions[r][c] !== regions[row][column]);
  return range(n)
    .filter(fits)
    .flatMap((column) => bruteForce({ n, queens, blocked, regions, rules }, [...above, column]));
}

export const range = (n) => [...Array(n).keys()];

export const throughEachSquare = (n, boards) =>
  range(n).map((row) => range(n).map((column) => BigInt(boards.filter((board) => board[row] === column).length)));

export const isSolution = (board) =>
  [0, 1, -1].every((slope) => new Set(board.map((column, row) => column + slope * row)).size === board.length);

/** Seeded numbers below a bound. */
export function seededRandom(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}
