// Solutions under the 8 turns and reflections of the board.
#pragma once

#include "search/running/call.hpp"

namespace nq {

constexpr uint32_t kLargestSymmetricN = 32;

/// The least image of a permutation.
Solution canonical(Columns solution);
bool is_canonical(Columns solution);

/// The solutions of the empty board that a symmetry leaves unchanged.
struct SymmetricCounts {
  Count half_turn = 0, quarter_turn = 0;
  Count reflection = 0;  // in one diagonal; counted only where may_be_reflected
};
SymmetricCounts count_symmetric(Call& call, const Rules& rules);
void require_symmetric_countable(const Rules& rules);

/// Under the other rules a queen attacks her reflection in a diagonal.
inline bool may_be_reflected(const Rules& rules) { return rules.rule() == NQ_RULES_TOUCH; }

/// Mirroring pairs those solutions off, so piece p has its first queen in column p of the left half. Under `touch`
/// there is no search, and one piece. Stored checkpoints depend on this.
inline uint32_t symmetric_pieces(const Rules& rules) {
  return rules.rule() == NQ_RULES_TOUCH ? 1 : std::max(rules.n() / 2, 1U);
}
SymmetricCounts count_symmetric_piece(Call& call, const Rules& rules, uint32_t piece);

/// The sum, over the 7 symmetries that move a board, of the solutions that each leaves unchanged.
Count fixed_by_symmetries(uint32_t n, SymmetricCounts fixed);

/// The classes among all the solutions of an empty board. Nothing if the counts cannot be right.
std::optional<Count> classes_among(uint32_t n, Count total, SymmetricCounts fixed);

/// The number of classes of the empty board's solutions.
Count count_classes(Call& call, const Board& board);

}  // namespace nq
