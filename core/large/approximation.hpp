// An estimate of the number of solutions, with its interval.
#pragma once

#include <nqueens/large.h>

#include "search/running/call.hpp"

namespace nq::large {

/// As nq_count_approx. Keeps `result` up to date, so that it holds after an interruption too.
nq_status approximate_count(Call& call, const Problem& problem, double relative_error, nq_approximation& result);

}  // namespace nq::large
