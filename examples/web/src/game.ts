// A puzzle and the player's moves, which the browser keeps between visits.

import type { Square } from "libnqueens";
import { type Puzzle, same, toLink } from "./puzzle";

export type Piece = "queen" | "mark" | null;

/** What one Undo takes back. */
type Move = { squares: Square[]; piece: Piece };

const STORE = "nqueens-games";
const GAMES_KEPT = 20;

/** The moves of each game by its link, the latest game last. */
function storedGames(): Map<string, Move[]> {
  try {
    return new Map(JSON.parse(localStorage.getItem(STORE) ?? "[]"));
  } catch {
    return new Map();
  }
}

export const latestLink = (): string | undefined => [...storedGames().keys()].at(-1);

export class Game {
  readonly #moves: Move[];

  constructor(readonly puzzle: Puzzle) {
    const stored = storedGames().get(toLink(puzzle));
    const fits = (square: Square) => square?.length === 2 && square.every((at) => at >= 0 && at < puzzle.n);
    const sound = (move: Move) => Array.isArray(move?.squares) && move.squares.every(fits);
    this.#moves = Array.isArray(stored) && stored.every(sound) ? stored : [];
    this.#store();
  }

  get begun(): boolean {
    return this.#moves.length > 0;
  }

  /** The squares that hold this piece, oldest first. */
  squaresWith(wanted: Piece): Square[] {
    const holding = new Map<string, Square>();
    for (const { squares, piece } of this.#moves) {
      for (const square of squares) piece === wanted ? holding.set(`${square}`, square) : holding.delete(`${square}`);
    }
    return [...holding.values()];
  }

  put(squares: Square[], piece: Piece): void {
    this.#moves.push({ squares, piece });
    this.#store();
  }

  /** Does to one more square what the last move did. */
  extend(square: Square): void {
    const { squares } = this.#moves.at(-1)!;
    if (!squares.some((other) => same(other, square))) squares.push(square);
    this.#store();
  }

  undo(): void {
    this.#moves.pop();
    this.#store();
  }

  #store(): void {
    const link = toLink(this.puzzle);
    const games = [...storedGames()].filter(([other]) => other !== link);
    try {
      localStorage.setItem(STORE, JSON.stringify([...games, [link, this.#moves]].slice(-GAMES_KEPT)));
    } catch {
      // Where storage is full or forbidden, the game lasts as long as the page.
    }
  }
}
