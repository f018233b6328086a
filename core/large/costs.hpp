// The search for the best solution works on whole costs, so that its proof has no rounding in it.
#pragma once

#include <nqueens/large.h>

#include <array>
#include <span>
#include <vector>

#include "base/board.hpp"

namespace nq::large {

using Cost = int64_t;
using Masks = std::array<uint64_t, NQ_MAX_BEST_N>;  // the open columns of each row

/// Costs are scaled up to just below this, which leaves room for fine prices and for sums of them.
constexpr Cost kCostRange = Cost{1} << 48;

/// What each open square loses against the best of its row.
class Costs {
 public:
  /// `weights` go row by row, and more is better.
  Costs(uint32_t n, std::span<const double> weights, const Masks& open);

  static constexpr uint32_t index_of(uint32_t row, uint32_t column) { return row * NQ_MAX_BEST_N + column; }
  Cost at(uint32_t row, uint32_t column) const { return costs_[index_of(row, column)]; }
  Cost of(Columns solution) const;

  /// Every cost is a multiple of this.
  Cost unit() const { return unit_; }

  /// Above the cost of any solution.
  Cost ceiling() const { return ceiling_; }

  /// The largest weight that plays a part, if the weights had to be rounded to fit beside it. Else 0.
  double rounded_for() const { return rounded_for_; }

 private:
  std::vector<Cost> costs_;
  Cost unit_ = 1, ceiling_ = 0;
  double rounded_for_ = 0;
};

/// The sum as decimal arithmetic gives it, where these are short decimals: 0.1 + 0.2 is 0.3.
double decimal_sum(std::span<const double> numbers);

}  // namespace nq::large
