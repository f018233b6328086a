// Finds the solutions of given ranks, all in one descent of the tree of partial solutions.
#pragma once

#include <span>

#include "search/running/call.hpp"

namespace nq {

/// A request for the solution of one rank.
struct Pick {
  Count rank;
  uint32_t* columns;      // room for the answer
  bool mirrored = false;  // for the use of select_ranks
};

/// Answers the picks, and leaves them in disorder. `total` is the board's count, and above every rank.
void select_ranks(Call& call, const Board& board, Count total, std::span<Pick> picks);

}  // namespace nq
