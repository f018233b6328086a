// Many queens of one colour need room. The spread of some numbers is the sum of their squared distances
// from their mean. The m values of row + column differ and have one parity, so their spread is at least
// that of 0, 2, 4, ..., which is m (m^2 - 1) / 3. The same holds for column - row. The two spreads add
// up to twice that of the rows and that of the columns. So a colour has no placement unless
//
//   spread(rows) + spread(columns) >= m (m^2 - 1) / 3
//
// Both sides are taken times m here, which makes them whole.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace nq::colors {

/// Bit i of `even` is line 2i, and of `odd`, line 2i + 1.
inline uint32_t spread_of(uint32_t even, uint32_t odd) {
  uint32_t lines = 0, sum = 0, squares = 0;
  for (uint64_t both = even | uint64_t{odd} << 32; both != 0; both &= both - 1, ++lines) {
    const uint32_t place = std::countr_zero(both), line = place % 32 * 2 + place / 32;
    sum += line;
    squares += line * line;
  }
  return lines * squares - sum * sum;
}

/// The least spread that the rows need, when the columns are so many even and odd ones of n. Those
/// spread furthest when each kind lies at the two edges.
inline uint32_t least_spread_of_rows(uint32_t n, uint32_t evens, uint32_t odds) {
  const auto at_edges = [](uint32_t width, uint32_t lines, uint32_t left) {
    return ((1U << left) - 1) | ((1U << (lines - left)) - 1) << (width - (lines - left));
  };
  uint32_t widest = 0;
  for (uint32_t left_evens = 0; left_evens <= evens; ++left_evens) {
    for (uint32_t left_odds = 0; left_odds <= odds; ++left_odds) {
      widest = std::max(widest, spread_of(at_edges((n + 1) / 2, evens, left_evens), at_edges(n / 2, odds, left_odds)));
    }
  }
  const uint32_t m = evens + odds, needed = m * m * (m * m - 1) / 3;
  return needed - std::min(needed, widest);
}

}  // namespace nq::colors
