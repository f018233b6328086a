// What the four teaching solvers share, so that each file holds its algorithm and nothing else.
#pragma once

#include "common/forecast.hpp"

namespace nq {

/// The base of a search, which is compiled twice. In the unwatched one every report vanishes.
template <bool kWatched>
class TeachingSearch {
 public:
  explicit TeachingSearch(const nq_job* job) : n(static_cast<int>(job->n)), job_(job) {}

 protected:
  uint64_t allowed(int row) const { return job_->allowed[row]; }
  bool blocked(int row, int column) const { return (allowed(row) >> column & 1) == 0; }

  void trying(int row, int column) const { report(NQ_STEP_TRY, row, column, 0); }
  void looking_at(int row, int column) const { report(NQ_STEP_LOOK, row, column, 0); }
  void rejected(int row, int column, uint32_t reason) const { report(NQ_STEP_REJECT, row, column, reason); }
  void taken_back(int row, int column) const { report(NQ_STEP_TAKE_BACK, row, column, 0); }

  void placed(int row, int column) {
    report(NQ_STEP_PLACE, row, column, 0);
    columns_[row] = column;
    if (++placements_ % 1024 == 0) poll(job_);
  }

  void solved() const { emit(job_, columns_); }

  const int n;

 private:
  void report(uint32_t kind, int row, int column, uint32_t reason) const {
    if constexpr (kWatched) job_->step(job_, kind, row, column, reason);
  }

  const nq_job* job_;
  uint32_t columns_[NQ_MASK_N] = {};
  uint32_t placements_ = 0;
};

/// The description of a solver whose Search has `fill(row)`, and spends so many nanoseconds on each placed queen, and
/// for each of the n squares that it then tries.
template <template <bool> class Search, int kPerQueen, int kPerSquare>
constexpr nq_solver teaching_solver(const char* name, const char* summary) {
  nq_solver solver = solver_named(name, summary, NQ_MASK_N);
  solver.traces = 1;
  solver.each = [](const nq_job* job) {
    return until_stopped([job] { job->step != nullptr ? Search<true>(job).fill(0) : Search<false>(job).fill(0); });
  };
  solver.cost = [](const nq_job* job, uint32_t) {
    return (kPerQueen + kPerSquare * job->n) * (1 + nodes_in_row_order(job));
  };
  return solver;
}

}  // namespace nq
