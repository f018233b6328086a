// Counts under each of the rules. Queens, superqueens and the torus are searched with a partial placement
// in each vector lane. Under `touch` there is a sum that needs no search.
//
// The second solver, `cross`, has the same search. It cuts the board into other pieces, which use all 8 symmetries.
#define NQ_WANTS_ONLY_FULL_AVX512

#include <cmath>

#include "common/piles/cost.hpp"
#include "common/targets.hpp"
#include "variants/cross.hpp"
#include "variants/walks.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "variants/variants.cpp"
#include <hwy/foreach_target.h>

#include "variants/counter-inl.hpp"

#if HWY_ONCE
namespace nq::variants {

uint64_t number_of_pieces(const nq_job* job) {
  if (job->rules == NQ_RULES_TOUCH) return job->n;
  return TorusFamilies::serves(job) ? TorusFamilies(job).size() : FirstRows(job).size();
}

Count search(const nq_job* job, const WeightedBoard& board) {
  return board.weight == 0 ? 0 : board.weight * NQ_POPCOUNT_KERNEL(job, count_in_piles)(job, board.allowed.data());
}

Count count_piece(const nq_job* job, uint64_t number) {
  if (job->rules == NQ_RULES_TOUCH) return count_walks(job, number);
  return search(job, TorusFamilies::serves(job) ? TorusFamilies(job)[number] : FirstRows(job)[number]);
}

Count count_piece_of_cross(const nq_job* job, uint64_t number) {
  const Cross cross(job);
  const uint64_t ways = cross.ways_in_piece();
  Count total = 0;
  for (uint64_t way = 0; way < ways; ++way) {
    const WeightedBoard board = cross[static_cast<uint32_t>(number * ways + way)];
    if (board.weight == 0) continue;
    total += search(job, board);
    job->progress(job, static_cast<double>(way + 1) / static_cast<double>(ways));
  }
  return total;
}

constexpr double kCostOfPiece = 300, kCostOfWay = 50;

double cost(const nq_job* job, uint32_t /*task*/) {
  const double n = job->n;
  if (job->rules == NQ_RULES_TOUCH) return std::exp2(Freedom(job).rows) * n * n * n / 3;
  const double images = TorusFamilies::serves(job) ? 4 * n : is_empty_board(job) ? 2 : 1;
  return kCostOfPiece * static_cast<double>(number_of_pieces(job)) + cost_in_piles(job, false) / images;
}

// Without the symmetries, the cross is only a worse start.
double cost_of_cross(const nq_job* job, uint32_t /*task*/) {
  if (!is_empty_board(job)) return kLastResort;
  return kCostOfWay * std::pow(job->n, 4) + cost_in_piles(job, false) / 8;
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

constexpr nq_solver kCross = [] {
  nq_solver solver = solver_named("cross", "counts from the middle rows and columns, with all symmetries", kLargestN);
  solver.knows = NQ_KNOWS_TORUS | NQ_KNOWS_SUPER;
  solver.scheme = Cross::kScheme;
  solver.split = [](const nq_job* job, uint64_t* pieces) -> nq_status {
    *pieces = Cross(job).pieces();
    return NQ_OK;
  };
  solver.count_piece = [](const nq_job* job, uint64_t piece, nq_u128* total) {
    return until_stopped([=] { *total = to_c(count_piece_of_cross(job, piece)); });
  };
  solver.forget = forget_memo;
  solver.cost = cost_of_cross;
  return solver;
}();

}  // namespace nq::variants

const nq_solver* nq_plugin_v1(uint32_t index) {
  return index == 0 ? &nq::variants::kSolver : index == 1 ? &nq::variants::kCross : nullptr;
}
#endif
