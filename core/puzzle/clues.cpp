// Puzzles of given queens, or of blocked squares: add clues until the deductions get through, then
// take away each one that they can do without.
#include "puzzle/deducing.hpp"
#include "puzzle/generating.hpp"

namespace nq::puzzle {

Puzzle add_clues(const Position& start, uint32_t kind, const Attempt& attempt) {
  const Layout& layout = *start.layout;
  const CellSet answer = attempt.answer.queen_cells();
  const bool of_queens = kind == NQ_KIND_QUEENS;
  const auto apply = [&](Position& position, Square clue) {
    of_queens ? position.place(layout.cell_of(clue)) : position.open.remove(layout.cell_of(clue));
  };

  Squares clues;
  for (Position position = start; deduce(position, attempt.difficulty, attempt.poller).outcome == Outcome::kStuck;) {
    const Squares choices = layout.squares_of(of_queens ? position.open & answer : position.open - answer);
    clues.push_back(choices[attempt.dice.below(choices.size())]);
    apply(position, clues.back());
  }

  const auto deduce_from = [&](const Squares& some) {
    Position position = start;
    for (const Square clue : some) apply(position, clue);
    return deduce(position, attempt.difficulty, attempt.poller);
  };
  attempt.dice.shuffle(std::span(clues));
  for (const Square clue : Squares(clues)) {
    Squares others = clues;
    std::erase(others, clue);
    if (deduce_from(others).outcome == Outcome::kSolved) clues = others;
  }

  Puzzle puzzle{attempt.board, attempt.answer.solution(), deduce_from(clues).grade};
  Squares& given = of_queens ? puzzle.problem.queens : puzzle.problem.blocked;
  given.insert(given.end(), clues.begin(), clues.end());
  sort_without_repeats(given);
  return puzzle;
}

}  // namespace nq::puzzle
