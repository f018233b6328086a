// A board of any size, in memory linear in n: it keeps no squares, only how many each line has open,
// and works out from the diagonals which ones a queen closes.
#pragma once

#include <utility>

#include "common/remainder.hpp"
#include "fewest/lines.hpp"

namespace nq::fewest {

class LargeBoard {
 public:
  explicit LargeBoard(const nq_job* job)
      : job_(job),
        left_(job),
        size_(left_.rows.size()),
        diagonal_taken_(size_t{4} * job->n),
        line_of_column_(job->n, kGiven),
        open_(size_t{2} * size_),
        filled_(size_t{2} * size_) {
    for (const nq_square queen : left_.queens) mark_diagonals(queen.row, queen.column, true);
    for (uint32_t j = 0; j < size_; ++j) line_of_column_[left_.columns[j]] = column_line(j);
    for (uint32_t i = 0; i < size_; ++i) {
      poll(job);
      for (uint32_t j = 0; j < size_; ++j) adjust(i, left_.columns[j], 1);
    }
  }

  uint32_t size() const { return size_; }
  size_t depth() const { return queens_.size(); }

  struct Branch {
    uint32_t line = 0, position = 0, untried = 0;
  };

  Branch branch(uint32_t line, uint32_t start) const { return {line, start, size_}; }

  /// The next open square of the branch, or size().
  uint32_t advance(Branch& branch) const {
    while (branch.untried > 0) {
      --branch.untried;
      const uint32_t position = std::exchange(branch.position, branch.position + 1 < size_ ? branch.position + 1 : 0);
      const nq_square square = square_of(branch.line, position);
      if (!filled_[row_line(square.row)] && is_open(square.row, left_.columns[square.column])) return position;
    }
    return size_;
  }

  Choice choose(const Priorities& priorities) const {
    int64_t least = INT64_MAX;
    uint32_t best = 0;
    for (uint32_t line = 0; line < 2 * size_; ++line) {
      const int64_t score = (int64_t{open_[line]} - 1) * priorities.scales()[line];
      if (filled_[line] || score >= least) continue;
      least = score;
      best = line;
    }
    return {best, least < 0};
  }

  Choice place(uint32_t line, uint32_t position, const Priorities& priorities) {
    poll(job_);
    const nq_square queen = queens_.emplace_back(square_of(line, position));
    adjust_attacked(queen, -1);
    mark(queen, true);
    return choose(priorities);
  }

  void take_back() {
    mark(queens_.back(), false);
    adjust_attacked(queens_.back(), 1);
    queens_.pop_back();
  }

  void write(uint32_t* columns) const {
    for (const nq_square queen : left_.queens) columns[queen.row] = queen.column;
    for (const nq_square queen : queens_) columns[left_.rows[queen.row]] = left_.columns[queen.column];
  }

 private:
  static constexpr uint32_t kGiven = UINT32_MAX;

  // `column` is the board's own, and may be off it.
  bool is_open(uint32_t row_index, uint32_t column) const {
    const uint32_t row = left_.rows[row_index];
    return column < job_->n && line_of_column_[column] != kGiven && !filled_[line_of_column_[column]] &&
           !diagonal_taken_[left_.rising(row, column)] && !diagonal_taken_[left_.falling(row, column)] &&
           !left_.blocked(row, column);
  }

  void adjust(uint32_t row_index, uint32_t column, int change) {
    if (!is_open(row_index, column)) return;
    open_[row_line(row_index)] += change;
    open_[line_of_column_[column]] += change;
  }

  void adjust_attacked(nq_square queen, int change) {
    const uint32_t row = left_.rows[queen.row], column = left_.columns[queen.column];
    for (uint32_t i = 0; i < size_; ++i) {
      adjust(queen.row, left_.columns[i], change);
      if (i == queen.row || filled_[row_line(i)]) continue;
      const uint32_t distance = left_.rows[i] - row;
      for (const uint32_t attacked : {column, column + distance, column - distance}) adjust(i, attacked, change);
    }
  }

  void mark(nq_square queen, bool taken) {
    filled_[row_line(queen.row)] = filled_[column_line(queen.column)] = taken;
    mark_diagonals(left_.rows[queen.row], left_.columns[queen.column], taken);
  }

  void mark_diagonals(uint32_t row, uint32_t column, bool taken) {
    diagonal_taken_[left_.rising(row, column)] = diagonal_taken_[left_.falling(row, column)] = taken;
  }

  const nq_job* job_;
  Remainder left_;
  uint32_t size_;
  std::vector<bool> diagonal_taken_;
  std::vector<uint32_t> line_of_column_;
  std::vector<uint32_t> open_;
  std::vector<bool> filled_;
  std::vector<nq_square> queens_;  // as indexes into the rows and columns that are left
};

}  // namespace nq::fewest
