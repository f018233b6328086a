// The board, as a grid that takes the mouse, a finger and the keyboard. It knows no rules: a mode says what to show.

import type { Fault, Square } from "libnqueens";
import { counted, element, make, say } from "./dom";
import { everySquare, goalOf, LETTERS, LONGEST_GOAL, type Puzzle, range, same } from "./puzzle";

/** What a square can show: its class in board.css, and its words for the key and for a screen reader. */
const LOOKS = {
  given: "given queen",
  queen: "queen",
  blocked: "blocked",
  mark: "marked",
  attacked: "attacked",
  conflict: "in conflict",
  decided: "the hint’s move",
  reason: "the hint’s reason",
  supposed: "supposed queen",
};

type Look = keyof typeof LOOKS;
export type Scene = Partial<Record<Look, Square[]>> & { conflicts?: Fault[]; heat?: bigint[][]; solved?: boolean };

export interface Hand {
  /** `other` is a right click or the key X. `dragged` is any square of a stroke but its first. */
  press(square: Square, how: { other?: boolean; dragged?: boolean }): void;
  /** Whether a finger that moves draws, instead of scrolling the page. */
  draws(): boolean;
}

const grid = element("board");
const attacks = document.createElementNS("http://www.w3.org/2000/svg", "svg");
const attackLines = attacks.appendChild(document.createElementNS(attacks.namespaceURI, "path"));
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });
let cells: HTMLElement[] = [];
let n = 0;
let hand: Hand;

/** The key explains the `looks` that this mode can show. */
export function giveBoardTo(newHand: Hand, looks = Object.keys(LOOKS) as Look[]): void {
  hand = newHand;
  element("key").replaceChildren();
  for (const look of looks) {
    const sample = make("span", "", `square ${look === "conflict" ? "queen conflict" : look}`);
    element("key").appendChild(make("li")).append(sample, LOOKS[look]);
  }
}

function build(size: number): void {
  n = size;
  cells = range(n * n).map((at) => Object.assign(make("div"), { role: "gridcell", tabIndex: at === 0 ? 0 : -1 }));
  const coordinate = (text: number | "") => Object.assign(make("div", `${text}`, "coordinate"), { ariaHidden: "true" });
  const top = Object.assign(make("div"), { ariaHidden: "true" });
  top.append(coordinate(""), ...range(n).map((column) => coordinate(column + 1)));
  const rows = range(n).map((row) => {
    const line = Object.assign(make("div"), { role: "row" });
    line.append(coordinate(row + 1), ...cells.slice(row * n, (row + 1) * n));
    return line;
  });
  grid.style.setProperty("--n", `${n}`);
  attacks.setAttribute("viewBox", `-0.5 -0.5 ${n} ${n}`);
  grid.replaceChildren(top, ...rows, attacks);
}

/** A region has a letter and a wall round it, so its colour is only an extra. */
function drawRegion(cell: HTMLElement, [row, column]: Square, regions: string[]): void {
  const letter = regions[row][column];
  const beside = {
    top: regions[row - 1]?.[column],
    bottom: regions[row + 1]?.[column],
    left: regions[row][column - 1],
    right: regions[row][column + 1],
  };
  for (const [side, other] of Object.entries(beside)) cell.classList.toggle(side, other !== letter);
  cell.style.setProperty("--region", `${LETTERS.indexOf(letter)}`);
  cell.append(make("span", letter, "letter"));
  cell.ariaLabel += `, region ${letter}`;
}

function drawHeat(heat: bigint[][]): void {
  const isGiven = (at: number) => cells[at].classList.contains("given");
  const most = Math.max(...heat.flat().map((count, at) => (isGiven(at) ? 0 : Number(count))));
  heat.flat().forEach((count, at) => {
    cells[at].ariaLabel += `, in ${counted(count, "solution")}`;
    if (count === 0n || isGiven(at)) return;
    const share = Number(count) / most;
    const patch = make("span", count < 1000 ? `${count}` : short.format(count), share > 0.7 ? "heat hot" : "heat");
    patch.style.setProperty("--share", `${share}`);
    cells[at].append(patch);
  });
}

/** A diagonal that wraps runs off one side of the board. Its copy, a board's width away, comes in at the other. */
function lineOf({ kind, squares }: Fault): string {
  if (squares.length < 2) return "";
  const [[top, from], [bottom, to]] = squares.toSorted((a, b) => a[0] - b[0]);
  const end = kind === "falling" ? from + bottom - top : kind === "rising" ? from - bottom + top : to;
  const line = (shift: number) => `M${from + shift} ${top}L${end + shift} ${bottom}`;
  return end === to ? line(0) : line(0) + line(to - end);
}

