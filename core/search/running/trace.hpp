// A watched search, which runs whole on the calling thread.
#pragma once

#include "search/running/call.hpp"

namespace nq {

/// Reports each step of the solver's search. `watch` returns false to stop.
void trace(Call& call, const Problem& problem, const std::function<bool(const nq_step&)>& watch);

}  // namespace nq
