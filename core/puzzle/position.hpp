// A board on its way to a solution, and the tables that it is played on.
#pragma once

#include <optional>
#include <vector>

#include "base/problem.hpp"
#include "puzzle/sets.hpp"

namespace nq::puzzle {

/// Which cells make up each unit, and which a queen attacks. Only the regions can change.
class Layout {
 public:
  explicit Layout(const Rules& rules);

  uint32_t n() const { return n_; }
  Cell cells() const { return n_ * n_; }
  Cell cell_of(Square square) const { return square.row * n_ + square.column; }
  Square square_of(Cell cell) const { return {cell / n_, cell % n_}; }
  Squares squares_of(const CellSet& cells) const;

  const CellSet& whole_board() const { return whole_board_; }
  const CellSet& cells_in(Unit unit) const { return unit_cells_[unit.kind * n_ + unit.index]; }
  CellSet cells_in(UnitKind kind, uint32_t indices) const;
  const UnitSet& units_of(Cell cell) const { return cell_units_[cell]; }

  /// The cell itself, and those that a queen on it attacks other than through its region.
  const CellSet& reach_of(Cell cell) const { return reaches_[cell]; }

  bool has_regions() const { return cell_units_[0].of[kRegion] != 0; }
  uint32_t region_of(Cell cell) const { return regions_[cell]; }
  void set_region(Cell cell, uint32_t region);

  /// The cells of its region. Without regions there are none.
  const CellSet& region_around(Cell cell) const { return cells_in({kRegion, regions_[cell]}); }

 private:
  uint32_t n_;
  CellSet whole_board_{n_};
  std::vector<CellSet> unit_cells_, reaches_;
  std::vector<UnitSet> cell_units_;
  std::vector<uint8_t> regions_;
};

/// A cell is open while no queen attacks it and nothing else rules it out. A unit waits until it has its queen.
struct Position {
  /// The empty board.
  explicit Position(const Layout& on);

  bool solved() const { return !waiting.any(); }
  uint32_t queens_to_place() const { return std::popcount(waiting.of[kRow]); }
  CellSet open_in(Unit unit) const { return open & layout->cells_in(unit); }
  Cell first_open_in(Unit unit) const { return open.first_also_in(layout->cells_in(unit)); }

  /// On an open cell.
  void place(Cell cell) {
    const UnitSet& units = layout->units_of(cell);
    open -= layout->reach_of(cell);
    open -= layout->region_around(cell);
    waiting = waiting - units;
    queens[std::countr_zero(units.of[kRow])] = static_cast<uint16_t>(cell);
  }

  Position with_queen(Cell cell) const {
    Position next = *this;
    next.place(cell);
    return next;
  }

  /// These two are for a solved position.
  CellSet queen_cells() const;
  Solution solution() const;

  const Layout* layout;
  CellSet open;
  UnitSet waiting;
  std::array<uint16_t, kLargestN> queens{};  // the cell of each row that no longer waits
};

/// The position with these queens, and none on the closed squares. Nothing if they are in conflict.
std::optional<Position> extended(Position position, std::span<const Square> queens, std::span<const Square> closed);

/// The problem's given queens and blocked squares. Nothing if it is plain without a search that it has no solution.
std::optional<Position> starting_position(const Layout& layout, const Problem& problem);

/// Element k has the waiting units with at most k open cells. One pass counts for all units at once.
template <size_t kLevels>
std::array<UnitSet, kLevels> scarce_units(const Position& position) {
  std::array<UnitSet, kLevels> more_than{};
  position.open.each([&](Cell cell) {
    const UnitSet units = position.layout->units_of(cell);
#pragma GCC unroll 4
    for (size_t k = kLevels - 1; k > 0; --k) more_than[k] = more_than[k] | (more_than[k - 1] & units);
    more_than[0] = more_than[0] | units;
  });
  std::array<UnitSet, kLevels> at_most;
#pragma GCC unroll 4
  for (size_t k = 0; k < kLevels; ++k) at_most[k] = position.waiting - more_than[k];
  return at_most;
}

}  // namespace nq::puzzle
