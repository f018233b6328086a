// Play: the library makes the puzzle, judges each move, and gives the hints.

import type { GenerateOptions, Hint, NQueensError, Square } from "libnqueens";
import { drawBoard, giveBoardTo, type Hand } from "./board";
import { chosen, counted, element, enable, offer, onPress, say, select, sentence } from "./dom";
import { Game, latestLink, type Piece } from "./game";
import { attacked, judge, queens } from "./library";
import { everySquare, fromLink, holds, type Puzzle, ruleOptions, showInAddress, sizeOptions, toLink } from "./puzzle";
import { Stopped, Task } from "./task";

const SMALLEST = 4; // sizes 2 and 3 have no solution
const LARGEST_WITH_DOTS = 16; // the dots on attacked squares cost a call for each square
const PIECE_OF_MOVE = { place: "queen", mark: "mark", "take-back": null, erase: null } as const;

const hinting = new Task("hinting");
const generating = new Task("generating");
let game: Game;
let hint: Hint | undefined;
let strokeBegun = false;

export const playedPuzzle = (): Puzzle => game.puzzle;

/** Keeps a square such as (2, 3) on one line. */
const unbroken = (text: string): string => text.replace(/(\(\d+,) /g, "$1\u00a0");

function draw(): void {
  const { puzzle } = game;
  const [placed, marks] = [game.squaresWith("queen"), game.squaresWith("mark")];
  const { conflicts, solved } = judge(puzzle, placed);
  const taken = [...puzzle.queens, ...puzzle.blocked, ...placed, ...marks];
  const dotted = solved || puzzle.n > LARGEST_WITH_DOTS ? [] : everySquare(puzzle.n);
  const empty = dotted.filter((square) => !holds(taken, square));
  drawBoard(puzzle, {
    queen: placed,
    mark: solved ? [] : marks,
    attacked: attacked(puzzle, placed, empty),
    conflict: conflicts.flatMap((conflict) => conflict.squares),
    decided: hint?.decides,
    reason: hint?.restsOn,
    supposed: hint?.forced,
    solved,
  });

  const more = conflicts.length > 1 ? ` There are ${conflicts.length} conflicts in all.` : "";
  if (hint) say("play-status", unbroken(hint.sentence), "hint");
  else if (solved) say("play-status", "Solved! Every queen is safe.", "good");
  else if (conflicts.length > 0) say("play-status", unbroken(sentence(conflicts[0].message)) + more, "bad");
  else say("play-status", `${counted(puzzle.n - puzzle.queens.length - placed.length, "queen")} to go.`);
  element("follow").hidden = !hint?.move;
  enable("undo", game.begun);
  enable("restart", placed.length + marks.length > 0);
  enable("hint", !solved);
}

/** A change outdates the hint. */
function changed(): void {
  hinting.cancel();
  hint = undefined;
  draw();
}

function move(squares: Square[], piece: Piece): void {
  game.put(squares, piece);
  changed();
}

const hand: Hand = {
  draws: () => chosen("play-tool") === "mark",
  press(square, { other, dragged }) {
    if (!dragged) strokeBegun = false;
    if (holds([...game.puzzle.queens, ...game.puzzle.blocked], square)) return;
    if (dragged && holds(game.squaresWith("queen"), square)) return;
    const piece = other ? "mark" : (chosen("play-tool") as Piece);
    if (strokeBegun) game.extend(square);
    else game.put([square], holds(game.squaresWith(piece), square) ? null : piece);
    strokeBegun = true;
    changed();
  },
};

function begin(puzzle: Puzzle): void {
  if (!game || toLink(game.puzzle) !== toLink(puzzle)) game = new Game(puzzle);
  showInAddress(puzzle);
  changed();
}

function askForHint(): void {
  const play = { placed: game.squaresWith("queen"), marks: game.squaresWith("mark") };
  hinting.start(
    async () => {
      hint = await hinting.run({ label: "Looking for a hint" }, "hint", game.puzzle, play);
      draw();
    },
    (error) => say("play-status", sentence(error.message)),
  );
}

function generate(): void {
  const [kind, rules, difficulty] = ["kind", "new-rules", "difficulty"].map((id) => select(id).value);
  const n = Number(select("new-size").value);
  const failures: Record<string, string> = {
    "gave up": `No ${difficulty} puzzle of this kind turned up at size ${n}. Try another size or difficulty.`,
    "no solution": `Under these rules a board of size ${n} has no solution. Try another size.`,
  };
  say("generate-status", "");
  generating.start(
    async () => {
      const options = { kind, rules, difficulty } as GenerateOptions;
      begin(await generating.run({ label: "Generating" }, "generate", n, options));
      element("goal").scrollIntoView({ block: "nearest" });
    },
    (error) => {
      const why = failures[(error as NQueensError).code] ?? sentence(error.message);
      say("generate-status", why, error instanceof Stopped ? "" : "bad");
    },
  );
}

function latestOrFirstPuzzle(): Puzzle {
  try {
    return requirePlayable(fromLink(latestLink() ?? ""));
  } catch {
    return queens.generate(8, { kind: "regions", difficulty: "medium" }); // it takes about a millisecond
  }
}

/** Throws if the library refuses the puzzle, or its given queens are in conflict. */
export function requirePlayable(puzzle: Puzzle): Puzzle {
  const { valid, faults } = queens.checkPuzzle(puzzle, { base: 1 });
  if (!valid) throw new Error(faults[0].message);
  return puzzle;
}

export function openPlay(puzzle: Puzzle = game?.puzzle ?? latestOrFirstPuzzle()): void {
  requirePlayable(puzzle);
  giveBoardTo(hand);
  begin(puzzle);
  select("kind").value = puzzle.regions ? "regions" : puzzle.blocked.length > 0 ? "blocked" : "queens";
  select("new-rules").value = puzzle.rules;
  select("new-size").value = `${Math.max(puzzle.n, SMALLEST)}`;
}

export function closePlay(): void {
  hinting.cancel();
  generating.cancel();
}

offer("new-rules", ruleOptions, "touch");
offer("new-size", sizeOptions.slice(SMALLEST - 1), "8");
select("kind").onchange = () => (select("new-rules").value = select("kind").value === "regions" ? "touch" : "queens");
element("play-tool").onchange = draw;
onPress("generate", generate);
onPress("hint", askForHint);
onPress("restart", () => move([...game.squaresWith("queen"), ...game.squaresWith("mark")], null));
onPress("undo", () => {
  game.undo();
  changed();
});
onPress("follow", () => {
  element("hint").focus();
  move(hint!.decides, PIECE_OF_MOVE[hint!.move!]);
});