export function drawBoard(puzzle: Puzzle, scene: Scene = {}): void {
  if (puzzle.n !== n) build(puzzle.n);
  everySquare(n).forEach(([row, column], at) => {
    cells[at].className = (row + column) % 2 ? "square odd" : "square";
    cells[at].ariaLabel = `Row ${row + 1}, column ${column + 1}`;
    cells[at].replaceChildren();
    if (puzzle.regions) drawRegion(cells[at], [row, column], puzzle.regions);
  });
  const { conflicts = [] } = scene;
  const conflict = conflicts.flatMap(({ squares }) => squares);
  const shown: Scene = { given: puzzle.queens, blocked: puzzle.blocked, conflict, ...scene };
  attackLines.setAttribute("d", conflicts.map(lineOf).join(""));
  for (const look of Object.keys(LOOKS) as Look[]) {
    for (const cell of new Set(shown[look]?.map(([row, column]) => cells[row * n + column]))) {
      cell.classList.add(look);
      cell.ariaLabel += `, ${LOOKS[look]}`;
    }
  }
  if (scene.heat) drawHeat(scene.heat);
  grid.classList.toggle("regions", puzzle.regions !== undefined);
  grid.classList.toggle("mapped", scene.heat !== undefined && !puzzle.regions);
  grid.classList.toggle("solved", scene.solved === true);
  grid.classList.toggle("draws", hand.draws());
  say("goal", goalOf(puzzle));
  describe(document.activeElement);
}

Object.assign(attacks, { id: "attacks", ariaHidden: "true" });
element("goals").dataset.longest = LONGEST_GOAL;

// ---- Input ----

function squareOf(target: EventTarget | null): Square | undefined {
  const at = cells.indexOf(target as HTMLElement);
  return at < 0 ? undefined : [Math.floor(at / n), at % n];
}

function describe(target: EventTarget | null): void {
  say("square", squareOf(target) ? (target as HTMLElement).ariaLabel! : "");
}

grid.onpointerover = ({ target }) => describe(target);
grid.addEventListener("focusin", ({ target }) => {
  for (const cell of cells) cell.tabIndex = cell === target ? 0 : -1; // the board is one stop for Tab
  describe(target);
});

grid.onkeydown = (event) => {
  const square = squareOf(event.target);
  if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
  const [row, column] = square;
  const moves: Record<string, Square> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, n - 1), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, n - 1)],
    Home: [row, 0],
    End: [row, n - 1],
  };
  const to = moves[event.key];
  if (to) cells[to[0] * n + to[1]].focus();
  else if ([" ", "Enter", "x", "X"].includes(event.key)) hand.press(square, { other: /x/i.test(event.key) });
  else return;
  event.preventDefault();
};

// A press waits for its click, so that a finger that scrolls changes nothing. A stroke begins at its second square.
let stroke: { last: Square; begun: boolean } | undefined;

// WebKit may send a click after the context menu's event, for the same press.
let openedMenu = false;

grid.onpointerdown = (event) => {
  openedMenu = false;
  const last = squareOf(event.target);
  stroke = last && event.button === 0 && hand.draws() ? { last, begun: false } : undefined;
};

grid.onpointermove = (event) => {
  if (!stroke || event.buttons !== 1) return;
  const square = squareOf(document.elementFromPoint(event.clientX, event.clientY));
  if (!square || same(square, stroke.last)) return;
  if (!stroke.begun) hand.press(stroke.last, {});
  stroke.begun = true;
  // A quick hand passes several squares between two events.
  while (!same(square, stroke.last)) {
    stroke.last = stroke.last.map((at, axis) => at + Math.sign(square[axis] - at)) as Square;
    hand.press(stroke.last, { dragged: true });
  }
};

addEventListener("pointerup", () => setTimeout(() => (stroke = undefined))); // after the click that may follow

grid.onclick = ({ target }) => {
  const square = squareOf(target);
  if (square && !stroke?.begun && !openedMenu) hand.press(square, {});
  openedMenu = false;
};

grid.oncontextmenu = (event) => {
  const square = squareOf(event.target);
  if (!square) return;
  event.preventDefault();
  openedMenu = true;
  hand.press(square, { other: true });
};
