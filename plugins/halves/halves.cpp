// Meet in the middle. Once it is settled which columns the top half of the board uses, a top half and a
// bottom half make a solution exactly when they share no diagonal. So for each set of columns, list
// both halves as sets of diagonals, and count the disjoint pairs.
#define NQ_WANTS_VECTOR_POPCOUNT

#include "common/counter.hpp"
#include "common/targets.hpp"
#include "halves/plan.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "halves/halves.cpp"
#include <hwy/foreach_target.h>

#include "halves/probe-inl.hpp"
#if HWY_TARGET != HWY_AVX3_DL
#include "halves/counter-inl.hpp"
#endif

#if HWY_ONCE
namespace nq {

template <class Signature>
halves::Probe<Signature> halves::best_probe(const nq_job* job) {
  return NQ_POPCOUNT_KERNEL(job, probe<Signature>);
}

Count count_with_best(const nq_job* job, uint64_t piece) { return NQ_KERNEL(job, count_piece)(job, piece); }

constexpr nq_solver kSolver = piece_counter<halves::Plan, count_with_best, 3>(
    "halves", "counts by joining top halves with bottom halves", halves::kScheme);

}  // namespace nq

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &nq::kSolver : nullptr; }
#endif
