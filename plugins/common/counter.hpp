// The plugin side of a counter that makes its own pieces and keeps tables between them.
#pragma once

#include "common/host.hpp"

namespace nq {

/// Plan(job).pieces() is the number of pieces, and kCount counts one, with a Memo.
template <class Plan, Count (*kCount)(const nq_job*, uint64_t piece), int32_t kRating>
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
  // These methods pay for every set of lines, however few squares are open. Plain search is
  // quicker on a small board, and on one that is mostly closed.
  solver.rate = [](const nq_job* job, uint32_t) {
    const Freedom freedom(job);
    return freedom.rows >= 11 && 2 * freedom.squares > freedom.rows * freedom.rows ? kRating : 5;
  };
  return solver;
}

}  // namespace nq
