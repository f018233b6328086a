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
#include "large/layout.hpp"

namespace nq::large {

/// Guesses are logarithms to base 2, in steps of 1/128. Only differences matter, so sums may wrap round.
using Score = uint16_t;
constexpr int kScoreFractionBits = 7;

/// A 16-bit number for each bit of some words, so that one operation serves both halves of a word.
class Pairs {
 public:
  explicit Pairs(size_t bits = 0) : pairs_((bits + 31) / 32 * 16) {}

  void set(uint32_t bit, uint16_t number) { pairs_[bit / 32 * 16 + bit % 16] |= uint32_t{number} << (bit & 16); }
  uint16_t at(uint32_t bit) const { return static_cast<uint16_t>(pairs_[bit / 32 * 16 + bit % 16] >> (bit & 16)); }

  /// Those of bits 0 and 16, then of 1 and 17, and so on.
  const uint32_t* of_word(uint32_t word) const { return &pairs_[size_t{16} * word]; }

 private:
  std::vector<uint32_t> pairs_;
};

/// The filling of one row.
struct Step {
  uint32_t row = 0;
  Pairs gains;   // by column: in proportion to the guess with a queen there. Each half adds up to less than 2^15.
  Pairs prices;  // by line: its score once the row is filled

  struct Leap {
    uint32_t word, columns;  // the leaper's word, and how far aside she lands
  };
  std::vector<Leap> leaps_into = {};
  std::optional<uint32_t> leaper_word = {};  // for this row's queen, if she can leap to a later row
};

struct Guide {
  Guide(const Board& board, const Poll& poll);

  const uint32_t* allowed_in(uint32_t row) const { return &allowed[size_t{row} * layout.row_words]; }

  Layout layout;
  std::vector<uint32_t> allowed;
  std::vector<Step> steps;  // in the order of filling
};

}  // namespace nq::large
