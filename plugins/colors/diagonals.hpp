// The diagonals of one colour, in both directions, numbered from the longest. There are at most 63.
#pragma once

#include <array>
#include <cstdint>

namespace nq::colors {

class Diagonals {
 public:
  Diagonals(uint32_t n, uint32_t colour) : n_(n) {
    std::array<uint32_t, 64> length{};
    for (uint32_t row = 0; row < n; ++row) {
      for (uint32_t column = (row + colour) % 2; column < n; column += 2) {
        ++length[rising_place(row, column)];
        ++length[falling_place(row, column)];
      }
    }
    for (uint32_t wanted = n; wanted > 0; --wanted) {
      for (uint32_t place = 0; place < 64; ++place) {
        if (length[place] == wanted) number_[place] = static_cast<uint8_t>(size_++);
      }
    }
  }

  uint32_t size() const { return size_; }
  uint8_t rising(uint32_t row, uint32_t column) const { return number_[rising_place(row, column)]; }
  uint8_t falling(uint32_t row, uint32_t column) const { return number_[falling_place(row, column)]; }

  /// Both, as a set.
  uint64_t through(uint32_t row, uint32_t column) const {
    return uint64_t{1} << rising(row, column) | uint64_t{1} << falling(row, column);
  }

 private:
  static uint32_t rising_place(uint32_t row, uint32_t column) { return (row + column) / 2; }
  uint32_t falling_place(uint32_t row, uint32_t column) const { return 32 + (n_ - 1 + column - row) / 2; }

  uint32_t n_, size_ = 0;
  std::array<uint8_t, 64> number_{};
};

}  // namespace nq::colors
