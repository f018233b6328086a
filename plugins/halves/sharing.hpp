// The ways to share some lines between two parts of the board: columns between its halves, or a half's rows between
// its quadrants.
#pragma once

#include <bit>
#include <cstdint>

namespace nq::halves {

inline uint64_t binomial(uint32_t n, uint32_t k) {
  uint64_t ways = k <= n ? 1 : 0;
  for (uint32_t i = 0; i < k && ways != 0; ++i) ways = ways * (n - i) / (i + 1);
  return ways;
}

class Sharing {
 public:
  Sharing() = default;

  /// Each part can use only some of the lines, and the first takes `size` of them.
  Sharing(uint32_t lines, uint32_t first_can_use, uint32_t second_can_use, uint32_t size)
      : first_only_(first_can_use & ~second_can_use), undecided_(first_can_use & second_can_use) {
    const uint32_t forced = std::popcount(first_only_);
    if ((first_can_use | second_can_use) != lines || forced > size) return;
    takes_ = size - forced;
    ways_ = binomial(std::popcount(undecided_), takes_);
  }

  uint64_t ways() const { return ways_; }

  /// A choice has a bit for each line that both parts can use. The ways are numbered from the least choice.
  uint64_t choice(uint64_t way) const {
    uint64_t word = 0;
    for (uint32_t k = takes_; k > 0; --k) {
      uint32_t place = k - 1;
      while (way != 0 && binomial(place + 1, k) <= way) ++place;
      way -= binomial(place, k);
      word |= uint64_t{1} << place;
    }
    return word;
  }

  static uint64_t next(uint64_t choice) {
    const uint64_t carried = choice + (choice & -choice);
    return choice == 0 ? 0 : carried | (choice ^ carried) >> (2 + std::countr_zero(choice));
  }

  uint32_t lines_of_first(uint64_t choice) const {
    if ((undecided_ & (undecided_ + 1)) == 0) return first_only_ | static_cast<uint32_t>(choice);
    uint32_t lines = first_only_;
    for (uint32_t rest = undecided_; rest != 0; rest &= rest - 1, choice >>= 1) {
      lines |= rest & -rest & -static_cast<uint32_t>(choice & 1);
    }
    return lines;
  }

 private:
  uint32_t first_only_ = 0, undecided_ = 0;
  uint32_t takes_ = 0;  // how many of the undecided go to the first
  uint64_t ways_ = 0;
};

}  // namespace nq::halves
