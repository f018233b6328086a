// Boards of one size, which need not be solutions. They are stored flat, since a text may hold millions.
#pragma once

#include <span>
#include <vector>

#include "base/problem.hpp"

namespace nq {

class BoardList {
 public:
  uint32_t n = 0;

  size_t size() const { return boards_.size(); }
  uint64_t line(size_t board) const { return boards_[board].line; }

  /// Each in row order, with no square twice.
  std::span<const Square> queens(size_t board) const { return slice(queens_, board, &Entry::queens_end); }
  std::span<const Square> blocked(size_t board) const { return slice(blocked_, board, &Entry::blocked_end); }

  void add_queen(Square square) { queens_.push_back(square); }
  void add_blocked(Square square) { blocked_.push_back(square); }

  /// Makes a board of the squares added since the last one.
  void end_board(uint64_t line) {
    const Entry before = boards_.empty() ? Entry{} : boards_.back();
    sort_without_repeats(queens_, before.queens_end);
    sort_without_repeats(blocked_, before.blocked_end);
    boards_.push_back({line, queens_.size(), blocked_.size()});
  }

 private:
  struct Entry {
    uint64_t line = 0;
    size_t queens_end = 0, blocked_end = 0;
  };

  std::span<const Square> slice(const Squares& all, size_t board, size_t Entry::*end) const {
    const size_t begin = board == 0 ? 0 : boards_[board - 1].*end;
    return std::span(all).subspan(begin, boards_[board].*end - begin);
  }

  std::vector<Entry> boards_;
  Squares queens_, blocked_;
};

}  // namespace nq
