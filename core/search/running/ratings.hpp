// Fixed ratings: the higher, the better a solver suits a board. They serve where a forecast of cost cannot.
//
// People add up shards from different releases, so the solver that `auto` takes for a shard must never change,
// however the solvers and their forecasts improve. And a plugin that has `rate` and no `cost` needs something to be
// compared with.
#pragma once

#include "registry/solver.hpp"

namespace nq {

/// What the solver's `rate` says, or else its entry in the frozen table. Negative: the solver declines.
int32_t rating_of(const Solver& solver, const nq_job& job, uint32_t task);

}  // namespace nq
