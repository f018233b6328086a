// The plugin side of a counter that makes its own pieces and keeps tables between them.
#pragma once

#include <cmath>

#include "common/forecast.hpp"

namespace nq {

/// Plan(job).pieces() is the number of pieces, and kCount counts one, with a Memo.
template <class Plan, Count (*kCount)(const nq_job*, uint64_t piece), int kRelativeCost>
constexpr nq_solver piece_counter(const char* name, const char* summary, uint32_t scheme) {
  nq_solver solver = solver_named(name, summary, 32);
  solver.scheme = scheme;
  solver.split = [](const nq_job* job, uint64_t* pieces) {
    return until_stopped([=] { *pieces = Plan(job).pieces(); });
  };
  solver.count_piece = [](const nq_job* job, uint64_t piece, nq_u128* total) {
    return until_stopped([=] { *total = to_c(kCount(job, piece)); });
  };
  solver.forget = forget_memo;
  // These methods pay for every set of open lines, however few squares are open, and little for each solution.
  solver.cost = [](const nq_job* job, uint32_t) {
    const double work = 5e6 * std::pow(3.4, Freedom(job).rows - 14.0) + 0.03 * nodes_in_row_order(job);
    return kRelativeCost * (3e5 + (is_empty_board(job) ? work / 4 : work));
  };
  return solver;
}

}  // namespace nq
