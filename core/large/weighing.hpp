// Keeps a record's counts in step with its queens, and applies the guide to it. This is the inner loop.
#pragma once

#include "large/guide.hpp"

namespace nq::large {

/// The guide's guess for a board is 2 to the power of `score`, times `gains`.
struct Guess {
  Score score = 0;
  float gains = 0;  // the sum over the next row's open squares, so 0 at a dead end
};

class Weigher {
 public:
  explicit Weigher(const Guide& guide) : guide_(guide), layout_(guide.layout), n_(layout_.rules.n()) {}

  /// Writes the empty board, and returns the score of its counts.
  Score start(uint64_t* record) const {
    std::fill_n(record, layout_.words, 0);
    for (uint32_t row = 0; row < n_; ++row) {
      for_each_bit({guide_.allowed_in(row), layout_.row_words},
                   [&](uint32_t column) { layout_.set_count(record, column, layout_.count(record, column) + 1); });
    }
    Score counts = 0;
    for (uint32_t column = 0; column < n_; ++column) counts += guide_.count_score[layout_.count(record, column)];
    return counts;
  }

  /// Places the step's queen. The counts know of diagonals only: leaps and regions would cost more than they tell.
  void place(uint64_t* record, const Step& step, uint32_t column, Score& counts) const {
    counts -= guide_.count_score[layout_.count(record, column)];
    layout_.place(record, {step.row, column});
    if (layout_.rules.rule() == NQ_RULES_TOUCH) return;
    const uint32_t rising = step.row + column, falling = n_ - 1 + column - step.row;
    close_diagonals(record, step, rising, falling, counts);
    if (layout_.rules.rule() != NQ_RULES_TORUS) return;
    const auto other_part = [this](uint32_t line) { return line >= n_ ? line - n_ : std::min(line + n_, 2 * n_ - 1); };
    close_diagonals(record, step, other_part(rising), other_part(falling), counts);
  }

  /// Takes the step's row out of the counts, and writes its open squares.
  Guess open_row(uint64_t* record, const Step& step, Score& counts) const {
    uint64_t* const open = record + layout_.open;
    const bool classic = layout_.rules.classic();
    float gains = 0;
    for (uint32_t word = 0; word < layout_.row_words; ++word) {
      const uint64_t squares = open[word] = guide_.allowed_in(step.row)[word] & ~layout_.taken(record, step.row, word);
      for (uint64_t bits = squares; bits != 0; bits &= bits - 1) {
        const uint32_t column = 64 * word + std::countr_zero(bits);
        gains += step.gain[column] * guide_.per_count[close(record, column, 1, counts)];
      }
    }
    if (!classic) {
      layout_.strike_other_attacks(record, step.row, open);
      gains = 0;
      for_each_bit({open, layout_.row_words}, [&](uint32_t column) { gains += gain(record, step, column); });
    }
    return {static_cast<Score>(counts + price_of_free_lines(record, step)), gains};
  }

  float gain(const uint64_t* record, const Step& step, uint32_t column) const {
    return step.gain[column] * guide_.per_count[layout_.count(record, column)];
  }

 private:
  using Scores = Score __attribute__((vector_size(16)));

  // For each byte, all ones in the lanes of its clear bits.
  alignas(16) static constexpr auto kClearLanes = [] {
    std::array<std::array<Score, 8>, 256> table{};
    for (uint32_t byte = 0; byte < 256; ++byte) {
      for (uint32_t lane = 0; lane < 8; ++lane) table[byte][lane] = (byte >> lane & 1) != 0 ? 0 : 0xFFFF;
    }
    return table;
  }();

  static Scores scores_at(const Score* first) {
    Scores loaded;
    std::memcpy(&loaded, first, sizeof loaded);
    return loaded;
  }

  Score price_of_free_lines(const uint64_t* record, const Step& step) const {
    Scores sum{};
    const Score* price = step.price.data();
    for (uint32_t word = 0; word < layout_.line_bits() / 64; ++word, price += 64) {
#pragma GCC unroll 8
      for (uint32_t byte = 0; byte < 8; ++byte) {
        sum += scores_at(price + 8 * byte) & scores_at(kClearLanes[record[word] >> 8 * byte & 255].data());
      }
    }
    return static_cast<Score>(sum[0] + sum[1] + sum[2] + sum[3] + sum[4] + sum[5] + sum[6] + sum[7]);
  }

  // Takes 0 or 1 squares off a column's count, and returns what is left.
  uint32_t close(uint64_t* record, uint32_t column, uint32_t squares, Score& counts) const {
    const uint32_t before = layout_.count(record, column), after = before - squares;
    layout_.set_count(record, column, after);
    counts += guide_.count_score[after] - guide_.count_score[before];
    return after;
  }

  // The numbers are those of plain diagonals. The last, 2n - 1, has no square.
  void close_diagonals(uint64_t* record, const Step& step, uint32_t rising, uint32_t falling, Score& counts) const {
    const auto close_along = [&](uint32_t line, const std::vector<uint64_t>& rows, auto row_and_other_line) {
      if (line == 2 * n_ - 1) return;
      for (uint32_t word = 0; word < layout_.row_words; ++word) {
        const uint64_t on_board = word + 1 < layout_.row_words ? ~uint64_t{0} : ~uint64_t{0} >> (-n_ & 63);
        uint64_t bits = bits_from(rows.data() + word, 2 * n_ - 2 - line) & ~record[word] & on_board;
        for (; bits != 0; bits &= bits - 1) {
          const uint32_t column = 64 * word + std::countr_zero(bits);
          const auto [row, other] = row_and_other_line(column);
          close(record, column, bit_at(guide_.allowed_in(row), column) & ~bit_at(record, other), counts);
        }
      }
    };
    close_along(rising, step.rows_up, [&](uint32_t column) {
      return std::pair(rising - column, 64 * layout_.falling + n_ - 1 + 2 * column - rising);
    });
    close_along(falling, step.rows_down, [&](uint32_t column) {
      return std::pair(n_ - 1 + column - falling, 64 * layout_.rising + n_ - 1 + 2 * column - falling);
    });
  }

  const Guide& guide_;
  const Layout& layout_;
  const uint32_t n_;
};

}  // namespace nq::large
