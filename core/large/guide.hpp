// A guess at how many completions a partial board has, to steer a population. A poor guess costs time, never truth.
//
// On average a free line multiplies the completions by its worth: the chance that it is still free at this depth, over
// its factor in the shares. But two boards with equally good lines can differ tenfold, by how those lines happen to
// cross. So each board also counts the open squares of each free column, and
//
//   guess = product over the free columns of (open squares) * product over the free lines of (price)
//
// where a line's price is its worth, less what the counts already credit it with on average.
#pragma once

#include <nqueens/large.h>

#include <vector>

#include "base/board.hpp"
#include "large/record.hpp"

namespace nq::large {

/// Guesses are logarithms to base 2, in steps of 1/128. Only differences matter, so sums may wrap round.
using Score = uint16_t;
constexpr int kScoreFractionBits = 7;

/// A column without squares counts as this. The board that fills it just in time then outweighs those that do not.
constexpr float kLeastCount = 1e-3F;

/// The filling of one row. Counts and prices are about the rows after it.
struct Step {
  uint32_t row = 0;
  std::vector<Score> price;  // by a line's bit in a record
  std::vector<float> gain;   // by column: over the column's count, the guess with a queen there

  /// The later rows, so that a window of n bits runs along a diagonal: row r is bit n + r, or bit 2n - 1 - r.
  std::vector<uint64_t> rows_down, rows_up;
};

struct Guide {
  /// Only boards that keep their queens can be drawn.
  Guide(const Board& board, bool keeps_queens, const Poll& poll);

  const uint64_t* allowed_in(uint32_t row) const { return &allowed[size_t{row} * layout.row_words]; }

  /// The allowed squares of a plain diagonal, by column. None under rules without diagonals.
  const uint64_t* allowed_along(bool rising, uint32_t line) const {
    return &diagonals[(size_t{2} * line + (rising ? 1 : 0)) * layout.row_words];
  }

  Layout layout;
  std::vector<uint64_t> allowed, diagonals;
  std::vector<Step> steps;          // in the order of filling
  std::vector<uint32_t> last_rows;  // for the endgame

  std::vector<Score> count_score;  // by a column's count
};

}  // namespace nq::large
