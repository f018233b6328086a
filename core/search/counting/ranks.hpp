// Finds the ranks of given solutions, all in one descent of the tree of partial solutions.
#pragma once

#include <span>

#include "search/running/call.hpp"

namespace nq {

/// For each of the boards, which have n columns each, writes the number of solutions that come before it.
/// Throws NQ_INVALID, before any search, if one is not a solution.
void write_ranks(Call& call, const Problem& problem, Columns boards, std::span<nq_u128> ranks);

}  // namespace nq
