// A partial board as a few 32-bit words, with a bit for each line that has a queen.
#pragma once

#include "base/rules.hpp"

namespace nq::large {

/// The same word of 16 boards. Boards lie in blocks of 16, word by word, so that a vector has a board in each lane.
struct alignas(64) Lanes {
  static constexpr uint32_t kCount = 16;

  std::array<uint32_t, kCount> of{};
};

/// Where a board has what, in words from its start:
///
///   merit | open squares of the next row | weight | columns | rising | falling | regions | columns of queens that leap
///
/// A child inherits the words from `weight` on. That is a float, and then a power of 2 for it.
struct Layout {
  explicit Layout(const Rules& its_rules)
      : rules(its_rules),
        row_words((rules.n() + 31) / 32),
        weight(kOpen + row_words),
        columns(weight + 2),
        rising(columns + row_words),
        falling(rising + 2 * row_words),
        regions(falling + 2 * row_words),
        leapers(regions + (rules.regions() != nullptr ? 1 : 0)),
        words(leapers) {}

  uint32_t line_bits() const { return 32 * (leapers - columns); }

  /// The bit of the square's line of a kind other than a row, counted from the first column's.
  uint32_t bit_of(uint32_t kind, Square square) const {
    const uint32_t word = kind == NQ_FAULT_COLUMN    ? columns
                          : kind == NQ_FAULT_RISING  ? rising
                          : kind == NQ_FAULT_FALLING ? falling
                                                     : regions;
    return 32 * (word - columns) + rules.line_of(kind, square);
  }

  /// Between two rows the first word is in turn a score, a promise, and the copies that the board is due.
  static constexpr uint32_t kMerit = 0, kOpen = 1;

  const Rules rules;
  const uint32_t row_words, weight, columns, rising, falling, regions, leapers;
  uint32_t words;  // the guide adds those of the leapers
};

}  // namespace nq::large
