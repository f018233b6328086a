// Solutions under the 8 turns and reflections of the board.
#pragma once

#include "search/running/call.hpp"

namespace nq {

constexpr uint32_t kLargestSymmetricN = 32;

/// The least image of a permutation.
Solution canonical(Columns solution);
bool is_canonical(Columns solution);

/// The solutions of the empty board that a turn leaves unchanged.
struct SymmetricCounts {
  Count half_turn = 0, quarter_turn = 0;
};
SymmetricCounts count_symmetric(Call& call, const Rules& rules);
void require_symmetric_countable(const Rules& rules);

/// Mirroring pairs those solutions off, so piece p has its first queen in column p of the left half.
/// Stored checkpoints depend on this.
inline uint32_t symmetric_pieces(uint32_t n) { return std::max(n / 2, 1U); }
SymmetricCounts count_symmetric_piece(Call& call, uint32_t n, uint32_t piece);

/// The classes among all the solutions of an empty board. Nothing if the three counts cannot be right.
std::optional<Count> classes_among(uint32_t n, Count total, SymmetricCounts fixed);

/// The number of classes of the empty board's solutions.
Count count_classes(Call& call, const Board& board);

}  // namespace nq
