// Random access to the order of solutions. Whole subtrees are counted instead of listed.
#pragma once

#include <optional>
#include <span>

#include "search/running/call.hpp"

namespace nq {

/// The solution that comes `rank` places after the solution `first`, if there are that many.
std::optional<Solution> solution_at(Call& call, const Board& board, Columns first, bool is_very_first, Count rank);

/// Fills `draws` with uniformly random solutions. False if there is none.
bool sample(Call& call, const Board& board, std::span<uint32_t> draws);

}  // namespace nq
