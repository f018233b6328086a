// Counts under each of the rules. Queens, superqueens and the torus are searched with a partial placement
// in each vector lane. Under `touch` there is a sum that needs no search.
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
  return rules_of(job) == NQ_RULES_TORUS ? run_kept<LaneCounter<true>>(job, allowed)
                                         : run_kept<LaneCounter<false>>(job, allowed);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nq::variants {

uint64_t number_of_pieces(const nq_job* job) {
  if (rules_of(job) == NQ_RULES_TOUCH) return job->n;
  return TorusFamilies::serves(job) ? TorusFamilies(job).size() : FirstRows(job).size();
}

Count count_piece(const nq_job* job, uint64_t number) {
  if (rules_of(job) == NQ_RULES_TOUCH) return count_walks(job, number);
  const Piece piece = TorusFamilies::serves(job) ? TorusFamilies(job)[number] : FirstRows(job)[number];
  return piece.weight == 0 ? 0 : piece.weight * NQ_KERNEL(job, count_in_lanes)(job, piece.allowed.data());
}

constexpr int32_t kLastResort = 2;

// Under the plain rules. Having no order to restore, it keeps its lanes fuller than `vector` does on a restricted
// board.
int32_t rate_for_whole_count(const nq_job* job) {
  constexpr int32_t kOverVector = 85;  // `fewest` bids more where its own forecast is shorter still
  if (is_empty_board(job) || Freedom(job).rows < kFewestRowsToForecast) return kLastResort;
  return nanoseconds_in_lanes(job) < nanoseconds_by_sets_of_lines(job) ? kOverVector : kLastResort;
}

// The walks pay for every set of columns, and the lanes go from the top. On a mostly closed board `cover` does better.
int32_t rate(const nq_job* job, uint32_t task) {
  if (rules_of(job) == NQ_RULES_QUEENS) return task == NQ_CAN_LIST ? rate_for_whole_count(job) : kLastResort;
  const Freedom freedom(job);
  const bool suits = job->rules == NQ_RULES_TOUCH
                         ? freedom.rows >= 8 && freedom.squares > 5 * freedom.rows
                         : freedom.rows <= 16 || 3 * freedom.squares >= freedom.rows * freedom.rows;
  return suits ? 60 : 10;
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
  solver.rate = rate;
  return solver;
}();

}  // namespace nq::variants

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &nq::variants::kSolver : nullptr; }
#endif
