// Nearly uniform solutions of a board that is too large to count.
#pragma once

#include "search/running/call.hpp"

namespace nq::large {

/// Fills `draws`, n columns each. Returns false if it is proved that there is no solution.
bool sample_approximately(Call& call, const Problem& problem, std::span<uint32_t> draws);

/// Whether an exact sample, which takes tens of exact counts, is out of reach. Depends on the board alone.
bool is_past_exact_sampling(Call& call, const Problem& problem);

}  // namespace nq::large
