// Applies the guide to a board that has just gained a queen. This is the inner loop, so it has no branch that depends
// on the board: the squares that close are masks of columns, and all columns' counts change at once.
#pragma once

#include <cstring>

#include "large/guide.hpp"

namespace nq::large {

/// Every target has vectors of this width, so all machines round alike.
using Floats = float __attribute__((vector_size(16)));

/// The guide's guess for a board is 2 to the power of `score`, times `gains`.
struct Guess {
  Score score = 0;
  float gains = 0;  // the sum over the next row's open squares, so 0 at a dead end
};

/// For each column, its open squares in the rows to come. A taken column keeps its last count.
struct EightCounts {
  std::array<Floats, 2> halves;
};

inline float count_of(const EightCounts* counts, uint32_t column) {
  return std::max(counts[column / 8].halves[column / 4 % 2][column % 4], kLeastCount);
}

class Weigher {
 public:
  explicit Weigher(const Guide& guide) : guide_(guide), layout_(guide.layout), n_(layout_.rules.n()) {}

  /// The counts of the empty board. They know of diagonals only: leaps and regions would cost more than they tell.
  std::vector<EightCounts> first_counts() const {
    std::vector<EightCounts> counts(layout_.blocks);
    for (uint32_t row = 0; row < n_; ++row) {
      for_each_bit({guide_.allowed_in(row), layout_.row_words},
                   [&](uint32_t column) { counts[column / 8].halves[column / 4 % 2][column % 4] += 1; });
    }
    return counts;
  }

  /// Writes the record's open squares of the next row, and the counts without those and the ones that the queen
  /// attacks. She is in the record already. The score still has the counts of the taken columns in it.
  /// `step` is null for the empty board. `kWords` is the words of a row, or 0 for any number.
  template <uint32_t kWords>
  Guess weigh(uint64_t* record, const Step* step, uint32_t column, const Step& next, const EightCounts* before,
              EightCounts* after) const {
    uint64_t* const open = record + layout_.open;
    std::array<Floats, 2> product{Floats{} + 1, Floats{} + 1};
    Floats gains{};
    Words exponents{};
    for (uint32_t word = 0; word < (kWords != 0 ? kWords : layout_.row_words); ++word) {
      open[word] = guide_.allowed_in(next.row)[word] & ~layout_.taken(record, next.row, word);
      uint64_t in_row = open[word], rising = 0, falling = 0;
      if (step != nullptr) {
        rising = closed_along(record, *step, true, step->row + column, word);
        falling = closed_along(record, *step, false, n_ - 1 + column - step->row, word);
      }
      if (!layout_.rules.classic()) layout_.strike_other_attacks(record, next.row, word, open[word]);
      uint64_t choices = open[word];
      for (uint32_t block = 8 * word, end = std::min(block + 8, layout_.blocks); block < end; ++block) {
        const auto update = [&](uint32_t half) {
          const Floats count =
              before[block].halves[half] - ones(in_row, half) - ones(rising, half) - ones(falling, half);
          after[block].halves[half] = count;
          return count > least_ ? count : least_;
        };
        const auto gain = [&](uint32_t half) {
          return load<Floats>(&next.gain[8 * block + 4 * half]) * ones(choices, half);
        };
        const Floats left = update(0), right = update(1);
        product[0] *= left;
        product[1] *= right;
        gains += (gain(0) * right + gain(1) * left) / (left * right);  // one division for two
        in_row >>= 8, rising >>= 8, falling >>= 8, choices >>= 8;
      }
      exponents += take_exponents(product[0]) + take_exponents(product[1]);
    }
    const Floats mantissas = product[0] * product[1];
    const uint32_t counts = (exponents[0] + exponents[2] + exponents[1] + exponents[3]) << kScoreFractionBits;
    const Score rest = rough_score((mantissas[0] * mantissas[2]) * (mantissas[1] * mantissas[3]));
    return {static_cast<Score>(counts + rest + price_of_free_lines(record, next)),
            (gains[0] + gains[2]) + (gains[1] + gains[3])};
  }

 private:
  using Words = uint32_t __attribute__((vector_size(16)));
  using Scores = Score __attribute__((vector_size(16)));

  template <class Lane>
  static constexpr auto lanes_of_byte(Lane clear, Lane set) {
    std::array<std::array<Lane, 8>, 256> table{};
    for (uint32_t bit = 0; bit < 8 * 256; ++bit) table[bit / 8][bit % 8] = (bit / 8 >> bit % 8 & 1) != 0 ? set : clear;
    return table;
  }
  static const std::array<std::array<float, 8>, 256> kOnesOfByte;
  static const std::array<std::array<Score, 8>, 256> kClearOfByte;

  template <class Vector>
  static Vector load(const void* first) {
    Vector loaded;
    std::memcpy(&loaded, first, sizeof loaded);
    return loaded;
  }

  static Floats ones(uint64_t bits, uint32_t half) { return load<Floats>(&kOnesOfByte[bits & 255][4 * half]); }

  // Brings the numbers to between 1 and 2, before a long product can overflow.
  static Words take_exponents(Floats& numbers) {
    const auto bits = std::bit_cast<Words>(numbers);
    numbers = std::bit_cast<Floats>((bits & 0x007FFFFF) | 0x3F800000);
    return bits >> 23;
  }

  // A float's bits are its logarithm, plus a constant, to within 0.09.
  static Score rough_score(float number) {
    return static_cast<Score>(std::bit_cast<uint32_t>(number) >> (23 - kScoreFractionBits));
  }

  Score price_of_free_lines(const uint64_t* record, const Step& step) const {
    Scores sum{};
    const Score* price = step.price.data();
    for (uint32_t word = 0; word < layout_.line_bits() / 64; ++word, price += 64) {
#pragma GCC unroll 8
      for (uint32_t byte = 0; byte < 8; ++byte) {
        sum += load<Scores>(price + 8 * byte) & load<Scores>(&kClearOfByte[record[word] >> 8 * byte & 255]);
      }
    }
    return static_cast<Score>(sum[0] + sum[1] + sum[2] + sum[3] + sum[4] + sum[5] + sum[6] + sum[7]);
  }

  // The columns whose square on a new queen's diagonal was open. On a torus that is two plain diagonals.
  uint64_t closed_along(const uint64_t* record, const Step& step, bool rising, uint32_t line, uint32_t word) const {
    const auto along = [&](uint32_t plain) {
      const uint64_t later_rows = bits_from((rising ? step.rows_up : step.rows_down).data() + word, 2 * n_ - 1 - plain);
      return guide_.allowed_along(rising, plain)[word] & later_rows & ~layout_.crossed(record, rising, plain, word);
    };
    uint64_t columns = along(line);
    if (layout_.rules.rule() == NQ_RULES_TORUS) columns |= along(line >= n_ ? line - n_ : line + n_);
    return columns & ~record[word];
  }

  const Guide& guide_;
  const Layout& layout_;
  const uint32_t n_;
  const Floats least_ = Floats{} + kLeastCount;
};

alignas(32) inline constexpr std::array<std::array<float, 8>, 256> Weigher::kOnesOfByte = lanes_of_byte<float>(0, 1);
alignas(16) inline constexpr std::array<std::array<Score, 8>, 256> Weigher::kClearOfByte = lanes_of_byte<Score>(0xFFFF,
                                                                                                                0);

}  // namespace nq::large
