// What the search knows of rows and columns. Both are lines: 0 to size - 1 are the rows, and the
// columns follow. A line's squares are numbered along it.
#pragma once

#include <cstdint>
#include <vector>

namespace nq::fewest {

/// The line to branch on next.
struct Choice {
  uint32_t line = 0;
  bool dead = false;  // it has no open square
};

/// A line that has often run out of squares is where the board is tight, so it counts as shorter.
class Priorities {
 public:
  explicit Priorities(size_t lines) : failures_(lines), scale_(lines, scale_after(0)) {}

  void failed(uint32_t line) { scale_[line] = scale_after(++failures_[line]); }

  /// More open squares than this count as this many, which keeps a score within 63 bits.
  static constexpr uint32_t kMostSquares = 1 << 14;

  /// The least score wins: dead lines, then forced ones, then the shortest. Its low bits are the line.
  int64_t score(uint32_t line, int64_t open_squares) const { return (open_squares - 1) * scale_[line] + line; }
  static Choice choice_of(int64_t score) { return {static_cast<uint32_t>(score & (kLines - 1)), score < 0}; }

 private:
  static constexpr int64_t kLines = 1 << 28;
  static constexpr int64_t kFullScale = 1 << 24;
  static constexpr int64_t kInertia = 16;

  static int64_t scale_after(uint32_t failures) { return (1 + kFullScale / (kInertia + failures)) * kLines; }

  std::vector<uint32_t> failures_;
  std::vector<int64_t> scale_;
};

}  // namespace nq::fewest
