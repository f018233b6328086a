// A quarter's placements stay the same when its rows are shifted or reflected. So it is listed once for each shape of
// its rows, with that shape in the middle of the board, and the keys are then moved to where the tiles need them.
#pragma once

#include "colors/keys.hpp"
#include "colors/necklaces/lines.hpp"

namespace nq::colors {

struct Shape {
  LineSet light_rows;  // that give the quarter this shape in the middle
  RowMove move;        // from the true rows to there
};

/// Of the colour's rows with this parity.
inline Shape shape_of(uint32_t n, Shade shade, uint32_t parity, Lines light_rows) {
  const uint32_t flipped = shade == kLight ? 0 : (1U << n / 2) - 1;
  const uint32_t own = (parity == 0 ? light_rows.even : light_rows.odd) ^ flipped;
  if (own == 0) return {{flipped, 0, 1}, {}};

  const int first = std::countr_zero(own), last = 31 - std::countl_zero(own), length = last - first + 1;
  const int margin = (static_cast<int>(n / 2) - length) / 2;
  const uint32_t forwards = own >> first, backwards = reversed(forwards, length);
  const RowMove shift{1, 2 * (margin - first)}, reflection{-1, 2 * (margin + last + static_cast<int>(parity))};
  return {{std::min(forwards, backwards) << margin ^ flipped, 0, 1}, forwards <= backwards ? shift : reflection};
}

}  // namespace nq::colors
