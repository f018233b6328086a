// A partial board as a few words: a bit for each line that has a queen, and the queens where they are needed.
#pragma once

#include "base/rules.hpp"
#include "large/bits.hpp"

namespace nq::large {

/// Where a record has what, in words from its start:
///
///   columns | rising | falling | regions | rising by parity | falling by parity | queens | open squares of the next
///   row
///
/// A row crosses consecutive diagonals, but a diagonal crosses every second one. So they are also kept with the even
/// ones first, and both kinds of line can read what crosses them as one window of bits.
class Layout {
 public:
  Layout(const Rules& its_rules, bool keeps_queens)
      : rules(its_rules),
        has_leaps(!rules.leaps().empty()),
        blocks((rules.n() + 7) / 8),
        row_words((rules.n() + 63) / 64),
        diagonal_words((2 * rules.n() + 63) / 64),
        rising(row_words),
        falling(rising + diagonal_words),
        regions(falling + diagonal_words),
        by_parity(regions + (rules.regions() != nullptr ? 1 : 0)),
        queens(by_parity + 2 * diagonal_words),
        open(queens + (keeps_queens || has_leaps ? (rules.n() + 3) / 4 : 0)),
        words(open + row_words + 1) {}  // a window may end one word further

  uint32_t line_bits() const { return 64 * by_parity; }

  /// The bit of the square's line of a kind other than a row.
  uint32_t bit_of(uint32_t kind, Square square) const {
    const uint32_t word = kind == NQ_FAULT_COLUMN    ? 0
                          : kind == NQ_FAULT_RISING  ? rising
                          : kind == NQ_FAULT_FALLING ? falling
                                                     : regions;
    return 64 * word + rules.line_of(kind, square);
  }

  void place(uint64_t* record, Square queen) const {
    set_bit(record, queen.column);
    if (rules.rule() != NQ_RULES_TOUCH) {
      take_diagonal(record, 0, rules.line_of(NQ_FAULT_RISING, queen));
      take_diagonal(record, diagonal_words, rules.line_of(NQ_FAULT_FALLING, queen));
    }
    if (rules.regions() != nullptr) set_bit(record, bit_of(NQ_FAULT_REGION, queen));
    if (queens != open) record[queens + queen.row / 4] |= uint64_t{queen.column + 1} << queen.row % 4 * 16;
  }

  /// The column of the row's queen, or UINT32_MAX.
  uint32_t queen_in(const uint64_t* record, uint32_t row) const {
    return static_cast<uint32_t>(record[queens + row / 4] >> row % 4 * 16 & 0xFFFF) - 1;
  }

  /// The squares in one word of a row whose column or diagonal is taken. Bits off the board mean nothing.
  uint64_t taken(const uint64_t* record, uint32_t row, uint32_t word) const {
    return record[word] | bits_from(record + rising + word, row) |
           bits_from(record + falling + word, rules.n() - 1 - row);
  }

  /// The squares of a plain diagonal, by column, whose other diagonal is taken. Bits off the board mean nothing.
  uint64_t crossed(const uint64_t* record, bool is_rising, uint32_t line, uint32_t word) const {
    // In column 0 the other diagonal is n - 1 - line. Adding 2n keeps that positive.
    const uint32_t first = 64 * (by_parity + (is_rising ? diagonal_words : 0) + word);
    return bits_from(record, first + place_by_parity(3 * rules.n() - 1 - line) - rules.n());
  }

  /// Clears the squares in one word of a row that regions and leaps close.
  void strike_other_attacks(const uint64_t* record, uint32_t row, uint32_t word, uint64_t& columns) const {
    if (rules.regions() != nullptr) {
      for_each_bit(record[regions], [&](uint32_t region) { columns &= ~rules.regions()->in_row(region, row); });
    }
    if (!has_leaps) return;
    for (const Rules::Leap leap : rules.leaps()) {
      for (const uint32_t from : {row - leap.rows, row + leap.rows}) {
        const uint32_t queen = from < rules.n() ? queen_in(record, from) : UINT32_MAX;
        if (queen == UINT32_MAX) continue;
        for (const uint32_t column : {queen - leap.columns, queen + leap.columns}) {
          columns &= ~(uint64_t{column / 64 == word} << column % 64);
        }
      }
    }
  }

  const Rules rules;
  const bool has_leaps;
  const uint32_t blocks;  // of 8 columns
  const uint32_t row_words, diagonal_words;
  const uint32_t rising, falling, regions, by_parity, queens, open, words;

 private:
  uint32_t place_by_parity(uint32_t line) const { return line % 2 * rules.n() + line / 2; }

  // `offset` is 0 for a rising diagonal, and their words for a falling one.
  void take_diagonal(uint64_t* record, uint32_t offset, uint32_t line) const {
    const auto take = [&](uint32_t plain) {
      set_bit(record + rising + offset, plain);
      set_bit(record + by_parity + offset, place_by_parity(plain));
    };
    take(line);
    if (rules.rule() == NQ_RULES_TORUS) take(line + rules.n());  // a diagonal that wraps round is two plain ones
  }
};

}  // namespace nq::large
