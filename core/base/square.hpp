// Squares, and the 8 turns and reflections that move them.
#pragma once

#include <nqueens/types.h>

#include <tuple>
#include <vector>

inline bool operator==(nq_square a, nq_square b) { return a.row == b.row && a.column == b.column; }
inline bool operator<(nq_square a, nq_square b) { return std::tie(a.row, a.column) < std::tie(b.row, b.column); }

namespace nq {

using Square = nq_square;
using Squares = std::vector<Square>;

constexpr unsigned kSymmetries = 8;
constexpr unsigned kMirror = 1;  // left for right

/// Where symmetry `which` takes a square. Number 0 leaves it.
inline Square image_of(Square square, uint32_t n, unsigned which) {
  if ((which & kMirror) != 0) square.column = n - 1 - square.column;
  if ((which & 2) != 0) square.row = n - 1 - square.row;
  return (which & 4) != 0 ? Square{square.column, square.row} : square;
}

}  // namespace nq
