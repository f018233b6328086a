// A board as the user states it.
#pragma once

#include <nqueens/solving.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/failure.hpp"
#include "base/polling.hpp"
#include "base/rules.hpp"

namespace nq {

using Solution = std::vector<uint32_t>;

/// A view of whole solutions, n columns each, one after another.
using Columns = std::span<const uint32_t>;

/// The largest n at which anything is kept or written for every square.
constexpr uint32_t kLargestGrid = 4096;

struct Problem {
  uint32_t n = 0;
  Squares queens;
  Squares blocked;
  std::optional<uint32_t> rule = {};  // NQ_RULES_*, if the user named one
  std::shared_ptr<const Regions> regions = {};

  Rules rules() const { return Rules(n, rule.value_or(regions ? NQ_RULES_TOUCH : NQ_RULES_QUEENS), regions); }
  bool restricted() const { return !queens.empty() || !blocked.empty() || regions; }
};

inline uint32_t checked_size(uint64_t n) {
  if (n == 0) throw Failure(NQ_ERROR_ARGUMENT, "n must be at least 1");
  if (n > NQ_MAX_N) throw Failure(NQ_ERROR_LIMIT, "n = {} is past the limit of {}", n, int{NQ_MAX_N});
  return static_cast<uint32_t>(n);
}

inline Square checked_square(uint32_t n, uint32_t row, uint32_t column) {
  if (row >= n || column >= n) {
    throw Failure(NQ_ERROR_ARGUMENT, "square ({}, {}) is off the {} by {} board", row, column, n, n);
  }
  return {row, column};
}

inline Columns checked_columns(uint32_t n, Columns columns) {
  const auto off = std::find_if(columns.begin(), columns.end(), [n](uint32_t column) { return column >= n; });
  if (off != columns.end())
    checked_square(n, static_cast<uint32_t>(static_cast<size_t>(off - columns.begin()) % n), *off);
  return columns;
}

/// Leaves the squares before index `from` as they are.
inline void sort_without_repeats(Squares& squares, size_t from = 0) {
  const auto first = squares.begin() + static_cast<ptrdiff_t>(from);
  if (!std::is_sorted(first, squares.end())) std::sort(first, squares.end());
  squares.erase(std::unique(first, squares.end()), squares.end());
}

inline void sort_without_repeats(Squares& squares, const Poll& poll) {
  Poller poller(poll);
  const auto less = [&poller](Square a, Square b) {
    poller.step();
    return a < b;
  };
  if (!std::is_sorted(squares.begin(), squares.end(), less)) std::sort(squares.begin(), squares.end(), less);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
}

/// Millions of squares take a noticeable time to copy.
inline Squares copy_of(std::span<const Square> squares, const Poll& poll) {
  constexpr size_t kAtOnce = 1 << 17;
  Squares copy;
  copy.reserve(squares.size());
  for (; squares.size() > kAtOnce; squares = squares.subspan(kAtOnce)) {
    copy.insert(copy.end(), squares.begin(), squares.begin() + kAtOnce);
    if (poll) poll();
  }
  copy.insert(copy.end(), squares.begin(), squares.end());
  return copy;
}

inline Squares squares_of(Columns solution) {
  Squares squares(solution.size());
  for (uint32_t row = 0; row < solution.size(); ++row) squares[row] = {row, solution[row]};
  return squares;
}

}  // namespace nq
