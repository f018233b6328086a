// A partial board as a few words: a bit for each line that has a queen, and the queens where they are needed.
#pragma once

#include <bit>
#include <cstring>

#include "base/rules.hpp"

namespace nq::large {

/// Calls `visit` with the index of each set bit.
template <class Visit>
void for_each_bit(std::span<const uint64_t> words, Visit visit) {
  for (uint32_t word = 0; word < words.size(); ++word) {
    for (uint64_t bits = words[word]; bits != 0; bits &= bits - 1) visit(64 * word + std::countr_zero(bits));
  }
}

inline void set_bit(uint64_t* words, size_t bit) { words[bit / 64] |= uint64_t{1} << bit % 64; }
inline uint32_t bit_at(const uint64_t* words, size_t bit) { return words[bit / 64] >> bit % 64 & 1; }

/// The 64 bits from `first` on. Always reads two words.
inline uint64_t bits_from(const uint64_t* words, uint32_t first) {
  return words[first / 64] >> first % 64 | words[first / 64 + 1] << 1 << (63 - first % 64);
}

/// Where a record has what, in words from its start:
///
///   columns | rising | falling | regions | queens | counts | open squares of the next row
class Layout {
 public:
  Layout(const Rules& its_rules, bool keeps_queens)
      : rules(its_rules),
        row_words((rules.n() + 63) / 64),
        rising(row_words),
        falling(rising + (2 * rules.n() + 63) / 64),
        regions(falling + (2 * rules.n() + 63) / 64),
        queens(regions + (rules.regions() != nullptr ? 1 : 0)),
        counts(queens + (keeps_queens || has_leaps ? (rules.n() + 3) / 4 : 0)),
        open(counts + (rules.n() + 3) / 4),
        words(open + row_words) {}

  uint32_t line_bits() const { return 64 * queens; }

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
      const uint32_t rising_bit = bit_of(NQ_FAULT_RISING, queen), falling_bit = bit_of(NQ_FAULT_FALLING, queen);
      set_bit(record, rising_bit);
      set_bit(record, falling_bit);
      if (rules.rule() == NQ_RULES_TORUS) {  // a diagonal that wraps round is two plain ones
        set_bit(record, rising_bit + rules.n());
        set_bit(record, falling_bit + rules.n());
      }
    }
    if (rules.regions() != nullptr) set_bit(record, bit_of(NQ_FAULT_REGION, queen));
    if (queens != counts) set_number(record + queens, queen.row, queen.column + 1);
  }

  /// The column of the row's queen, or UINT32_MAX.
  uint32_t queen_in(const uint64_t* record, uint32_t row) const { return number_at(record + queens, row) - 1; }

  /// The open squares of a free column in the rows to come, as far as diagonals tell.
  uint32_t count(const uint64_t* record, uint32_t column) const { return number_at(record + counts, column); }
  void set_count(uint64_t* record, uint32_t column, uint32_t count) const {
    set_number(record + counts, column, count);
  }

  /// The squares in one word of a row whose column or diagonal is taken. Bits past the board's edge mean nothing.
  uint64_t taken(const uint64_t* record, uint32_t row, uint32_t word) const {
    return record[word] | bits_from(record + rising + word, row) |
           bits_from(record + falling + word, rules.n() - 1 - row);
  }

  /// Clears the columns of a row that regions and leaps close.
  void strike_other_attacks(const uint64_t* record, uint32_t row, uint64_t* columns) const {
    if (rules.regions() != nullptr) {
      for_each_bit({record + regions, 1},
                   [&](uint32_t region) { columns[0] &= ~rules.regions()->in_row(region, row); });
    }
    if (!has_leaps) return;
    for (const Rules::Leap leap : rules.leaps()) {
      for (const uint32_t from : {row - leap.rows, row + leap.rows}) {
        const uint32_t queen = from < rules.n() ? queen_in(record, from) : UINT32_MAX;
        if (queen == UINT32_MAX) continue;
        for (const uint32_t column : {queen - leap.columns, queen + leap.columns}) {
          if (column < rules.n()) columns[column / 64] &= ~(uint64_t{1} << column % 64);
        }
      }
    }
  }

  const Rules rules;
  const bool has_leaps = !rules.leaps().empty();
  const uint32_t row_words, rising, falling, regions, queens, counts, open, words;

 private:
  static uint32_t number_at(const uint64_t* words, size_t index) {
    uint16_t number = 0;
    std::memcpy(&number, reinterpret_cast<const char*>(words) + 2 * index, 2);
    return number;
  }
  static void set_number(uint64_t* words, size_t index, uint32_t value) {
    const auto number = static_cast<uint16_t>(value);
    std::memcpy(reinterpret_cast<char*>(words) + 2 * index, &number, 2);
  }
};

}  // namespace nq::large
