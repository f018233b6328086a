// Roughly which share of the solutions has a queen on each square.
//
// Give each line a factor, and let a square's share be the product of its lines' factors. Scale them in turn until
// each row and column holds one queen, and each diagonal one queen or, with its own factor for a chance, none.
#pragma once

#include <vector>

#include "base/board.hpp"
#include "large/layout.hpp"

namespace nq::large {

/// The lines of an open square, by their bits in a board. The bit of a column is its number.
using SquareLines = std::array<uint16_t, 4>;
enum LineKind { kColumn, kRising, kFalling, kRegion };

class Shares {
 public:
  Shares(const Board& board, const Layout& layout, const Poll& poll);

  /// Those that the rules have. For the others a square has the last line, which is always free.
  const std::vector<LineKind>& kinds() const { return kinds_; }
  size_t line_count() const { return factor_.size(); }

  const std::vector<SquareLines>& open_squares(uint32_t row) const { return rows_[row]; }
  double share(uint32_t row, const SquareLines& square) const { return row_factor_[row] * factor_of(square); }
  double factor(size_t line) const { return factor_[line]; }
  bool needs_queen(size_t line) const { return needs_queen_[line]; }

  /// The rows, those with the least room first: on an empty board, from the middle outwards.
  std::vector<uint32_t> rows_by_room() const;

 private:
  double factor_of(const SquareLines& square) const {
    return factor_[square[kColumn]] * factor_[square[kRising]] * (factor_[square[kFalling]] * factor_[square[kRegion]]);
  }
  void add_row(const Board& board, const Layout& layout, uint32_t row);
  double scale(LineKind kind, const Poll& poll);

  std::vector<LineKind> kinds_;
  std::vector<std::vector<SquareLines>> rows_;
  std::vector<double> row_factor_, factor_;
  std::vector<bool> needs_queen_;
};

}  // namespace nq::large
