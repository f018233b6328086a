#include "puzzle/position.hpp"

namespace nq::puzzle {

Layout::Layout(const Rules& rules)
    : n_(rules.n()),
      unit_cells_(kUnitKinds * n_, CellSet(n_)),
      reaches_(cells(), CellSet(n_)),
      cell_units_(cells()),
      regions_(cells()) {
  const Rules without_regions(n_, rules.rule());
  for (Cell cell = 0; cell < cells(); ++cell) {
    const Square square = square_of(cell);
    cell_units_[cell].of = {1U << square.row, 1U << square.column};
    whole_board_.add(cell);
    unit_cells_[kRow * n_ + square.row].add(cell);
    unit_cells_[kColumn * n_ + square.column].add(cell);
    if (rules.regions() != nullptr) set_region(cell, rules.region_of(square));
    reaches_[cell].add(cell);
    for (uint32_t row = 0; row < n_; ++row) {
      const auto attacked = static_cast<uint32_t>(without_regions.attacked_in_row(square, row));
      each_bit(attacked, [&](uint32_t column) { reaches_[cell].add(cell_of({row, column})); });
    }
  }
}

Squares Layout::squares_of(const CellSet& cells) const {
  Squares squares;
  cells.each([&](Cell cell) { squares.push_back(square_of(cell)); });
  return squares;
}

CellSet Layout::cells_in(UnitKind kind, uint32_t indices) const {
  CellSet all(n_);
  each_bit(indices, [&](uint32_t index) { all |= cells_in({kind, index}); });
  return all;
}

void Layout::set_region(Cell cell, uint32_t region) {
  unit_cells_[kRegion * n_ + regions_[cell]].remove(cell);
  unit_cells_[kRegion * n_ + region].add(cell);
  regions_[cell] = static_cast<uint8_t>(region);
  cell_units_[cell].of[kRegion] = 1U << region;
}

Position::Position(const Layout& on) : layout(&on), open(on.whole_board()) {
  const uint32_t all = ~0U >> (kLargestN - on.n());
  waiting.of = {all, all, on.has_regions() ? all : 0};
}

CellSet Position::queen_cells() const {
  CellSet cells(layout->n());
  for (uint32_t row = 0; row < layout->n(); ++row) cells.add(queens[row]);
  return cells;
}

Solution Position::solution() const {
  Solution columns(layout->n());
  for (uint32_t row = 0; row < layout->n(); ++row) columns[row] = layout->square_of(queens[row]).column;
  return columns;
}

std::optional<Position> extended(Position position, std::span<const Square> queens, std::span<const Square> closed) {
  const Layout& layout = *position.layout;
  const auto has_queen = [&](Square square) {
    return !position.waiting.has({kRow, square.row}) && position.queens[square.row] == layout.cell_of(square);
  };
  for (const Square queen : queens) {
    if (has_queen(queen)) continue;
    if (!position.open.has(layout.cell_of(queen))) return std::nullopt;
    position.place(layout.cell_of(queen));
  }
  for (const Square square : closed) {
    if (has_queen(square)) return std::nullopt;
    position.open.remove(layout.cell_of(square));
  }
  return position;
}

std::optional<Position> starting_position(const Layout& layout, const Problem& problem) {
  if (problem.rules().unsolvable()) return std::nullopt;
  return extended(Position(layout), problem.queens, problem.blocked);
}

}  // namespace nq::puzzle
