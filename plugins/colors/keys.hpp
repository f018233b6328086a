// A colour's quarter with the even columns, as keys to look up in the other quarter's tiles.
//
// The queens are taken two rows at a time, and each pair has a table with an entry for each choice of its two columns.
// A key is one word. It names the placement's entry in each table, and above them has as many of its diagonals as fit:
//
//   | diagonals, the longest lowest | queens 4 and 5 | queens 2 and 3 | queens 0 and 1 |
#pragma once

#include "colors/quarter.hpp"

namespace nq::colors {

/// A shift or a reflection of the rows, which keeps their parity.
struct RowMove {
  int sign = 1, offset = 0;

  int operator()(int row) const { return sign * row + offset; }
  RowMove inverse() const { return {sign, -sign * offset}; }
  RowMove then(RowMove next) const { return {sign * next.sign, next(offset)}; }
};

class Keys {
 public:
  static constexpr uint32_t kColumnParity = 0;
  static constexpr uint32_t kGroup = 4;  // keys that are looked up in one step; each set has a multiple of this
  static constexpr uint32_t kEntryBytes = 64;

  /// Up to 3 pairs there is room to name an entry by its offset in bytes, which saves a shift. With more, a key has the
  /// entry's number.
  static constexpr bool has_offsets(size_t pairs) { return pairs <= 3; }

  /// The two diagonals of a square.
  struct Square {
    uint8_t rising, falling;
  };

  Keys(const nq_job* job, Quarter& quarter, Placer& placer, LineSet light_rows, std::span<const LineSet> light_columns)
      : width(quarter.width()), quarter_(&quarter) {
    std::vector<QueenRow> rows = quarter.rows_of(job, light_rows);
    queens = rows.size();
    for (uint32_t queen = 0; queen < queens; ++queen) {
      rows_[queen] = static_cast<uint8_t>(rows[queen].row);
      const bool first_of_two = queen % 2 == 0 && queen + 1 < queens;
      for (uint32_t j = 0; j < width; ++j) {
        const uint64_t diagonals = quarter.diagonals.through(rows[queen].row, quarter.board_column(j));
        rows[queen].values[j] = naming(queen / 2, first_of_two ? j * width : j) | bits_of(diagonals);
      }
    }
    placements = quarter.list(job, placer, rows, light_columns, kGroup, filler());
    move({});
  }

  /// From now on the keys meet tiles as if their rows were moved so, from where they were listed.
  void move(RowMove move) {
    const Diagonals& diagonals = quarter_->diagonals;
    squares.resize(size_t{queens} * width);
    own_diagonal_.fill(kNoDiagonal);
    for (uint32_t queen = 0; queen < queens; ++queen) {
      for (uint32_t j = 0; j < width; ++j) {
        const int row = rows_[queen], column = quarter_->board_column(j);
        const Square moved{diagonals.rising(move(row), column), diagonals.falling(move(row), column)};
        squares[queen * width + j] = moved;
        own_diagonal_[move.sign > 0 ? moved.rising : moved.falling] = diagonals.rising(row, column);
        own_diagonal_[move.sign > 0 ? moved.falling : moved.rising] = diagonals.falling(row, column);
      }
    }
  }

  /// Two queens on columns a and b have entry a * width + b of their table, and a queen left over has entry a. There
  /// are at least two tables, which saves a version of the innermost loop. One with no queen has only entry 0.
  uint32_t pairs() const { return std::max(2U, (queens + 1) / 2); }

  /// This entry of the first table would be two queens in one column. It spares nothing.
  uint32_t entry_of_filler() const { return width + 1; }

  /// A key that matches nothing, and is selected for no shelf.
  uint64_t filler() const { return naming(0, entry_of_filler()) | bits_of(~uint64_t{0}); }

  /// The bits of a key that stand for these diagonals of the tiles.
  uint64_t taking(uint64_t diagonals) const {
    uint64_t own = 0;
    for (; diagonals != 0; diagonals &= diagonals - 1) own |= uint64_t{1} << own_diagonal_[std::countr_zero(diagonals)];
    return bits_of(own);
  }

  size_t longest() const { return placements.longest; }
  size_t bytes() const { return 4 * placements.starts.size() + 8 * placements.sums.size(); }

  uint32_t width, queens = 0;
  std::vector<Square> squares;  // by queen, then column
  Placements placements;

 private:
  static constexpr uint8_t kNoDiagonal = 63;  // for which no key has room

  uint64_t bits_of(uint64_t own_diagonals) const { return own_diagonals << 1 << (pairs() * bits_of_pair() - 1); }
  uint32_t bits_of_pair() const { return has_offsets(pairs()) ? 16 : 8; }
  uint64_t naming(uint32_t pair, uint64_t entry) const {
    return entry * (has_offsets(pairs()) ? kEntryBytes : 1) << pair * bits_of_pair();
  }

  const Quarter* quarter_;
  std::array<uint8_t, kMostQueens> rows_{};
  std::array<uint8_t, 64> own_diagonal_{};  // by the tiles' diagonal
};

}  // namespace nq::colors
