// The rules other than rows and columns, as groups of squares that hold at most one queen each.
#pragma once

#include "large/costs.hpp"

namespace nq::large {

/// The groups of each square: its diagonals and region, and the squares that it shares a leap with.
class Groups {
 public:
  explicit Groups(const Rules& rules);

  size_t count() const { return count_; }

  /// The same number for every square. Group 0 fills up, and never has a price.
  std::span<const uint16_t> of(uint32_t square) const { return {&groups_[size_t{square} * width_], width_}; }

 private:
  size_t count_ = 1, width_ = 0;
  std::vector<uint16_t> groups_;
};

}  // namespace nq::large
