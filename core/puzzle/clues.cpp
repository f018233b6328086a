// Puzzles of given queens, or of blocked squares: add clues until the deductions get through, then
// take away each one that they can do without.
#include "puzzle/deducing.hpp"
#include "puzzle/generating.hpp"

namespace nq::puzzle {

std::optional<Puzzle> add_clues(const Position& start, const Attempt& attempt) {
  const Layout& layout = *start.layout;
  const CellSet answer = attempt.answer.queen_cells();
  const bool of_queens = attempt.recipe.kind == NQ_KIND_QUEENS;
  const uint32_t hardest_step = attempt.recipe.difficulty;
  const auto apply = [&](Position& position, Square clue) {
    of_queens ? position.place(layout.cell_of(clue)) : position.open.remove(layout.cell_of(clue));
  };

  Squares clues;
  for (Position position = start; deduce(position, hardest_step, attempt.poller) == Outcome::kStuck;) {
    const Squares choices = layout.squares_of(of_queens ? position.open & answer : position.open - answer);
    clues.push_back(choices[attempt.random.below(choices.size())]);
    apply(position, clues.back());
  }

  const auto position_with = [&](const Squares& some) {
    Position position = start;
    for (const Square clue : some) apply(position, clue);
    return position;
  };
  attempt.random.shuffle(std::span(clues));
  for (const Square clue : Squares(clues)) {
    Squares others = clues;
    std::erase(others, clue);
    Position position = position_with(others);
    if (deduce(position, hardest_step, attempt.poller) == Outcome::kSolved) clues = others;
  }

  const Position position = position_with(clues);
  const std::optional<Effort> effort =
      effort_to_solve(position, {attempt.recipe.scores.most, hardest_step}, attempt.poller);
  if (!effort) return std::nullopt;
  Puzzle puzzle{attempt.board, attempt.answer.solution(), difficulty_of(position, *effort), effort->score};
  Squares& given = of_queens ? puzzle.problem.queens : puzzle.problem.blocked;
  given.insert(given.end(), clues.begin(), clues.end());
  sort_without_repeats(given);
  return puzzle;
}

}  // namespace nq::puzzle
