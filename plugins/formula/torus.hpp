// On a torus, queens whose columns step by a fixed slope s have diagonals that step by s + 1 and s - 1. If none of
// the three shares a factor with n, each takes every value modulo n, and the queens are a solution wherever the
// first one stands. So slope 2 solves every empty torus that has a solution at all, a shift of it passes through
// any one given queen, and another slope may avoid the blocked squares or pass through more queens.
#pragma once

#include <numeric>
#include <span>

#include "common/host.hpp"

namespace nq::formula {

class TorusLines {
 public:
  explicit TorusLines(const nq_job* job) : job_(job), n_(job->n) {}

  /// NQ_NONE where Polya proved that not even the empty torus has a solution; else NQ_OK or NQ_GAVE_UP.
  nq_status find(uint32_t* columns) {
    if (n_ % 2 == 0 || n_ % 3 == 0) return NQ_NONE;
    const uint64_t most_steps = 64 * (n_ + job_->blocked_count + 4096);
    for (uint64_t slope = 2; slope < n_ + 2; ++slope) {
      step();
      // Listed queens leave one shift to try. Given queens that come as masks rule the others out one by one.
      const bool anchored = job_->queen_count > 0;
      const uint64_t first = anchored ? job_->queens[0].column + (n_ - slope % n_) * job_->queens[0].row : job_->seed;
      for (uint64_t tried = 0; tried < (anchored ? 1 : n_); ++tried) {
        if (steps_ > most_steps) return NQ_GAVE_UP;
        const Line line{slope, (first % n_ + tried) % n_};
        if (!meets_queens(line)) continue;
        if (!is_solution(slope)) break;
        if (!avoids_closed_squares(line)) continue;
        for (uint32_t row = 0; row < n_; ++row) columns[row] = column_of(line, row);
        return NQ_OK;
      }
    }
    return NQ_GAVE_UP;
  }

 private:
  struct Line {
    uint64_t slope, shift;
  };

  void step() {
    if (++steps_ % 65536 == 0) poll(job_);
  }

  uint32_t column_of(Line line, uint32_t row) {
    step();
    return static_cast<uint32_t>((line.slope * row + line.shift) % n_);
  }

  bool is_solution(uint64_t slope) const {
    return std::gcd(slope - 1, n_) == 1 && std::gcd(slope, n_) == 1 && std::gcd(slope + 1, n_) == 1;
  }

  bool meets_queens(Line line) {
    for (const nq_square queen : std::span(job_->queens, job_->queen_count)) {
      if (column_of(line, queen.row) != queen.column) return false;
    }
    return true;
  }

  bool avoids_closed_squares(Line line) {
    for (uint32_t row = 0; job_->allowed != nullptr && row < n_; ++row) {
      if ((job_->allowed[row] >> column_of(line, row) & 1) == 0) return false;
    }
    for (const nq_square square : std::span(job_->blocked, job_->blocked_count)) {
      if (column_of(line, square.row) == square.column) return false;
    }
    return true;
  }

  const nq_job* job_;
  const uint64_t n_;
  uint64_t steps_ = 0;
};

}  // namespace nq::formula
