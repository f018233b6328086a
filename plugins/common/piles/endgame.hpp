// The last rows of a position, as a small board of their own. Its columns are the free ones, side by side, so a row
// takes 16 bits whatever n is. Diagonals are no longer straight there, so a table says what each queen attacks. The
// same table serves every rule. The rows are numbered by slot, in the reverse of the order in which they are filled:
//
//   columns   0 1 2 3 4 5             0 2 5
//   row 3     . x . x x .     ->      . . .    slot 2, filled first
//   row 4     . x x x x .             . x .    slot 1
//   row 5     x x . x x .             x . .    slot 0, filled last
#pragma once

#include <cstdlib>

#include "common/piles/position.hpp"

namespace nq {

struct Endgame {
  static constexpr uint32_t kMostRows = 13;
  static constexpr uint32_t kColumns = 16;  // that a table has room for

  using Squares = uint16_t;
  using ByColumn = std::array<Squares, kColumns>;

  uint32_t size = 0;                        // of the rows, and of the columns
  std::array<uint8_t, kMostRows> rows{};    // of the board, by slot
  std::array<uint8_t, kColumns> columns{};  // of the board
  std::array<Squares, kLargestN> open{};    // by row of the board

  /// The position has from 2 to kMostRows rows left. They are filled from the top.
  [[gnu::noinline]] Endgame(const Attacks& attacks, const Position& position) : size(position.rows_left()) {
    std::array<Squares, kLargestN> square_of{};
    for (uint32_t left = position.columns, i = 0; left != 0 && i < kColumns; left &= left - 1, ++i) {
      columns[i] = static_cast<uint8_t>(std::countr_zero(left));
      square_of[columns[i]] = static_cast<Squares>(1U << i);
    }
    const auto side_by_side = [&](uint32_t squares) {
      Squares result = 0;
      for (squares &= position.columns; squares != 0; squares &= squares - 1) {
        result |= square_of[std::countr_zero(squares)];
      }
      return result;
    };
    for (uint32_t left = position.rows, slot = size; left != 0; left &= left - 1) {
      const uint32_t row = rows[--slot] = static_cast<uint8_t>(std::countr_zero(left));
      open[row] = side_by_side(position.open[row]);
    }
    for (uint32_t column = 0; column < size; ++column) {
      const uint32_t* const attacked = attacks.from(0, columns[column]);
      for (int away = 1; away <= rows[0] - rows[size - 1]; ++away) {
        spared_[away][column] = static_cast<Squares>(~side_by_side(attacked[away]));
      }
    }
  }

  /// By the column of a queen in one slot, the squares of the other that she spares. In her own slot there are none.
  const ByColumn& spared_between(uint32_t slot, uint32_t other) const {
    return spared_[std::abs(rows[slot] - rows[other])];
  }

  /// Changes the order, so that each next row is the one that is likely to have the fewest open squares by then.
  [[gnu::noinline]] void fill_tightest_first() {
    std::array<float, kLargestN> likely{}, share_spared{};
    for (uint32_t slot = 0; slot < size; ++slot) {
      likely[rows[slot]] = static_cast<float>(std::popcount(open[rows[slot]]));
    }
    for (int away = 1; away <= rows[0] - rows[size - 1]; ++away) {
      uint32_t attacked = 0;
      for (uint32_t column = 0; column < size; ++column) attacked += kColumns - std::popcount(spared_[away][column]);
      share_spared[away] = 1 - static_cast<float>(attacked) / static_cast<float>(size * size);
    }
    for (uint32_t slot = size; slot-- > 1;) {
      const auto tighter = [&](uint8_t a, uint8_t b) { return likely[a] < likely[b]; };
      std::swap(rows[slot], *std::min_element(rows.begin(), rows.begin() + slot + 1, tighter));
      for (uint32_t other = 0; other < slot; ++other) {
        likely[rows[other]] *= share_spared[std::abs(rows[slot] - rows[other])];
      }
    }
  }

 private:
  std::array<ByColumn, kLargestN> spared_{};  // by the distance between two rows
};

/// For each set of squares of an endgame's row: its first 8 columns, one in each byte.
using ColumnLists = std::array<uint64_t, size_t{1} << Endgame::kMostRows>;

inline const ColumnLists& column_lists() {
  static const struct Table {
    ColumnLists lists{};
    Table() {
      for (size_t set = 1; set < lists.size(); ++set) lists[set] = lists[set & (set - 1)] << 8 | std::countr_zero(set);
    }
  } table;
  return table.lists;
}

}  // namespace nq
