// The board that Explore and Compare share, and the tools that change it. Undo takes back every change.

import type { Rules, Square } from "libnqueens";
import { giveBoardTo, type Hand } from "./board";
import { chosen, element, enable, endPassingMessages, offer, onPress, select } from "./dom";
import { closePasting, onPaste } from "./paste";
import {
  holds,
  LARGEST,
  LETTERS,
  type Puzzle,
  range,
  ruleOptions,
  same,
  showInAddress,
  sizeOption,
  toLink,
} from "./puzzle";

let puzzle: Puzzle = { n: 8, rules: "queens", queens: [], blocked: [] };
let listener: ((puzzle: Puzzle) => void) | undefined;

/** The boards that Undo brings back, the latest last. */
const earlier: Puzzle[] = [];

/** The changes of one stroke, or of one run through the sizes, are one step: each starts from or returns to `from`. */
let step: { kind: "stroke" | "resize"; from: Puzzle } | undefined;
let strokeAdds = true;

/** Marks the entries of the history that show this board, so that Back from Compare to Explore keeps its edits. */
let draft = Math.random();

export const editedPuzzle = (): Puzzle => puzzle;

function show(shown: Puzzle): void {
  puzzle = shown;
  select("size").value = `${puzzle.n}`;
  select("rules").value = puzzle.rules;
  const letters = [...new Set([...LETTERS.slice(0, puzzle.n), ...(puzzle.regions ?? []).join("")])];
  const brush = letters.includes(select("brush").value) ? select("brush").value : (letters[1] ?? letters[0]);
  offer(
    "brush",
    letters.map((letter) => [letter, `Paint region ${letter}`]),
    brush,
  );
  enable("undo-edit", earlier.length > 0);
  endPassingMessages();
  showInAddress(puzzle, draft);
  listener?.(puzzle);
}

function change(changes: Partial<Puzzle>, partOf?: typeof step): void {
  const [before, after] = [partOf?.from ?? puzzle, { ...puzzle, ...changes }];
  if (earlier.at(-1) !== before && toLink(after) !== toLink(before)) earlier.push(before);
  step = partOf;
  show(after);
}

function undo(): void {
  step = undefined;
  show(earlier.pop()!);
}

/** The first stroke makes the rest of the board region A. */
function painted([row, column]: Square): Partial<Puzzle> {
  const regions = puzzle.regions?.slice() ?? range(puzzle.n).map(() => "A".repeat(puzzle.n));
  regions[row] = regions[row].slice(0, column) + select("brush").value + regions[row].slice(column + 1);
  return { regions };
}

function toggled(tool: "queens" | "blocked", square: Square, dragged?: boolean): Partial<Puzzle> {
  if (!dragged) strokeAdds = !holds(puzzle[tool], square);
  const without = (squares: Square[]) => squares.filter((held) => !same(held, square));
  if (!strokeAdds) return { [tool]: without(puzzle[tool]) };
  const emptied = { queens: without(puzzle.queens), blocked: without(puzzle.blocked) };
  return { ...emptied, [tool]: [...emptied[tool], square] };
}

const hand: Hand = {
  draws: () => chosen("edit-tool") !== "queens",
  press(square, { other, dragged }) {
    const tool = other ? "blocked" : (chosen("edit-tool") as "queens" | "blocked" | "regions");
    const changes = tool === "regions" ? painted(square) : toggled(tool, square, dragged);
    change(changes, dragged ? step : { kind: "stroke", from: puzzle });
  },
};

/** Typing "12" passes through 1, so each size is cut from the board before the first. Regions grow at their edges. */
function resize(n: number): void {
  const from = step?.kind === "resize" ? step.from : puzzle;
  const inside = (squares: Square[]) => squares.filter(([row, column]) => row < n && column < n);
  const fitted = (row: string) => row.slice(0, n).padEnd(n, row.at(-1));
  const regions = from.regions && range(n).map((row) => fitted(from.regions![Math.min(row, from.n - 1)]));
  change({ n, queens: inside(from.queens), blocked: inside(from.blocked), regions }, { kind: "resize", from });
}

/** `onChange` gets the board now, and after every change. */
export function openEditor(linked: Puzzle | undefined, onChange: (puzzle: Puzzle) => void): void {
  if (linked && !listener) puzzle = linked; // there is no board yet for Undo to bring back
  listener = onChange;
  giveBoardTo(hand, ["given", "queen", "blocked", "conflict"]);
  if (!linked || history.state === draft) return show(puzzle);
  draft = history.state ?? Math.random();
  change({ regions: undefined, ...linked });
}

export const closeEditor = closePasting;

offer(
  "size",
  range(LARGEST + 1)
    .slice(1)
    .map(sizeOption),
  "8",
);
offer("rules", ruleOptions, "queens");
select("size").onchange = () => resize(Number(select("size").value));
select("rules").onchange = () => change({ rules: select("rules").value as Rules });
element("edit-tool").onchange = () => {
  element("painting").hidden = chosen("edit-tool") !== "regions";
  element("board").classList.toggle("draws", hand.draws());
};
onPress("undo-edit", undo);
onPress("clear", () => change({ queens: [], blocked: [], regions: undefined }));
onPress("unpaint", () => change({ regions: undefined }));
onPaste(editedPuzzle, change);
