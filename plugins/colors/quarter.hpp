// A quarter of the board: the squares with one parity of row and one of column. Two quarters make a
// colour. Within a quarter, queens attack each other as on a board of half the size.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "colors/plan.hpp"
#include "common/buffer.hpp"
#include "common/targets.hpp"

namespace nq::colors {

struct Placement {
  uint64_t code;     // with even columns, each queen's column in 4 bits; with odd ones, the diagonals
  uint16_t columns;  // as a set
  uint16_t busy;     // which of the colour's longest diagonals it takes, the longest in bit 0
};

class Quarter {
 public:
  static constexpr int kBusyDiagonals = 6;

  Quarter(const nq_job* job, uint32_t row_parity, uint32_t column_parity)
      : n_(job->n),
        row_parity_(row_parity),
        column_parity_(column_parity),
        set_index_(size_t{1} << lines(column_parity)) {
    // Every square of the colour counts, so both of its quarters agree on the longest diagonals.
    std::array<int, 64> length{}, by_length{};
    for (uint32_t row = 0; row < n_; ++row) {
      for (uint32_t column = (row + row_parity + column_parity) % 2; column < n_; column += 2) {
        ++length[rising(row, column)];
        ++length[falling(row, column)];
      }
    }
    std::iota(by_length.begin(), by_length.end(), 0);
    const auto is_longer = [&](int a, int b) { return length[a] != length[b] ? length[a] > length[b] : a < b; };
    std::partial_sort(by_length.begin(), by_length.begin() + kBusyDiagonals, by_length.end(), is_longer);
    for (int rank = 0; rank < kBusyDiagonals; ++rank) busy_bit_[by_length[rank]] = 1 << rank;
  }

  uint32_t row_parity() const { return row_parity_; }
  uint32_t lines(uint32_t parity) const { return (n_ + 1 - parity) / 2; }

  /// A colour has at most 32 diagonals in each direction.
  uint32_t rising(uint32_t row, uint32_t column) const { return (row + column) / 2; }
  uint32_t falling(uint32_t row, uint32_t column) const { return 32 + (n_ - 1 + column - row) / 2; }

  /// The sets are the light queens' lines, so a dark quarter takes the others.
  void list(const nq_job* job, uint32_t light_rows, std::span<const LineSet> light_columns) {
    const bool dark = row_parity_ != column_parity_;
    const uint32_t all_columns = (1U << lines(column_parity_)) - 1, flip = dark ? all_columns : 0;
    job_ = job;
    choose_rows(dark ? light_rows ^ ((1U << lines(row_parity_)) - 1) : light_rows);
    found_ = 0;
    // One search for all sets of columns wastes less than one for each, unless few are wanted.
    size_t all_sets = 1;
    for (uint32_t k = 0; k < queens_; ++k) all_sets = all_sets * (lines(column_parity_) - k) / (k + 1);
    if (3 * light_columns.size() >= all_sets) {
      place(0, all_columns, 0, 0, {});
    } else {
      for (const LineSet set : light_columns) place(0, set.lines ^ flip, 0, 0, {});
    }
    sort_by_set(light_columns, flip);
  }

  // The result of `list`.
  uint32_t queens() const { return queens_; }
  uint32_t row_index(uint32_t queen) const { return rows_[queen].index; }
  size_t sets() const { return starts_.size() - 2; }
  std::span<Placement> placements_on(size_t set) const {
    return {&sorted_[starts_[set]], starts_[set + 1] - starts_[set]};
  }

 private:
  struct Row {
    uint32_t index, allowed, gap;  // to the next chosen row
    Placement queens[16];          // by column
  };

  void choose_rows(uint32_t set) {
    for (queens_ = 0; set != 0; set &= set - 1, ++queens_) {
      Row& row = rows_[queens_];
      row.index = std::countr_zero(set);
      row.gap = std::countr_zero((set & (set - 1)) | 1U << 16) - row.index;
      row.allowed = 0;
      for (uint32_t j = 0; j < lines(column_parity_); ++j) {
        const uint32_t r = 2 * row.index + row_parity_, c = 2 * j + column_parity_, up = rising(r, c),
                       down = falling(r, c);
        row.allowed |= (job_->allowed[r] >> c & 1) << j;
        row.queens[j] = {column_parity_ == 0 ? uint64_t{j} << 4 * queens_ : uint64_t{1} << up | uint64_t{1} << down,
                         static_cast<uint16_t>(1 << j), static_cast<uint16_t>(busy_bit_[up] | busy_bit_[down])};
      }
    }
  }

  static Placement joined(Placement a, Placement b) {
    return {a.code | b.code, static_cast<uint16_t>(a.columns | b.columns), static_cast<uint16_t>(a.busy | b.busy)};
  }

  void place(uint32_t depth, uint32_t free, uint32_t left, uint32_t right, Placement above) {
    if (queens_ - depth > 4) poll(job_);
    make_room();
    if (depth == queens_) {
      unsorted_[found_++] = above;
      return;
    }
    const Row& row = rows_[depth];
    for (uint32_t open = row.allowed & free & ~(left | right); open != 0; open &= open - 1) {
      const uint32_t queen = open & -open, next_left = (left | queen) >> row.gap,
                     next_right = (right | queen) << row.gap;
      const Placement placed = joined(above, row.queens[std::countr_zero(queen)]);
      if (depth + 2 == queens_) {
        place_last(rows_[depth + 1], (free ^ queen) & ~(next_left | next_right), placed);
      } else {
        place(depth + 1, free ^ queen, next_left, next_right, placed);
      }
    }
  }

  // The last row seldom has more than two safe squares. Writing two regardless saves a wrong guess.
  void place_last(const Row& row, uint32_t safe, Placement above) {
    uint32_t open = safe & row.allowed;
    Placement* out = &unsorted_[found_];
    do {
      NQ_UNROLLED
      for (int i = 0; i < 2; ++i, open &= open - 1) {
        *out = joined(above, row.queens[std::countr_zero(open | 1U << 15)]);
        out += open != 0 ? 1 : 0;
      }
    } while (open != 0);
    found_ = out - unsorted_.data();
  }

  void make_room() {
    constexpr size_t kLastTwoRows = 16 * 16 + 2;
    if (found_ + kLastTwoRows <= unsorted_.size()) return;
    if (found_ * sizeof(Placement) > job_->memory) {
      job_->fail(job_, NQ_ERROR_MEMORY, "one list of placements needs more than the memory cap; raise --memory");
      throw Stop{};
    }
    unsorted_.reserve(found_ + kLastTwoRows, found_);
  }

  // A counting sort. Placements on sets that are not wanted go last, and are left out.
  void sort_by_set(std::span<const LineSet> sets, uint32_t flip) {
    std::fill(set_index_.begin(), set_index_.end(), sets.size());
    for (size_t i = 0; i < sets.size(); ++i) set_index_[sets[i].lines ^ flip] = i;
    starts_.assign(sets.size() + 2, 0);
    const std::span found(unsorted_.data(), found_);
    for (const Placement& placement : found) ++starts_[set_index_[placement.columns]];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.reserve(found_ + 1);
    for (const Placement& placement : found) sorted_[--starts_[set_index_[placement.columns]]] = placement;
  }

  uint32_t n_, row_parity_, column_parity_;
  uint8_t busy_bit_[64] = {};  // by diagonal
  std::vector<uint16_t> set_index_;

  const nq_job* job_ = nullptr;
  Row rows_[16] = {};
  uint32_t queens_ = 0;
  Buffer<Placement> unsorted_, sorted_;
  size_t found_ = 0;
  std::vector<uint32_t> starts_;
};

}  // namespace nq::colors
