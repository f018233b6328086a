// A quarter of the board: the squares with one parity of row and one of column. Two quarters make a
// colour. Within a quarter, queens attack each other as on a board of half the size.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "colors/diagonals.hpp"
#include "colors/family.hpp"
#include "common/buffer.hpp"
#include "common/host.hpp"

namespace nq::colors {

constexpr uint32_t kMostQueens = 16;

/// A quarter's placements, grouped by their sets of columns. Whoever asks for them gives each square
/// a value, and a placement is the sum of its squares' values.
struct Placements {
  std::vector<uint32_t> starts;  // of each set, and the end
  Buffer<uint64_t> sums;
  size_t longest = 0;  // of one set

  size_t size() const { return starts.back(); }
  size_t sets() const { return starts.size() - 1; }
  std::span<uint64_t> on(size_t set) const { return {&sums[starts[set]], starts[set + 1] - starts[set]}; }
};

/// A row that takes a queen.
struct QueenRow {
  int row;        // of the board
  uint32_t open;  // the quarter's columns that it may use
  int gap;        // the quarter's rows from the one before
  std::array<uint64_t, kMostQueens> values;
};

/// The search of placing-inl.hpp.
class Placer {
 public:
  virtual ~Placer() = default;

  /// Appends every placement that leaves the `closed` columns alone, for each of those sets.
  virtual void place(const nq_job* job, std::span<const QueenRow> rows, std::span<const uint64_t> closed) = 0;

  size_t found = 0;
  Buffer<uint64_t> sums;
  Buffer<uint16_t> columns;
};

std::unique_ptr<Placer> best_placer(const nq_job* job);

class Quarter {
 public:
  Quarter(const nq_job* job, uint32_t row_parity, uint32_t column_parity)
      : diagonals(job->n, (row_parity + column_parity) % 2),
        n_(job->n),
        row_parity_(row_parity),
        column_parity_(column_parity),
        set_index_(size_t{1} << width()) {}

  const Diagonals diagonals;

  uint32_t width() const { return lines(column_parity_); }
  int board_column(uint32_t column) const { return static_cast<int>(2 * column + column_parity_); }

  /// The rows without their values. A set of lines is always the light queens', so a dark quarter takes the others.
  std::vector<QueenRow> rows_of(const nq_job* job, LineSet light_rows) const {
    std::vector<QueenRow> rows;
    for (uint32_t set = own(light_rows, row_parity_); set != 0; set &= set - 1) {
      const int row = 2 * std::countr_zero(set) + static_cast<int>(row_parity_);
      QueenRow chosen{row, 0, rows.empty() ? 0 : (row - rows.back().row) / 2, {}};
      for (uint32_t j = 0; j < width(); ++j) chosen.open |= (job->allowed[row] >> board_column(j) & 1) << j;
      rows.push_back(chosen);
    }
    return rows;
  }

  /// Each set is filled up with `filler` to a multiple of `unit`, which is a power of 2.
  Placements list(const nq_job* job, Placer& placer, std::span<const QueenRow> rows,
                  std::span<const LineSet> light_columns, uint32_t unit, uint64_t filler) {
    // One search for all sets of columns wastes less than one for each, unless few are wanted.
    size_t all_sets = 1;
    for (uint32_t k = 0; k < rows.size(); ++k) all_sets = all_sets * (width() - k) / (k + 1);
    std::vector<uint64_t> closed{0xFFFF};
    for (const LineSet set : light_columns) closed[0] &= ~own(set, column_parity_);
    if (4 * light_columns.size() < all_sets) {
      closed.clear();
      for (const LineSet set : light_columns) closed.push_back(~own(set, column_parity_) & 0xFFFF);
    }
    placer.found = 0;
    placer.place(job, rows, closed);
    return sorted_by_set(placer, light_columns, unit, filler);
  }

 private:
  uint32_t lines(uint32_t parity) const { return (n_ + 1 - parity) / 2; }
  uint32_t own(LineSet light, uint32_t parity) const {
    return row_parity_ == column_parity_ ? light.lines : light.lines ^ ((1U << lines(parity)) - 1);
  }

  // A counting sort. Placements on sets that are not wanted all land on one spare place after the end.
  Placements sorted_by_set(Placer& placer, std::span<const LineSet> sets, uint32_t unit, uint64_t filler) {
    constexpr size_t kReadPastTheEnd = 8;  // by a vector
    const size_t unwanted = sets.size();
    std::fill(set_index_.begin(), set_index_.end(), unwanted);
    for (size_t i = 0; i < sets.size(); ++i) set_index_[own(sets[i], column_parity_)] = i;
    std::vector<uint32_t> next(sets.size() + 1);
    const std::span set_of(placer.columns.data(), placer.found);
    for (uint16_t& set : set_of) ++next[set = set_index_[set]];

    Placements sorted{std::vector<uint32_t>(sets.size() + 1), {}};
    for (size_t set = 0; set < sets.size(); ++set) {
      sorted.longest = std::max<size_t>(sorted.longest, next[set]);
      sorted.starts[set + 1] = sorted.starts[set] + ((next[set] + unit - 1) & ~(unit - 1));
    }
    sorted.sums = Buffer<uint64_t>(sorted.starts.back() + kReadPastTheEnd);
    uint64_t* const sums = sorted.sums.data();
    for (size_t set = 0; set < sets.size() && unit > 1; ++set) {
      if (next[set] > 0) std::fill_n(sums + sorted.starts[set + 1] - unit, unit, filler);
    }
    next = sorted.starts;
    const uint64_t* from = placer.sums.data();
    for (const uint16_t set : set_of) {
      sums[next[set]] = *from++;
      next[set] += set != unwanted ? 1 : 0;
    }
    return sorted;
  }

  uint32_t n_, row_parity_, column_parity_;
  std::vector<uint16_t> set_index_;
};

}  // namespace nq::colors
