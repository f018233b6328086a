// One solution, and one watched search: the two jobs that run whole on the calling thread.
#pragma once

#include <span>

#include "search/call.hpp"

namespace nq {

/// NQ_OK, with a solution that has been checked; NQ_NONE; or NQ_GAVE_UP.
nq_status find(Call& call, const Problem& problem, std::span<uint32_t> columns);

/// Reports each step of the solver's search. `watch` returns false to stop.
void trace(Call& call, const Problem& problem, const std::function<bool(const nq_step&)>& watch);

}  // namespace nq
