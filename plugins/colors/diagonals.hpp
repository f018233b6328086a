// The diagonals of one colour, in both directions, numbered from the longest. There are at most 63.
#pragma once

#include <array>
#include <cstdint>

namespace nq::colors {

class Diagonals {
 public:
  Diagonals(uint32_t n, uint32_t colour) : n_(static_cast<int>(n)) {
    std::array<uint32_t, 64> length{};
    for (int row = 0; row < n_; ++row) {
      for (int column = (row + static_cast<int>(colour)) % 2; column < n_; column += 2) {
        ++length[rising_place(row, column)];
        ++length[falling_place(row, column)];
      }
    }
    for (uint32_t wanted = n; wanted > 0; --wanted) {
      for (uint32_t place = 0; place < 64; ++place) {
        if (length[place] == wanted) number_[place] = size_++;
      }
    }
  }

  uint32_t size() const { return size_; }

  /// The row may be off the board. A diagonal that misses the board has the number size().
  uint8_t rising(int row, int column) const {
    return crosses(row + column) ? number_[rising_place(row, column)] : size_;
  }
  uint8_t falling(int row, int column) const {
    return crosses(n_ - 1 + column - row) ? number_[falling_place(row, column)] : size_;
  }

  /// Both, as a set.
  uint64_t through(int row, int column) const {
    return uint64_t{1} << rising(row, column) | uint64_t{1} << falling(row, column);
  }

 private:
  bool crosses(int from_corner) const { return from_corner >= 0 && from_corner < 2 * n_ - 1; }
  static int rising_place(int row, int column) { return (row + column) / 2; }
  int falling_place(int row, int column) const { return 32 + (n_ - 1 + column - row) / 2; }

  int n_;
  uint8_t size_ = 0;
  std::array<uint8_t, 64> number_{};
};

}  // namespace nq::colors
