// The puzzle that every mode works on, in words and as a link:
//
//     #play?n=4&rules=touch&queens=0.1&blocked=2.2-3.3&regions=AABB-ACBB-CCDD-CCDD

import type { Rules, Square } from "libnqueens";

/** Every call of the library takes this as its board. */
export interface Puzzle {
  n: number;
  rules: Rules;
  queens: Square[];
  blocked: Square[];
  regions?: string[];
}

export const LARGEST = 32; // for hints, puzzles and regions
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
export const RULES: Record<Rules, { name: string; forbids: string }> = {
  queens: { name: "Classic", forbids: "share a diagonal" },
  touch: { name: "No touching", forbids: "touch, even at a corner" },
  torus: { name: "Torus", forbids: "share a diagonal, and diagonals wrap round the edges" },
  super: { name: "Superqueens", forbids: "share a diagonal, or be a knight’s move apart" },
};

export const range = (length: number): number[] => [...Array(length).keys()];
export const everySquare = (n: number): Square[] => range(n * n).map((at) => [Math.floor(at / n), at % n]);
export const same = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];
export const holds = (squares: Square[], square: Square): boolean => squares.some((other) => same(other, square));

export const ruleOptions = Object.entries(RULES).map(([rules, { name }]): [string, string] => [rules, name]);
export const sizeOption = (n: number): [string, string] => [`${n}`, `${n} × ${n}`];

export function goalOf({ rules, regions, queens, blocked }: Puzzle): string {
  const sentences = [
    `One queen in each ${regions ? "row, column and region" : "row and column"}.`,
    `No two may ${RULES[rules].forbids}.`,
    queens.length > 0 && "Given queens stay.",
    blocked.length > 0 && "Blocked squares take no queen.",
  ];
  return sentences.filter(Boolean).join(" ");
}

export const LONGEST_GOAL = goalOf({ n: 1, rules: "torus", queens: [[0, 0]], blocked: [[0, 0]], regions: ["A"] });

export function toLink({ n, rules, queens, blocked, regions = [] }: Puzzle): string {
  const list = (squares: Square[]) => squares.map((square) => square.join(".")).join("-");
  const fields = { n: `${n}`, rules, queens: list(queens), blocked: list(blocked), regions: regions.join("-") };
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value)).toString();
}

/** Throws an error that says what is wrong with the link. */
export function fromLink(link: string): Puzzle {
  const fields = new URLSearchParams(link);
  const refuse = (why: string): never => {
    throw new Error(why);
  };
  const stray = [...fields.keys()].find((key) => !["n", "rules", "queens", "blocked", "regions"].includes(key));
  if (stray !== undefined) refuse(`it has an unknown part, “${stray.slice(0, 20)}”`);

  const n = Number(fields.get("n"));
  if (!Number.isInteger(n) || n < 1 || n > LARGEST) refuse(`its size n must be a whole number from 1 to ${LARGEST}`);

  const regions = fields.get("regions")?.split("-");
  const isRow = (row: string) => row.length === n && [...row].every((letter) => LETTERS.includes(letter));
  if (regions && (regions.length !== n || !regions.every(isRow)))
    refuse(`its regions must be ${n} rows of ${n} letters; it may have been cut short`);

  const rules = fields.get("rules") ?? (regions ? "touch" : "queens");
  if (!Object.hasOwn(RULES, rules)) refuse(`its rules must be one of ${Object.keys(RULES).join(", ")}`);

  const squares = (key: string) =>
    [...new Set(fields.get(key)?.split("-"))].map((text): Square => {
      const [row, column] = text.split(".").map(Number);
      if (/^\d+\.\d+$/.test(text) && row < n && column < n) return [row, column];
      return refuse(`“${text.slice(0, 20)}” in ${key} is not a square of a board of size ${n}`);
    });
  return { n, rules: rules as Rules, queens: squares("queens"), blocked: squares("blocked"), regions };
}

const ADDRESS_MS = 120; // browsers refuse a page that changes its address more often, as a stroke of the brush would
let addressChanged = -Infinity;
let addressTimer: number | undefined;

/** Puts the puzzle in the address bar, without a new entry in the history. `state` becomes `history.state`. */
export function showInAddress(puzzle: Puzzle, state: unknown = null): void {
  const { hash } = location;
  const show = () => {
    if (location.hash !== hash) return; // the visitor has gone on to another board
    addressChanged = performance.now();
    history.replaceState(state, "", `#${document.body.dataset.mode}?${toLink(puzzle)}`);
  };
  const wait = addressChanged + ADDRESS_MS - performance.now();
  clearTimeout(addressTimer);
  if (wait > 0) addressTimer = setTimeout(show, wait);
  else show();
}
