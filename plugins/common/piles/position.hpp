// A board of up to 32 rows on which some queens stand, for the part of a search that goes depth first.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "common/host.hpp"

namespace nq {

constexpr uint32_t kLargestN = 32;

/// With so many rows left, or fewer, a position is an endgame.
constexpr uint32_t kEndgameRows = 12;

/// What a queen attacks under the plain rules, on a torus, or as a superqueen. That depends only on her column, and on
/// how far away the row is.
class Attacks {
 public:
  Attacks(uint32_t n, uint32_t rules) : n(n), rules_(rules), squares_(size_t{n} * kOffsets) {
    const uint32_t row = UINT32_MAX >> (kLargestN - n);
    for (uint32_t column = 0; column < n; ++column) {
      const uint32_t queen = 1U << column;
      uint32_t* const own_row = &squares_[column * kOffsets + kLargestN];
      *own_row = ~queen;
      for (uint32_t away = 1; away < n; ++away) {
        const uint32_t aside = also_aside(away);
        const uint32_t attacked = queen | queen << away | queen >> away | queen << aside | queen >> aside;
        *(own_row - away) = *(own_row + away) = attacked & row;
      }
    }
  }

  /// In a row so far away, a queen attacks her column, the squares as far to each side, and those at this distance.
  uint32_t also_aside(uint32_t away) const {
    if (rules_ == NQ_RULES_TORUS) return n - away;
    return rules_ == NQ_RULES_SUPER && away <= 2 ? 3 - away : 0;
  }

  /// By row. In her own row a queen attacks every square but her own.
  const uint32_t* from(uint32_t row, uint32_t column) const { return &squares_[column * kOffsets + kLargestN - row]; }

  const uint32_t n;

 private:
  static constexpr size_t kOffsets = 2 * size_t{kLargestN};

  uint32_t rules_;
  std::vector<uint32_t> squares_;
};

/// A row with one open square gets its queen at once, so every row that is left has a choice.
struct Position {
  std::array<uint32_t, kLargestN> open{};  // by row; a row with a queen has only her square
  uint32_t rows = 0, columns = 0;          // the sets of those without a queen
  bool dead = false;                       // some row has no open square

  Position(const Attacks& attacks, const uint64_t* allowed)
      : rows(UINT32_MAX >> (kLargestN - attacks.n)), columns(rows) {
    for (uint32_t row = 0; row < attacks.n; ++row) open[row] = static_cast<uint32_t>(allowed[row]);
    place_forced_queens(attacks);
  }

  /// This position with a queen on an open square of a row that has none, and with all that she forces.
  Position with_queen(const Attacks& attacks, uint32_t row, uint32_t column) const {
    Position next = *this;
    next.place(attacks, row, column);
    next.place_forced_queens(attacks);
    return next;
  }

  uint32_t rows_left() const { return std::popcount(rows); }
  uint32_t top_row() const { return std::countr_zero(rows); }

  /// The first of the rows without a queen that have the fewest open squares.
  uint32_t tightest_row() const {
    uint32_t best = UINT32_MAX;
    for (uint32_t left = rows; left != 0; left &= left - 1) {
      const uint32_t row = std::countr_zero(left);
      best = std::min(best, std::popcount(open[row]) * kLargestN + row);
    }
    return best % kLargestN;
  }

 private:
  void place(const Attacks& attacks, uint32_t row, uint32_t column) {
    const uint32_t* const attacked = attacks.from(row, column);
    for (uint32_t other = 0; other < kLargestN; ++other) open[other] &= ~attacked[other];
    rows ^= 1U << row;
    columns ^= 1U << column;
  }

  void place_forced_queens(const Attacks& attacks) {
    for (uint32_t left = rows; left != 0 && !dead;) {
      const uint32_t row = std::countr_zero(left);
      left &= left - 1;
      dead = open[row] == 0;
      if (dead || (open[row] & (open[row] - 1)) != 0) continue;
      place(attacks, row, std::countr_zero(open[row]));
      left = rows;
    }
  }
};

}  // namespace nq
