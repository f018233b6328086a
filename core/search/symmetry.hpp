// The 8 turns and reflections of the board.
#pragma once

#include "search/call.hpp"

namespace nq {

constexpr unsigned kSymmetries = 8;

/// Where symmetry `which` takes a square. Number 0 leaves it.
Square image_of(Square square, uint32_t n, unsigned which);

/// The least image of a permutation.
Solution canonical(Columns solution);
bool is_canonical(Columns solution);

/// The solutions of the empty board that a turn leaves unchanged.
struct SymmetricCounts {
  Count half_turn = 0, quarter_turn = 0;
};
SymmetricCounts count_symmetric(Call& call, uint32_t n);

/// The number of classes of the empty board's solutions.
Count count_classes(Call& call, const Board& board);

}  // namespace nq
