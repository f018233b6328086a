// A set of squares of a board of up to 10 by 10, in two words, with operations on all rows at once.
#pragma once

#include <array>

#include "large/bits.hpp"

namespace nq::large {

/// Each word has five rows of 12 bits. A row's top bit stays clear, to stop carries. A square's number is its bit.
struct SmallBoard {
  static constexpr uint32_t kSize = 10;

  uint64_t upper = 0, lower = 0;

  static constexpr uint32_t square_at(uint32_t row, uint32_t column) { return row / 5 * 64 + row % 5 * 12 + column; }
  static constexpr uint32_t row_of(uint32_t square) { return square / 64 * 5 + square % 64 / 12; }
  static constexpr uint32_t column_of(uint32_t square) { return square % 64 % 12; }

  static constexpr SmallBoard only(uint32_t square) {
    return {uint64_t{square < 64} << square % 64, uint64_t{square >= 64} << square % 64};
  }
  static constexpr SmallBoard in_columns(uint64_t columns) { return {columns * kFirstColumn, columns * kFirstColumn}; }

  constexpr SmallBoard operator&(SmallBoard other) const { return {upper & other.upper, lower & other.lower}; }
  constexpr SmallBoard operator|(SmallBoard other) const { return {upper | other.upper, lower | other.lower}; }
  constexpr SmallBoard operator~() const { return {~upper, ~lower}; }
  constexpr bool empty() const { return (upper | lower) == 0; }

  uint32_t first() const {
    const uint64_t in_lower = upper == 0 ? ~uint64_t{0} : 0;
    return (64 & in_lower) + std::countr_zero(upper | (lower & in_lower));
  }
  SmallBoard without_first() const { return {upper & (upper - 1), lower & (lower - uint64_t{upper == 0})}; }

  /// All squares of the rows that have one.
  constexpr SmallBoard whole_rows() const { return {whole_rows(upper), whole_rows(lower)}; }

  constexpr SmallBoard without_first_of_each_row() const {
    return {upper & ((upper | kTops) - kFirstColumn), lower & ((lower | kTops) - kFirstColumn)};
  }

  /// The columns that have a square, and those that have several.
  struct Columns {
    uint64_t once, twice;
  };
  Columns columns() const {
    Columns met{upper | lower, upper & lower};
    const auto join = [&met](Columns other) {
      met = {met.once | other.once, met.twice | other.twice | (met.once & other.once)};
    };
    const Columns fifth{met.once >> 48, met.twice >> 48};
    join({met.once >> 24, met.twice >> 24});
    join({met.once >> 12, met.twice >> 12});
    join(fifth);
    return {met.once & 0xFFF, met.twice & 0xFFF};
  }

 private:
  static constexpr uint64_t kFirstColumn = 0x001001001001001, kTops = kFirstColumn << 11;

  static constexpr uint64_t whole_rows(uint64_t squares) {
    const uint64_t tops = (squares + (kTops - kFirstColumn)) & kTops;
    return tops - (tops >> 11);
  }
};

}  // namespace nq::large
