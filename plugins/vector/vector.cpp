// The bitmask search spends its time on mispredicted branches in the last rows. Here those rows are searched breadth
// first instead, with a partial placement in each vector lane: see common/piles.
#define NQ_WANTS_ONLY_FULL_AVX512

#include "common/piles/cost.hpp"
#include "common/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vector/vector.cpp"
#include <hwy/foreach_target.h>

#include "vector/lister-inl.hpp"

#if HWY_ONCE
namespace nq {

constexpr nq_solver kSolver = [] {
  nq_solver solver = solver_named("vector", "breadth first in vector lanes", kLargestN);
  solver.each = [](const nq_job* job) {
    if (job->size < sizeof *job) return job->fail(job, NQ_ERROR_PLUGIN, "it needs a later version of the library");
    return until_stopped([job] { NQ_POPCOUNT_KERNEL(job, list_or_count)(job, true); });
  };
  solver.count = [](const nq_job* job, nq_u128* total) {
    return until_stopped([=] { *total = to_c(NQ_POPCOUNT_KERNEL(job, list_or_count)(job, false)); });
  };
  solver.forget = forget_memo;
  solver.knows = NQ_KNOWS_TORUS | NQ_KNOWS_SUPER;
  solver.cost = [](const nq_job* job, uint32_t task) { return 1.2 * cost_in_piles(job, task == NQ_CAN_LIST); };
  return solver;
}();

}  // namespace nq

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &nq::kSolver : nullptr; }
#endif
