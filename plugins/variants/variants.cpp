// Counts under each of the rules. Queens, superqueens and the torus are searched with a partial placement
// in each vector lane. Under `touch` there is a sum that needs no search.
#include <cmath>

#include "common/forecast.hpp"
#include "common/targets.hpp"
#include "variants/walks.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "variants/variants.cpp"
#include <hwy/foreach_target.h>

#include "variants/counter-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

Count count_in_lanes(const nq_job* job, const uint64_t* allowed) {
  return job->rules == NQ_RULES_TORUS ? run_kept<LaneCounter<true>>(job, allowed)
                                      : run_kept<LaneCounter<false>>(job, allowed);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nq::variants {

uint64_t number_of_pieces(const nq_job* job) {
  if (job->rules == NQ_RULES_TOUCH) return job->n;
  return TorusFamilies::serves(job) ? TorusFamilies(job).size() : FirstRows(job).size();
}

Count count_piece(const nq_job* job, uint64_t number) {
  if (job->rules == NQ_RULES_TOUCH) return count_walks(job, number);
  const Piece piece = TorusFamilies::serves(job) ? TorusFamilies(job)[number] : FirstRows(job)[number];
  return piece.weight == 0 ? 0 : piece.weight * NQ_KERNEL(job, count_in_lanes)(job, piece.allowed.data());
}

double cost(const nq_job* job, uint32_t /*task*/) {
  const double n = job->n;
  if (job->rules == NQ_RULES_TOUCH) return std::exp2(Freedom(job).rows) * n * n * n / 3;
  const double images = TorusFamilies::serves(job) ? 4 * n : is_empty_board(job) ? 2 : 1;
  return 300 * static_cast<double>(number_of_pieces(job)) + 0.6 * nodes_in_row_order(job) / images;
}

constexpr nq_solver kSolver = [] {
  nq_solver solver = solver_named("variants", "counts fast under the rules torus, super and touch", kLargestN);
  solver.knows = NQ_KNOWS_TORUS | NQ_KNOWS_SUPER | NQ_KNOWS_TOUCH;
  solver.scheme = kScheme;
  solver.split = [](const nq_job* job, uint64_t* pieces) -> nq_status {
    *pieces = number_of_pieces(job);
    return NQ_OK;
  };
  solver.count_piece = [](const nq_job* job, uint64_t piece, nq_u128* total) {
    return until_stopped([=] { *total = to_c(count_piece(job, piece)); });
  };
  solver.forget = forget_memo;
  solver.cost = cost;
  return solver;
}();

}  // namespace nq::variants

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &nq::variants::kSolver : nullptr; }
#endif
