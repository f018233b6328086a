// Checks on what callers pass in, since WebAssembly would silently truncate it.

import { NQueensError } from "./errors.js";
import type { Square, Squares } from "./types.js";

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  return Array.isArray(value) ? `[${value.slice(0, 8).map(shown).join(", ")}]` : String(value);
}

export function refuse(message: string): never {
  throw new NQueensError("argument", message);
}

export function mistyped(name: string, wanted: string, value: unknown): never {
  refuse(`${name} must be ${wanted}, not ${shown(value)}`);
}

export function whole(name: string, value: unknown, least = 0, most = 2 ** 32 - 1): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  mistyped(name, `a whole number from ${least} to ${most}`, value);
}

export function big(name: string, value: unknown, bits: number): bigint {
  const number = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  if (typeof number === "bigint" && number === BigInt.asUintN(bits, number)) return number;
  mistyped(name, `a safe integer or a BigInt, from 0 and below 2^${bits}`, value);
}

export function oneOf(name: string, value: unknown, choices: readonly string[]): number {
  const index = choices.indexOf(value as string);
  return index >= 0 ? index : mistyped(name, `one of ${choices.join(", ")}`, value);
}

export function word(name: string, value: unknown): string | undefined {
  if (value === undefined || (typeof value === "string" && !value.includes("\0"))) return value;
  mistyped(name, "a string without NUL", value);
}

export function baseOf(value: unknown): number {
  return whole("base", value ?? 0, 0, 1);
}

export function columnsOf(board: ArrayLike<number>, n?: number): Uint32Array {
  if (typeof board !== "object" || !Number.isInteger(board?.length)) {
    mistyped("a board", "a list of columns, such as [1, 3, 0, 2]", board);
  }
  if (n !== undefined && board.length !== n) refuse(`the board has ${board.length} columns, but n is ${n}`);
  return new Uint32Array(board.length).map((_, row) => whole("a column", board[row]));
}

/** Boards of one size, end to end. `n` stays undefined only if there are none. */
export function allColumns(
  boards: Iterable<ArrayLike<number>>,
  size?: number,
): { n?: number; count: number; columns: Uint32Array } {
  if (typeof boards?.[Symbol.iterator] !== "function") mistyped("boards", "a list of boards", boards);
  const all = Array.from(boards, (board) => columnsOf(board));
  const n = size === undefined ? all[0]?.length : whole("n", size);
  const stray = all.findIndex((board) => board.length !== n);
  if (stray >= 0) refuse(`board ${stray + 1} has ${all[stray].length} columns, but n is ${n}`);
  const columns = new Uint32Array(all.length && all.length * n);
  all.forEach((board, index) => columns.set(board, index * n));
  return { n, count: all.length, columns };
}

export function squaresOf(name: string, squares: Squares = []): Square[] {
  if (typeof squares?.[Symbol.iterator] !== "function") mistyped(name, "a list of [row, column] pairs", squares);
  return Array.from(squares, (square) => {
    if (square?.length !== 2) mistyped(`each square of ${name}`, "a [row, column] pair", square);
    return [whole("a row", square[0]), whole("a column", square[1])];
  });
}

/** Whether the words are equal but for one letter that is added, dropped, changed, or swapped with the next. */
export function withinOneEdit(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) ++same;
  const [x, y] = [a.slice(same), b.slice(same)];
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || x[1] + x[0] + x.slice(2) === y;
}

/** A mistyped option must not pass for a default, since the answer would be that of another question. */
export function requireKnown(options: object, ...known: (readonly string[])[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options))
    mistyped("options", "an object", options);
  const names = known.flat();
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && !names.includes(name)) {
      refuse(`unknown option ${JSON.stringify(name)}; the options are ${names.join(", ")}`);
    }
  }
}
