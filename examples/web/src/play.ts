// Play: the library makes the puzzle, judges each move, and gives the hints.

import type { Hint, NQueensError, Square } from "libnqueens";
import { drawBoard, giveBoardTo, type Hand } from "./board";
import { chosen, counted, element, enable, endPassingMessages, offer, onPress, say, select, sentence } from "./dom";
import { Game, latestLink, type Piece, playedGames } from "./game";
import { attacked, judge, queens } from "./library";
import { everySquare, fromLink, holds, type Puzzle, RULES, showInAddress, toLink } from "./puzzle";
import { chosenRecipe } from "./recipe";
import { Stopped, Task } from "./task";

const LARGEST_WITH_DOTS = 16; // the dots on attacked squares cost a call for each square
const LONG_HINT = 170; // in letters; a longer one is set smaller, to fit under the board on a phone
const PIECE_OF_MOVE = { place: "queen", mark: "mark", "take-back": null, erase: null } as const;

const hinting = new Task("hinting");
const rating = new Task("rating-task");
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
    conflicts,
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
  element("play-status").classList.toggle("long", (hint?.sentence.length ?? 0) > LONG_HINT);
  enable("follow", Boolean(hint?.move));
  enable("undo", game.begun);
  enable("restart", placed.length + marks.length > 0);
  enable("hint", !solved);
}

/** A change outdates the hint. */
function changed(): void {
  hinting.cancel();
  hint = undefined;
  endPassingMessages();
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

function rate(): void {
  say("rating", "");
  rating.start(
    async () => {
      const { solutions, difficulty, score } = await rating.run({ label: "Rating" }, "rate", game.puzzle);
      const unrated = ["has no solution", "has one solution, which hints do not reach", "has several solutions"];
      say("rating", difficulty ? `Difficulty: ${difficulty}. Score: ${score}.` : `This board ${unrated[solutions]}.`);
    },
    () => say("rating", "This board is not rated."),
  );
}

function offerEarlierGames(): void {
  const earlier = playedGames().filter(({ puzzle }) => toLink(puzzle) !== toLink(game.puzzle));
  const options = earlier.map(({ puzzle, moves }): [string, string] => [
    toLink(puzzle),
    `${puzzle.n} × ${puzzle.n}, ${RULES[puzzle.rules].name}, ${counted(moves, "move")}`,
  ]);
  offer("earlier", [["", "Earlier games"], ...options], "");
  select("earlier").disabled = earlier.length === 0;
}

/** A new entry in the history, so that Back returns to the game before. */
function goToGame(link: string): void {
  location.hash = `play?${link}`;
  element("goal").scrollIntoView({ block: "nearest" });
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
  const { n, ...options } = chosenRecipe();
  say("generate-status", "");
  generating.start(
    async () => goToGame(toLink(await generating.run({ label: "Generating" }, "generate", n, options))),
    (error) => {
      const unlucky = (error as NQueensError).code === "gave up";
      const why = unlucky ? "No such puzzle turned up this time. Try again." : sentence(error.message);
      say("generate-status", why, error instanceof Stopped ? "" : "bad");
    },
  );
}

function latestOrFirstPuzzle(): Puzzle {
  try {
    return requirePlayable(fromLink(latestLink() ?? ""));
  } catch {
    return queens.generate(8, { kind: "regions", difficulty: "medium" }); // about a millisecond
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
  if (!game || toLink(game.puzzle) !== toLink(puzzle)) game = new Game(puzzle);
  game.catchUp();
  showInAddress(puzzle);
  changed();
  rate();
  offerEarlierGames();
}

export function closePlay(): void {
  for (const task of [hinting, rating, generating]) task.cancel();
}

addEventListener("storage", () => document.body.dataset.mode === "play" && game.catchUp() && changed());
select("earlier").onchange = () => goToGame(select("earlier").value);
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
