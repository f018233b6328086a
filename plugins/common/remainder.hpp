// What is left of a board of any size once its given queens stand.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "common/host.hpp"

namespace nq {

class Remainder {
 public:
  explicit Remainder(const nq_job* job) : queens(job->queens, job->queen_count), job_(job) {
    std::vector<bool> row_taken(job->n), column_taken(job->n);
    for (const nq_square queen : queens) row_taken[queen.row] = column_taken[queen.column] = true;
    rows.reserve(job->n - queens.size());
    columns.reserve(job->n - queens.size());
    for (uint32_t line = 0; line < job->n; ++line) {
      if (line % 65536 == 0) poll(job);
      if (!row_taken[line]) rows.push_back(line);
      if (!column_taken[line]) columns.push_back(line);
    }
    if (job->blocked_count == 0) return;
    first_blocked_.resize(job->n + 1);
    for (const nq_square square : std::span(job->blocked, job->blocked_count)) ++first_blocked_[square.row + 1];
    for (uint32_t row = 0; row < job->n; ++row) first_blocked_[row + 1] += first_blocked_[row];
  }

  bool blocked(uint32_t row, uint32_t column) const {
    if (job_->allowed != nullptr) return (job_->allowed[row] >> column & 1) == 0;
    return !first_blocked_.empty() &&
           std::ranges::binary_search(job_->blocked + first_blocked_[row], job_->blocked + first_blocked_[row + 1],
                                      column, {}, &nq_square::column);
  }

  /// One numbering for the diagonals of both directions, below 4n.
  static uint32_t rising(uint32_t row, uint32_t column) { return row + column; }
  uint32_t falling(uint32_t row, uint32_t column) const { return 3 * job_->n + column - row; }

  const std::span<const nq_square> queens;
  std::vector<uint32_t> rows, columns;  // without a given queen, ascending

 private:
  const nq_job* job_;
  std::vector<size_t> first_blocked_;  // by row
};

}  // namespace nq
