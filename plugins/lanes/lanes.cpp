// Counts on a torus and with superqueens, a partial placement in each vector lane. The solver `lanes`
// takes any such board. The solver `torus` runs the same count on a fraction of the empty torus.
#include "common/targets.hpp"
#include "lanes/torus.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lanes/lanes.cpp"
#include <hwy/foreach_target.h>

#include "lanes/counter-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

Count count_in_lanes(const nq_job* job, const uint64_t* allowed) {
  return job->rules == NQ_RULES_TORUS ? run_kept<LaneCounter<NQ_RULES_TORUS>>(job, allowed)
                                      : run_kept<LaneCounter<NQ_RULES_SUPER>>(job, allowed);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nq::lanes {

nq_status count(const nq_job* job, const uint64_t* allowed, uint32_t weight, nq_u128* total) {
  return until_stopped([=] { *total = to_c(weight == 0 ? 0 : weight * NQ_KERNEL(job, count_in_lanes)(job, allowed)); });
}

constexpr nq_solver kLanesSolver = [] {
  nq_solver solver = solver_named("lanes", "counts under the rules torus and super, in vector lanes", 32);
  solver.knows = NQ_KNOWS_TORUS | NQ_KNOWS_SUPER;
  solver.count = [](const nq_job* job, nq_u128* total) { return count(job, job->allowed, 1, total); };
  solver.forget = forget_memo;
  solver.rate = [](const nq_job* job, uint32_t) {
    if (rules_of(job) == NQ_RULES_QUEENS) return -1;
    const Freedom freedom(job);
    const bool mostly_closed = freedom.rows > 16 && 3 * freedom.squares < freedom.rows * freedom.rows;
    return mostly_closed ? 20 : 60;
  };
  return solver;
}();

constexpr nq_solver kTorusSolver = [] {
  nq_solver solver =
      solver_named("torus", "the empty torus only: finds by formula, counts n = 5 to 32 by symmetry", NQ_MAX_N);
  solver.knows = NQ_KNOWS_TORUS;
  solver.find = torus::find;
  solver.scheme = torus::kScheme;
  solver.split = [](const nq_job* job, uint64_t* pieces) -> nq_status {
    *pieces = torus::pieces(job->n);
    return NQ_OK;
  };
  solver.count_piece = [](const nq_job* job, uint64_t number, nq_u128* total) {
    const torus::Piece piece(job->n, number);
    return count(job, piece.allowed.data(), piece.weight, total);
  };
  solver.forget = forget_memo;
  solver.rate = [](const nq_job* job, uint32_t task) {
    const bool countable = job->n >= torus::kLeastN && job->n <= torus::kLargestCountedN;
    return rules_of(job) == NQ_RULES_TORUS && is_empty_board(job) && (task == NQ_CAN_FIND || countable) ? 90 : -1;
  };
  return solver;
}();

}  // namespace nq::lanes

const nq_solver* nq_plugin_v1(uint32_t index) {
  return index == 0 ? &nq::lanes::kLanesSolver : index == 1 ? &nq::lanes::kTorusSolver : nullptr;
}
#endif
