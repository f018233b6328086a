// The pieces that are searched: each is the board with a few rows fixed. Stored checkpoints depend
// on all of this: a change needs a new scheme.
#pragma once

#include <algorithm>
#include <array>

#include "common/piles/position.hpp"

namespace nq::variants {

constexpr uint32_t kScheme = 1;

using Rows = std::array<uint64_t, kLargestN>;

struct WeightedBoard {
  Rows allowed{};
  uint32_t weight = 1;  // the solutions that each of its own stands for; 0 if another piece stands for them

  explicit WeightedBoard(const nq_job* job) { std::copy_n(job->allowed, job->n, allowed.begin()); }

  void fix(uint32_t row, uint64_t column) {
    allowed[row] &= uint64_t{1} << column;
    if (allowed[row] == 0) weight = 0;
  }
};

/// Any board. The digits of a piece's number, in base n, are the columns of the first rows that have a choice.
class FirstRows {
 public:
  explicit FirstRows(const nq_job* job) : job_(job) {
    const uint32_t choosing = Freedom(job).rows;
    rows_ = choosing <= 10 ? 1 : choosing <= 18 ? 2 : 3;
  }

  uint64_t size() const { return rows_ == 1 ? job_->n : rows_ == 2 ? job_->n * job_->n : job_->n * job_->n * job_->n; }

  WeightedBoard operator[](uint64_t number) const {
    const uint32_t n = job_->n;
    WeightedBoard board(job_);
    const uint64_t from_the_left = number % n, from_the_right = n - 1 - from_the_left;
    if (is_mirror_symmetric())
      board.weight = from_the_left < from_the_right ? 2 : from_the_left == from_the_right ? 1 : 0;
    for (uint32_t row = 0, fixed = 0; fixed < rows_; ++row) {
      if (std::popcount(job_->allowed[row]) <= 1 && row + 1 < n) continue;
      board.fix(row, number % n);
      number /= n;
      ++fixed;
    }
    return board;
  }

 private:
  bool is_mirror_symmetric() const {
    const uint32_t n = job_->n;
    return std::all_of(job_->allowed, job_->allowed + n, [n](uint64_t row) {
      for (uint32_t column = 0; column < n / 2; ++column) {
        if ((row >> column & 1) != (row >> (n - 1 - column) & 1)) return false;
      }
      return true;
    });
  }

  const nq_job* job_;
  uint32_t rows_;
};

/// The empty torus has no edges, so its solutions come in large families. One of each is searched for:
///
///   - Shifting all columns gives n solutions. So the queen of row 1 stands in column 0.
///   - Mirroring about that column gives 2. So the queen of row 0 is in the left half.
///   - Flipping about row 1 exchanges rows 0 and 2. So the queen of row 2 is no nearer to column 0 than that of row 0.
///
/// A piece fixes those three, and on a board that takes more than seconds, the queen of row 3.
class TorusFamilies {
 public:
  static bool serves(const nq_job* job) { return job->rules == NQ_RULES_TORUS && job->n >= 5 && is_empty_board(job); }

  explicit TorusFamilies(const nq_job* job) : job_(job), choices_in_row_3_(job->n >= 23 ? job->n : 1) {}

  uint64_t size() const { return uint64_t{job_->n / 2} * job_->n * choices_in_row_3_; }

  WeightedBoard operator[](uint64_t number) const {
    const uint32_t n = job_->n, upper = number / choices_in_row_3_;
    const uint32_t first = 1 + upper / n, third = upper % n, third_away = std::min(third, n - third);
    WeightedBoard board(job_);
    board.weight = n * (2 * first < n ? 2 : 1) * (third_away > first ? 2 : third_away == first ? 1 : 0);
    board.fix(0, first);
    board.fix(1, 0);
    board.fix(2, third);
    if (choices_in_row_3_ > 1) board.fix(3, number % choices_in_row_3_);
    return board;
  }

 private:
  const nq_job* job_;
  uint32_t choices_in_row_3_;
};

}  // namespace nq::variants
