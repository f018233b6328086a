// Random access to the order of solutions. Whole subtrees are counted instead of listed.
#pragma once

#include <optional>
#include <span>

#include "search/listing.hpp"

namespace nq {

/// The solutions that come before these columns.
Count solutions_before(Call& call, const Board& board, Columns columns);

/// The solution of this rank among those after `listing.after`, if there are that many.
std::optional<Solution> solution_at(Call& call, const Listing& listing, Count rank);

/// Fills `draws` with uniformly random solutions. False if there is none.
bool sample(Call& call, const Board& board, std::span<uint32_t> draws);

/// For each square, row by row, the solutions that use it.
std::vector<Count> count_by_square(Call& call, const Problem& problem);

}  // namespace nq
