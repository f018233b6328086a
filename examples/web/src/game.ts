// A puzzle and the player's moves. Another tab may play the same puzzle, so each move is added to the stored ones.

import type { Square } from "libnqueens";
import { fromLink, type Puzzle, same, toLink } from "./puzzle";
import { store, stored } from "./storage";

export type Piece = "queen" | "mark" | null;

/** What one Undo takes back. */
type Move = { squares: Square[]; piece: Piece };

const STORE = "nqueens-games";
const GAMES_KEPT = 100; // of those that have a move

/** The moves of each game by its link, the latest game last. */
function storedGames(): Map<string, Move[]> {
  const games = stored(STORE);
  return new Map(Array.isArray(games) ? games.filter((game) => Array.isArray(game?.[1])) : []);
}

export const latestLink = (): string | undefined => [...storedGames().keys()].at(-1);

/** The latest first. */
export function playedGames(): { puzzle: Puzzle; moves: number }[] {
  return [...storedGames()].reverse().flatMap(([link, { length: moves }]) => {
    try {
      return moves > 0 ? [{ puzzle: fromLink(link), moves }] : [];
    } catch {
      return [];
    }
  });
}

export class Game {
  #moves: Move[] = [];

  constructor(readonly puzzle: Puzzle) {
    this.#change(() => {}); // makes this game the latest
  }

  get begun(): boolean {
    return this.#moves.length > 0;
  }

  /** Takes over the stored moves, and returns whether they differ. */
  catchUp(): boolean {
    const [before, moves] = [JSON.stringify(this.#moves), storedGames().get(toLink(this.puzzle)) ?? []];
    const fits = (square: Square) => square?.length === 2 && square.every((at) => at >= 0 && at < this.puzzle.n);
    this.#moves = moves.every((move) => Array.isArray(move?.squares) && move.squares.every(fits)) ? moves : [];
    return JSON.stringify(this.#moves) !== before;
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
    this.#change((moves) => moves.push({ squares, piece }));
  }

  /** Does to one more square what the last move did. */
  extend(square: Square): void {
    this.#change((moves) => {
      const squares = moves.at(-1)?.squares;
      if (squares && !squares.some((other) => same(other, square))) squares.push(square);
    });
  }

  undo(): void {
    this.#change((moves) => moves.pop());
  }

  #change(edit: (moves: Move[]) => void): void {
    this.catchUp();
    edit(this.#moves);
    const link = toLink(this.puzzle);
    const others = [...storedGames()].filter(([other, moves]) => other !== link && moves.length > 0);
    store(STORE, [...others.slice(-GAMES_KEPT), [link, this.#moves]]);
  }
}
