// A layout's regions while they are being drawn. They stay connected, and each keeps its queen.
#pragma once

#include "puzzle/position.hpp"

namespace nq::puzzle {

/// Cells that pass from one region to another.
struct Transfer {
  uint32_t from, to;
  CellSet cells;
};

/// Region r is the one that holds the answer's queen in row r.
class RegionMap {
 public:
  /// Gives each region its queen's cell, and all other cells to `largest`. No two queens touch, so it is in one part.
  RegionMap(Layout& layout, const Position& answer, uint32_t largest);

  Cell queen_of(uint32_t region) const { return answer_.queens[region]; }
  const CellSet& cells_of(uint32_t region) const { return layout_.cells_in({kRegion, region}); }
  uint32_t size_of(uint32_t region) const { return sizes_[region]; }

  /// The cells above, below and beside one.
  const CellSet& sides_of(Cell cell) const { return sides_[cell]; }

  /// What it takes to give a cell to a region: with the cell go the parts of its own region that it cuts off from
  /// their queen. Nothing if the cell is a queen's, or is not beside the region.
  std::optional<Transfer> transfer_of(Cell cell, uint32_t to) const;

  void apply(const Transfer& transfer);
  void undo(const Transfer& transfer) { apply({transfer.to, transfer.from, transfer.cells}); }

  /// Lettered by their first squares, as people would do it.
  std::shared_ptr<const Regions> regions() const;

 private:
  CellSet cut_off(CellSet cells, Cell from) const;

  Layout& layout_;
  const Position& answer_;
  std::vector<CellSet> sides_;
  std::array<uint32_t, kLargestN> sizes_{};
};

}  // namespace nq::puzzle
