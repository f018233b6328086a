// Tells a solution from the rest with one word for each row, and says nothing of the faults.
#pragma once

#include <array>

#include "base/problem.hpp"

namespace nq {

class QuickCheck {
 public:
  static constexpr uint32_t kLargestN = 64;

  explicit QuickCheck(const Problem& problem) : rules_(problem.rules()), n_(problem.n) {
    for (const Square square : problem.blocked) closed_[square.row] |= uint64_t{1} << square.column;
    for (const Square queen : problem.queens) closed_[queen.row] |= ~(uint64_t{1} << queen.column);
  }

  template <class Column>
  bool passes(const Column* columns) const {
    return rules_.classic() ? passes_plain_rules(columns) : passes_any_rules(columns);
  }

 private:
  template <class Column>
  bool passes_plain_rules(const Column* columns) const {
    uint64_t taken = 0, rising = 0, falling = 0, clashes = 0;
    for (uint32_t row = 0; row < n_; ++row) {
      const uint64_t queen = uint64_t{1} << columns[row];
      clashes |= queen & (taken | rising | falling | closed_[row]);
      taken |= queen;
      rising = (rising | queen) >> 1;
      falling = (falling | queen) << 1;
    }
    return clashes == 0;
  }

  template <class Column>
  bool passes_any_rules(const Column* columns) const {
    for (uint32_t row = 0; row < n_; ++row) {
      uint64_t closed = closed_[row];
      for (uint32_t above = 0; above < row; ++above) closed |= rules_.attacked_in_row({above, columns[above]}, row);
      if ((closed >> columns[row] & 1) != 0) return false;
    }
    return true;
  }

  Rules rules_;
  uint32_t n_;
  std::array<uint64_t, kLargestN> closed_{};
};

}  // namespace nq
