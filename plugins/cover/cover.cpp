// Every row, every column and every region needs exactly one queen: an exact cover. So the search
// branches on whichever of them has the fewest open squares, and forced moves cost nothing. The search asks the
// host what a queen attacks, and therefore serves all rules without knowing any.
#define NQ_WANTS_NO_AVX512

#include <cmath>

#include "common/scarcest_line.hpp"
#include "common/targets.hpp"
#include "cover/request.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cover/cover.cpp"
#include <hwy/foreach_target.h>

#include "cover/search-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

// There are no vectors here, but counting bits takes one instruction only beyond the baseline.
Count search_cover(const nq_job* job, const cover::Request& request) {
  const uint32_t words = (job->n * job->n + 63) / 64;
  if (words <= 2) return run_kept<CoverSearch<2>, const cover::Request&>(job, request);
  if (words <= 6) return run_kept<CoverSearch<6>, const cover::Request&>(job, request);
  return run_kept<CoverSearch<NQ_MASK_N>, const cover::Request&>(job, request);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nq::cover {

// Each piece walks down from the whole board, so a puzzle that takes microseconds should have few.
uint64_t pieces_of(const nq_job* job) {
  const uint32_t choosing = Freedom(job).rows;
  return choosing <= 11 ? 1 : choosing <= 18 ? 32 : 1024;
}

nq_status serve(const nq_job* job, const Request& request, Count& found) {
  return until_stopped([&] { found = NQ_KERNEL(job, search_cover)(job, request); });
}

double cost(const nq_job* job, uint32_t task) {
  const double n = job->n, per_node = n <= 11 ? 50 : n <= 19 ? 110 : 1000;  // by the words that the board takes
  const double set_up = 20 * n * n;
  if (task == NQ_CAN_FIND) return set_up + 16 * n * per_node;  // the budget of the first run
  // No forecast sees regions. A puzzle's tree roughly doubles with every two rows.
  const double nodes = job->regions != nullptr ? std::exp2(Freedom(job).rows / 2.0) * n : nodes_by_scarcest_line(job);
  return set_up + (task == NQ_CAN_COUNT ? 1 : 3.5) * per_node * nodes;
}

constexpr nq_solver kSolver = [] {
  nq_solver solver = solver_named("cover", "exact cover of rows, columns and regions, under any rules", NQ_MASK_N);
  solver.knows = NQ_KNOWS_TORUS | NQ_KNOWS_SUPER | NQ_KNOWS_TOUCH | NQ_KNOWS_REGIONS;
  solver.each = [](const nq_job* job) {
    Count found = 0;
    return serve(job, {NQ_CAN_LIST}, found);
  };
  solver.find = [](const nq_job* job, uint32_t* columns) -> nq_status {
    Count found = 0;
    const nq_status status = serve(job, {NQ_CAN_FIND, 0, 1, columns}, found);
    return status == NQ_OK && found == 0 ? NQ_NONE : status;
  };
  solver.scheme = 1;
  solver.split = [](const nq_job* job, uint64_t* pieces) -> nq_status {
    *pieces = pieces_of(job);
    return NQ_OK;
  };
  solver.count_piece = [](const nq_job* job, uint64_t piece, nq_u128* total) {
    Count found = 0;
    const nq_status status = serve(job, {NQ_CAN_COUNT, piece, pieces_of(job)}, found);
    *total = to_c(found);
    return status;
  };
  solver.forget = forget_memo;
  solver.cost = cost;
  return solver;
}();

}  // namespace nq::cover

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &nq::cover::kSolver : nullptr; }
#endif
