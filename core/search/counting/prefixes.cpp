#include "search/counting/prefixes.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace nq {

Prefixes::Prefixes(const Board& board, size_t wanted, bool halve) : whole_(board), weights_{1} {
  if (!board.has_masks()) return;
  halve = halve && board.is_mirror_symmetric();
  for (uint32_t row = 0; row < board.n() && size() < wanted; ++row) {
    if (std::popcount(board.masks()[row]) > 1) fix_row(row, halve);
  }
}

void Prefixes::fix_row(uint32_t row, bool halve) {
  std::vector<uint8_t> columns;
  std::vector<uint8_t> weights;
  for (size_t index = 0; index < size(); ++index) {
    const std::span prefix(columns_.data() + index * rows_.size(), rows_.size());
    uint64_t open = whole_.masks()[row];
    for (size_t i = 0; i < prefix.size(); ++i) open &= ~whole_.rules().attacked_in_row({rows_[i], prefix[i]}, row);
    // A prefix of weight 1 is still its own mirror image, so its next queen decides.
    const bool undecided = halve && weights_[index] == 1;
    for (; open != 0; open &= open - 1) {
      const uint32_t column = std::countr_zero(open);
      const uint32_t image = whole_.n() - 1 - column;
      if (undecided && column > image) break;
      columns.insert(columns.end(), prefix.begin(), prefix.end());
      columns.push_back(static_cast<uint8_t>(column));
      weights.push_back(undecided && column < image ? 2 : weights_[index]);
    }
  }
  rows_.push_back(row);
  columns_ = std::move(columns);
  weights_ = std::move(weights);
}

// A row between the fixed ones has at most one open square.
bool Prefixes::comes_before(size_t index, Columns columns) const {
  for (uint32_t row = 0, fixed = 0; fixed < rows_.size(); ++row) {
    const uint32_t column =
        row == rows_[fixed] ? columns_[index * rows_.size() + fixed++] : std::countr_zero(whole_.masks()[row]);
    if (column != columns[row]) return column < columns[row];
  }
  return false;
}

size_t Prefixes::count_before(Columns columns) const {
  // There is one weight for each prefix, and its place tells which.
  const auto is_before = [&](const uint8_t& weight) { return comes_before(&weight - weights_.data(), columns); };
  return std::ranges::partition_point(weights_, is_before) - weights_.begin();
}

Board Prefixes::board(size_t index) const {
  Board piece = whole_;
  for (size_t i = 0; i < rows_.size(); ++i) piece = piece.with_queen({rows_[i], columns_[index * rows_.size() + i]});
  return piece;
}

}  // namespace nq
