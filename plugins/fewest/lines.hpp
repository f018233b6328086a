// What the search knows of rows and columns. Both are lines: row i is line 2i, and column i is line 2i
// + 1. A line's squares are numbered along it.
#pragma once

#include <nqueens/plugin.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace nq::fewest {

inline uint32_t row_line(uint32_t row) { return 2 * row; }
inline uint32_t column_line(uint32_t column) { return 2 * column + 1; }

inline nq_square square_of(uint32_t line, uint32_t position) {
  return line % 2 == 0 ? nq_square{line / 2, position} : nq_square{position, line / 2};
}

/// The line to branch on next: the first with the least (open squares - 1) * scale. That puts dead
/// lines first, then forced ones, then short ones.
struct Choice {
  uint32_t line = 0;
  bool dead = false;  // it has no open square
};

/// A line that has often run out of squares is where the board is tight, so its scale shrinks.
class Priorities {
 public:
  /// A scale's lowest bits are zero, so that a score has room for the number of a small board's line.
  static constexpr int kLineBits = 7;

  explicit Priorities(size_t lines)
      : failures_(lines), scales_(std::max<size_t>(lines, size_t{2} * NQ_MASK_N), scale_after(0)) {}

  const int32_t* scales() const { return scales_.data(); }

  void failed(uint32_t line) {
    scales_[line] = scale_after(++failures_[line]);
    if (failures_[line] < kMemory) return;
    for (size_t i = 0; i < failures_.size(); ++i) scales_[i] = scale_after(failures_[i] /= 2);
  }

 private:
  static constexpr int32_t kFullScale = 1 << 16;
  static constexpr uint32_t kInertia = 200;   // failures that halve a scale
  static constexpr uint32_t kMemory = 30000;  // failures of one line after which all old ones count half

  static int32_t scale_after(uint32_t failures) { return kFullScale * kInertia / (kInertia + failures) << kLineBits; }

  std::vector<uint32_t> failures_;
  std::vector<int32_t> scales_;
};

}  // namespace nq::fewest
