// The empty torus has no edges, so its solutions come in large families. One of each is searched for:
//
//   - Shifting all columns gives n solutions. So the queen of row 1 stands in column 0.
//   - Mirroring about that column gives 2. So the queen of row 0 is in the left half.
//   - Flipping about row 1 exchanges rows 0 and 2. So the queen of row 2 is no nearer to column 0 than that of row 0.
//
// Stored checkpoints depend on the pieces here: a change needs a new scheme.
#pragma once

#include <algorithm>
#include <array>

#include "common/rules.hpp"

namespace nq::torus {

constexpr uint32_t kScheme = 1;
constexpr uint32_t kLeastN = 5, kLargestCountedN = 32;

/// A piece fixes the queens of rows 0 to 2, and on a board that takes more than seconds, of row 3.
inline uint32_t choices_in_row_3(uint32_t n) { return n >= 23 ? n : 1; }
inline uint64_t pieces(uint32_t n) { return uint64_t{n / 2} * n * choices_in_row_3(n); }

struct Piece {
  std::array<uint64_t, kLargestCountedN> allowed{};
  uint32_t weight;  // the solutions that each of its own stands for; 0 if another piece stands for them

  Piece(uint32_t n, uint64_t number) {
    const uint32_t fourth = number % choices_in_row_3(n), upper = number / choices_in_row_3(n);
    const uint32_t first = 1 + upper / n, third = upper % n, third_away = std::min(third, n - third);
    allowed.fill(~uint64_t{0} >> (64 - n));
    allowed[0] = uint64_t{1} << first;
    allowed[1] = 1;
    allowed[2] = uint64_t{1} << third;
    if (choices_in_row_3(n) > 1) allowed[3] = uint64_t{1} << fourth;
    weight = n * (2 * first < n ? 2 : 1) * (third_away > first ? 2 : third_away == first ? 1 : 0);
  }
};

/// Column 2r + k for row r: the columns step by 2, and the diagonals by 3 and 1, so each takes every
/// value modulo n unless 2 or 3 divides n. Polya showed that those boards have no solution at all.
inline nq_status find(const nq_job* job, uint32_t* columns) {
  const uint32_t n = job->n;
  if (n % 2 == 0 || n % 3 == 0) return NQ_NONE;
  for (uint32_t row = 0, column = job->seed % n; row < n; ++row, column = (column + 2) % n) {
    if (row % 65536 == 0 && job->poll(job) != 0) return NQ_STOPPED;
    columns[row] = column;
  }
  return NQ_OK;
}

}  // namespace nq::torus
