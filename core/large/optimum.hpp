// The best solution under weights, with proof.
#pragma once

#include <nqueens/large.h>

#include "search/running/call.hpp"

namespace nq::large {

/// Refuses a board that is too large for this search.
void require_optimizable(uint32_t n);

/// The solution with the highest sum of weights, row by row. `best` holds the best so far after an interruption too,
/// and stays empty if there is none.
void find_best(Call& call, const Board& board, std::span<const double> weights, Solution& best);

/// The sum of the solution's weights.
double value_of(std::span<const double> weights, Columns solution);

}  // namespace nq::large
