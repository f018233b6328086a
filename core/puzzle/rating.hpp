// What can be said of a puzzle: how many solutions it has, how hard it is, and whether another is the same.
#pragma once

#include <nqueens/puzzle.h>

#include <string>

#include "base/problem.hpp"

namespace nq::puzzle {

/// Refuses an n past NQ_MAX_PUZZLE_N.
void require_puzzle_size(uint32_t n);

/// Fills in `size`, `n`, `solutions`, `difficulty` and `score`.
nq_rating rate(const Problem& puzzle, Poller& poller);

/// Bytes that two puzzles share exactly if a turn, a reflection or new labels make one of the other.
std::string canonical_form(const Problem& puzzle);

}  // namespace nq::puzzle
