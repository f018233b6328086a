#include "puzzle/inspecting.hpp"

#include "puzzle/completing.hpp"

namespace nq::puzzle {
namespace {

// One search for each cell that no witness covers yet, which avoids the covered cells so as to cover
// many more. A cell that is proved impossible stays closed, which shortens the searches that follow.
CellSet possible_cells(Position position, const CellSet& witnessed, Completer& completer) {
  CellSet& possible = completer.tried_last;
  possible = witnessed;
  CellSet(position.open).each([&](Cell cell) {
    if (possible.has(cell)) return;
    if (const std::optional<Position> witness = completer.complete(position.with_queen(cell))) {
      possible |= witness->queen_cells();
    } else {
      position.open.remove(cell);
    }
  });
  return possible;
}

}  // namespace

Prospects prospects_of(const Play& play, bool of_each_square, Poller& poller) {
  const Layout layout(play.puzzle.rules());
  Random random(0);
  Completer completer(layout, random, poller);
  Prospects prospects;
  if (of_each_square) prospects.squares.assign(layout.cells(), NQ_SQUARE_IMPOSSIBLE);

  std::optional<Position> position = starting_position(layout, play.puzzle);
  if (position) position = extended(*position, play.queens, play.marks);
  const std::optional<Position> first = completer.complete(position);
  if (!position || !first) return prospects;
  const std::optional<Position> second = completer.complete_otherwise(*position, *first);
  prospects.completions = second ? 2 : 1;
  prospects.solved = position->solved();
  prospects.completion = first->solution();
  if (!of_each_square) return prospects;

  CellSet possible = first->queen_cells();
  if (second) possible = possible_cells(*position, possible |= second->queen_cells(), completer);
  for (uint32_t row = 0; row < layout.n(); ++row) {
    const CellSet in_row = possible & layout.cells_in({kRow, row});
    const uint8_t state = in_row.count() == 1 ? NQ_SQUARE_FORCED : NQ_SQUARE_POSSIBLE;
    in_row.each([&](Cell cell) { prospects.squares[cell] = state; });
  }
  return prospects;
}

}  // namespace nq::puzzle
