// The choices of rows and columns for one number of light queens.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "colors/spread.hpp"

namespace nq::colors {

/// Some of the even, or of the odd, rows or columns. Bit i is line 2i, or line 2i + 1.
struct LineSet {
  uint32_t lines;
  uint32_t key;     // the same for symmetric images
  unsigned images;  // that it stands for
};

inline uint32_t reversed(uint32_t bits, uint32_t width) {
  uint32_t image = 0;
  for (uint32_t i = 0; i < width; ++i) image = image << 1 | (bits >> i & 1);
  return image;
}

/// Of symmetric terms, those count in which the even rows have the greatest key. These `sets` go with such rows.
inline std::span<const LineSet> led_by(std::span<const LineSet> sets, LineSet even_rows) {
  return {sets.begin(), std::ranges::upper_bound(sets, even_rows.key, {}, &LineSet::key)};
}

/// On an even board, a term stands for so many of its images under the half turn and the two diagonal reflections. Any
/// of its four sets could lead. When three tie, a third of 4 is not whole, so one pattern takes it all.
/// docs/algorithms.md derives this.
constexpr unsigned weight_on_even_board(bool odd_rows_tie, int column_ties) {
  const int leaders = 1 + (odd_rows_tie ? 1 : 0) + column_ties;
  return leaders != 3 ? 4 / leaders : odd_rows_tie ? 0 : 4;
}

/// Index 0 is for even lines. A plan fills in the lists, each in the order of its keys.
class Family {
 public:
  /// The dark queens of the even rows stand in the odd columns. So as many even rows as odd columns are left to them,
  /// and the light queens take as many odd lines as even ones, or one fewer.
  Family(uint32_t n, uint32_t odd_queens)
      : queens{odd_queens + n % 2, odd_queens},
        n_(n),
        least_spread_{least_spread_of_rows(n, queens[0], queens[1]),
                      least_spread_of_rows(n, n / 2 - odd_queens, n / 2 - odd_queens)} {}

  /// False if the light queens, or the dark ones, are too many to fit on so narrow a choice of rows.
  bool has_room(uint32_t even_rows, uint32_t odd_rows) const {
    const uint32_t all_even = (1U << (n_ + 1) / 2) - 1, all_odd = (1U << n_ / 2) - 1;
    return spread_of(even_rows, odd_rows) >= least_spread_[0] &&
           spread_of(even_rows ^ all_even, odd_rows ^ all_odd) >= least_spread_[1];
  }

  uint32_t queens[2];
  std::vector<LineSet> rows[2], columns[2];

 private:
  uint32_t n_;
  uint32_t least_spread_[2];  // of the light queens' rows, and of the dark ones'
};

}  // namespace nq::colors
