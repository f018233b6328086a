// The cheapest way to give each row a column of its own, by shortest augmenting paths (the Hungarian method).
#pragma once

#include "large/costs.hpp"

namespace nq::large {

/// An assignment and the prices that prove it cheapest: with its column's price added, each row's square is the
/// cheapest of that row. After a small change of the costs, most rows keep their columns.
class Assignment {
 public:
  Assignment() { column_of_.fill(kNone); }

  /// `costs` go by Costs::index_of. The open squares of `rows` lie in as many columns. False if there is no assignment.
  bool solve(const Cost* costs, const Masks& open, uint64_t rows);

  uint32_t column_of(uint32_t row) const { return column_of_[row]; }

  /// The least that using this square would add to the cost.
  Cost regret(const Cost* costs, uint32_t row, uint32_t column) const {
    return priced(costs, row, column) - priced(costs, row, column_of_[row]);
  }

 private:
  static constexpr uint8_t kNone = NQ_MAX_BEST_N;
  using Indices = std::array<uint8_t, NQ_MAX_BEST_N>;

  Cost priced(const Cost* costs, uint32_t row, uint32_t column) const {
    return costs[Costs::index_of(row, column)] + price_[column];
  }
  bool augment(const Cost* costs, const Masks& open, uint32_t first_row, Indices& row_of, uint64_t& taken);

  std::array<Cost, NQ_MAX_BEST_N> price_{};
  Indices column_of_{};
};

}  // namespace nq::large
