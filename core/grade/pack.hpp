// Rates each puzzle of a pack, and finds those that repeat an earlier one.
#pragma once

#include <nqueens/puzzle.h>

#include "read/records.hpp"
#include "search/running/call.hpp"

namespace nq::grade {

/// `visit` gets the ratings in order, and throws to stop.
void rate_pack(Call& call, std::span<const PuzzleRecord> pack, const std::function<void(const nq_rating&)>& visit);

}  // namespace nq::grade
