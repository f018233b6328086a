// Queens on light and on dark squares never share a diagonal. So the count is a sum, over the rows R
// and the columns C that the light queens use, of (light placements on exactly R and C) times (dark
// placements on the other rows and columns).
//
// The second solver, `necklaces`, adds up the same terms in an order in which they share their factors.
#define NQ_WANTS_VECTOR_POPCOUNT

#include "colors/by_square.hpp"
#include "colors/counter.hpp"
#include "colors/necklaces/counter.hpp"
#include "common/counter.hpp"
#include "common/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "colors/colors.cpp"
#include <hwy/foreach_target.h>

#include "colors/matching-inl.hpp"
#if HWY_TARGET != HWY_AVX3_DL
#include "colors/adder-inl.hpp"
#include "colors/placing-inl.hpp"
#include "colors/tallier-inl.hpp"
#include "colors/tile_writer-inl.hpp"
#endif

#if HWY_ONCE
namespace nq {

colors::Matcher colors::best_matcher(const nq_job* job) { return NQ_POPCOUNT_KERNEL(job, match); }
colors::TileWriter colors::best_tile_writer(const nq_job* job) { return NQ_KERNEL(job, write_tile); }
std::unique_ptr<colors::Placer> colors::best_placer(const nq_job* job) { return NQ_KERNEL(job, new_placer)(); }
std::unique_ptr<colors::Adder> colors::best_adder(const nq_job* job) { return NQ_KERNEL(job, new_adder)(job); }
std::unique_ptr<colors::Tallier> colors::best_tallier(const nq_job* job) { return NQ_KERNEL(job, new_tallier)(job); }

Count count_colours(const nq_job* job, uint64_t piece) {
  nq_u128 total{};
  run_kept<colors::Counter<colors::TotalAdder>>(job, colors::Request{piece, &total});
  return from_c(total);
}

constexpr nq_solver kSolver = [] {
  nq_solver solver = piece_counter<colors::Plan, count_colours, 1>(
      "colors", "counts the queens on light and on dark squares apart", colors::Plan::kScheme);
  solver.count_by_square = [](const nq_job* job, uint64_t piece, nq_u128* counts) {
    return until_stopped([=] { run_kept<colors::Counter<colors::SquareAdder>>(job, colors::Request{piece, counts}); });
  };
  return solver;
}();

using colors::NecklacePlan;

// On any other board than an empty, even one, it has the pieces of `colors`.
constexpr nq_solver kNecklaces = [] {
  nq_solver solver = solver_named("necklaces", "like colors, in half the time on an empty, even board", kSolver.max_n);
  solver.scheme = NecklacePlan::kScheme;
  solver.split = [](const nq_job* job, uint64_t* pieces) {
    if (!NecklacePlan::serves(job)) return kSolver.split(job, pieces);
    return until_stopped([=] { *pieces = NecklacePlan(job).pieces(); });
  };
  solver.count_piece = [](const nq_job* job, uint64_t piece, nq_u128* total) {
    if (!NecklacePlan::serves(job)) return kSolver.count_piece(job, piece, total);
    return until_stopped([=] { *total = to_c(run_kept<colors::NecklaceCounter>(job, piece)); });
  };
  solver.forget = forget_memo;
  solver.cost = [](const nq_job* job, uint32_t task) {
    return NecklacePlan::serves(job) ? 2e6 + kSolver.cost(job, task) / 2 : kLastResort;
  };
  return solver;
}();

}  // namespace nq

const nq_solver* nq_plugin_v1(uint32_t index) {
  return index == 0 ? &nq::kSolver : index == 1 ? &nq::kNecklaces : nullptr;
}
#endif
