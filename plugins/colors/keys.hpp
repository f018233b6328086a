// A colour's quarter with the even columns, as keys to look up in the other quarter's tiles.
//
// The queens are taken two rows at a time, and each pair has a table with an entry for each choice of
// its two columns. A key is the offsets of a placement's entries, in 16 bits each. Entries are 64 bytes
// long, which leaves an offset's lowest 6 bits free. The last one, which short keys never look up, has
// there the long diagonals that the placement takes:
//
//   | queens 6 and 7, long diagonals | queens 4 and 5 | queens 2 and 3 | queens 0 and 1 |
//
// More than 8 queens go on in a second word, with tables of its own. A lone pair is named twice, so that it
// needs no loop of its own.
#pragma once

#include "colors/quarter.hpp"

namespace nq::colors {

class Keys {
 public:
  static constexpr uint32_t kColumnParity = 0;
  static constexpr uint32_t kGroup = 4;  // keys that are looked up in one step; each set has a multiple of this
  static constexpr uint32_t kPairsInWord = 4, kEntriesOfWord = kPairsInWord * kMostQueens * kMostQueens;
  static constexpr uint32_t kEntryBytes = 64;
  static constexpr uint32_t kPairWithDiagonals = kPairsInWord - 1, kDiagonalsShift = 16 * kPairWithDiagonals;

  /// Entry 0 would be two queens in one column. It spares nothing, so this key matches nothing.
  static constexpr uint64_t kFiller = Diagonals::kLongOnes << kDiagonalsShift;

  /// The two diagonals of a square.
  struct Square {
    uint8_t rising, falling;
  };

  Keys(const nq_job* job, Quarter& quarter, Placer& placer, LineSet light_rows, std::span<const LineSet> light_columns)
      : width(quarter.width()) {
    std::vector<QueenRow> rows = quarter.rows_of(job, light_rows);
    queens = rows.size();
    for (const QueenRow& row : rows) {
      for (uint32_t j = 0; j < width; ++j) {
        const uint32_t column = quarter.board_column(j);
        squares.push_back({quarter.diagonals.rising(row.row, column), quarter.diagonals.falling(row.row, column)});
      }
    }
    // The same search gives the same order, so the words of one key have one index.
    for (uint32_t word = 0; word * kPairsInWord < pairs(); ++word) {
      for (uint32_t queen = 0; queen < queens; ++queen) {
        for (uint32_t j = 0; j < width; ++j) rows[queen].values[j] = value_of(word, queen, j);
      }
      words[word] = quarter.list(job, placer, rows, light_columns, kGroup, word == 0 ? kFiller : 0);
    }
    for (size_t set = 0; set < words[0].sets() && queens == 0; ++set) words[0].on(set)[0] = kEntryBytes * kTwice;
  }

  uint32_t pairs() const { return std::max(1U, (queens + 1) / 2); }

  /// A pair on columns a and b has entry a * width + b of its table. A queen left over has entry a + 1,
  /// and a placement of no queens has entry 1.
  uint32_t first_entry(uint32_t pair) const {
    return pair / kPairsInWord * kEntriesOfWord + pair % kPairsInWord * width * width;
  }

  size_t longest() const { return words[0].longest; }
  size_t bytes() const { return 4 * words[0].starts.size() + 8 * (words[0].sums.size() + words[1].sums.size()); }

  uint32_t width, queens = 0;
  std::vector<Square> squares;  // by queen, then column
  std::array<Placements, 2> words;

 private:
  static constexpr uint64_t kTwice = 0x1'0001;  // puts an offset in the first two places

  uint64_t value_of(uint32_t word, uint32_t queen, uint32_t column) const {
    const Square square = squares[queen * width + column];
    const uint64_t diagonals = uint64_t{1} << square.rising | uint64_t{1} << square.falling;
    const uint64_t long_ones = word == 0 ? (diagonals & Diagonals::kLongOnes) << kDiagonalsShift : 0;
    const uint32_t pair = queen / 2;
    if (pair / kPairsInWord != word) return long_ones;
    const uint32_t table = first_entry(pair) % kEntriesOfWord;
    const uint64_t entry = queen % 2 == 1 ? column : queen + 1 < queens ? table + column * width : table + column + 1;
    const uint64_t place = pairs() == 1 ? kTwice : uint64_t{1} << 16 * (pair % kPairsInWord);
    return entry * kEntryBytes * place | long_ones;
  }
};

}  // namespace nq::colors
