#include "large/guide.hpp"

#include <cmath>
#include <numbers>

#include "large/shares.hpp"

namespace nq::large {
namespace {

// Stands for 0, where a line that needs a queen has no square left.
constexpr double kNearlyNothing = 1e-4;

Score score_of(double factor) { return static_cast<Score>(std::lround(std::log2(factor) * (1 << kScoreFractionBits))); }

/// The average partial board, as its last rows are emptied one by one.
class AverageBoard {
 public:
  AverageBoard(const Shares& shares, uint32_t n)
      : shares_(shares), n_(n), free_(shares.line_count()), due_(free_.size()), credit_(free_.size()), price_(n) {
    for (size_t line = 0; line < free_.size(); ++line) {
      free_[line] = shares.needs_queen(line) ? kNearlyNothing / n : shares.factor(line);
    }
  }

  void empty(uint32_t row) {
    empty_rows_.push_back(row);
    for (const SquareLines& square : shares_.open_squares(row)) {
      const double share = shares_.share(row, square);
      for (const LineKind kind : shares_.kinds()) {
        free_[square[kind]] += share;
        due_[square[kind]] += share;
      }
    }
  }

  Step step_that_fills(uint32_t row) {
    // A pass over all empty rows for each step would take n^3. What it finds changes slowly.
    if (empty_rows_.size() >= measured_at_ + measured_at_ / 16) measure_counts();
    return {row, gains(row), prices()};
  }

 private:
  double worth(size_t line) const { return free_[line] / shares_.factor(line); }

  // The chance that a free line gets a queen.
  double use(size_t line) const { return due_[line] / free_[line]; }

  void measure_counts() {
    measured_at_ = empty_rows_.size();
    std::vector<double> count(n_, kNearlyNothing), per_count(n_);
    for (const uint32_t row : empty_rows_) {
      for (const SquareLines& square : shares_.open_squares(row)) {
        count[square[kColumn]] += free_[square[kRising]] * free_[square[kFalling]];
      }
    }
    for (uint32_t column = 0; column < n_; ++column) {
      price_[column] = worth(column) / count[column];
      per_count[column] = free_[column] / count[column];
    }
    std::fill(credit_.begin(), credit_.end(), 0);
    for (const uint32_t row : empty_rows_) {
      for (const SquareLines& square : shares_.open_squares(row)) {
        credit_[square[kRising]] += per_count[square[kColumn]] * free_[square[kFalling]];
        credit_[square[kFalling]] += per_count[square[kColumn]] * free_[square[kRising]];
      }
    }
    for (size_t line = 0; line < credit_.size(); ++line) credit_[line] = due_[line] > 0 ? credit_[line] / use(line) : 0;
  }

  Pairs prices() const {
    constexpr double kScoreOfE = (1 << kScoreFractionBits) / std::numbers::ln2;
    Pairs pairs(free_.size() - 1);
    for (uint32_t line = 0; line + 1 < free_.size(); ++line) {
      const auto credit = static_cast<Score>(std::lround(credit_[line] * use(line) * kScoreOfE));
      pairs.set(line, static_cast<Score>(line < n_ ? score_of(price_[line]) : score_of(worth(line)) - credit));
    }
    return pairs;
  }

  // No open square's gain is below 1, so every solution stays within reach.
  Pairs gains(uint32_t row) const {
    const auto gain_of = [&](const SquareLines& square) {
      return 1 / (worth(square[kColumn]) * worth(square[kRising]) * worth(square[kFalling]) * worth(square[kRegion]));
    };
    std::array<double, 2> halves{};
    for (const SquareLines& square : shares_.open_squares(row)) halves[square[kColumn] / 16 % 2] += gain_of(square);
    const double scale = (INT16_MAX - n_) / std::max(halves[0], halves[1]);
    Pairs gains(n_);
    for (const SquareLines& square : shares_.open_squares(row)) {
      gains.set(square[kColumn], static_cast<uint16_t>(1 + gain_of(square) * scale));
    }
    return gains;
  }

  const Shares& shares_;
  const uint32_t n_;
  std::vector<uint32_t> empty_rows_;
  size_t measured_at_ = 0;
  std::vector<double> free_;    // the chance that the line is free
  std::vector<double> due_;     // the chance that it gets a queen in an empty row
  std::vector<double> credit_;  // what a free diagonal adds to the logarithms of the counts, over its `use`
  std::vector<double> price_;   // of a column
};

// Gives each queen a word until the rows that she can leap to are filled. Returns the number of words.
uint32_t note_leapers(const Rules& rules, std::span<Step> steps) {
  std::vector<size_t> depth_of(steps.size()), needed_until;
  for (size_t depth = 0; depth < steps.size(); ++depth) depth_of[steps[depth].row] = depth;
  for (size_t depth = 0; depth < steps.size(); ++depth) {
    Step& step = steps[depth];
    const auto word = static_cast<uint32_t>(
        std::ranges::find_if(needed_until, [depth](size_t until) { return until <= depth; }) - needed_until.begin());
    for (const Rules::Leap leap : rules.leaps()) {
      for (const uint32_t row : {step.row - leap.rows, step.row + leap.rows}) {
        if (row >= steps.size() || depth_of[row] < depth) continue;
        needed_until.resize(std::max<size_t>(needed_until.size(), word + 1));
        needed_until[word] = std::max(needed_until[word], depth_of[row]);
        step.leaper_word = word;
        steps[depth_of[row]].leaps_into.push_back({word, leap.columns});
      }
    }
  }
  return static_cast<uint32_t>(needed_until.size());
}

}  // namespace

Guide::Guide(const Board& board, const Poll& poll)
    : layout(board.rules()), allowed(size_t{board.n()} * layout.row_words), steps(board.n()) {
  const Shares shares(board, layout, poll);
  const std::vector<uint32_t> order = shares.rows_by_room();
  AverageBoard average(shares, board.n());
  for (size_t depth = order.size(); depth-- > 0;) {
    poll();
    const uint32_t row = order[depth];
    steps[depth] = average.step_that_fills(row);
    average.empty(row);
    for (const SquareLines& square : shares.open_squares(row)) {
      allowed[size_t{row} * layout.row_words + square[kColumn] / 32] |= 1U << square[kColumn] % 32;
    }
  }
  layout.words += note_leapers(board.rules(), steps);
}

}  // namespace nq::large
