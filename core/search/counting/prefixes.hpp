// Splits a board by fixing its first open rows in every way. Checkpoints and shards depend on
// the result, so a change here needs a new scheme.
#pragma once

#include <vector>

#include "base/board.hpp"

namespace nq {

class Prefixes {
 public:
  /// Fixes as few rows as give at least `wanted` prefixes, or all rows. With `halve`, and a
  /// symmetric board, it keeps one of each two mirror images. A board without masks stays whole.
  Prefixes(const Board& board, size_t wanted, bool halve);

  size_t size() const { return weights_.size(); }

  /// The boards are in lexicographic order.
  Board board(size_t index) const;

  /// The number of prefixes that come before these n columns, and so hold no later solution.
  size_t count_before(Columns columns) const;

  /// 2 if the prefix stands for its mirror image too, else 1.
  unsigned weight(size_t index) const { return weights_[index]; }

 private:
  void fix_row(uint32_t row, bool halve);
  bool comes_before(size_t index, Columns columns) const;

  Board whole_;
  std::vector<uint32_t> rows_;
  std::vector<uint8_t> columns_;  // rows_.size() for each prefix
  std::vector<uint8_t> weights_;
};

}  // namespace nq
