#include "large/guide.hpp"

#include <cmath>

#include "large/shares.hpp"
#include "large/small_board.hpp"

namespace nq::large {
namespace {

// Stands for 0, where a line that needs a queen has no square left.
constexpr double kNearlyNothing = 1e-4;

// No open square's gain is further below its row's best, so that every solution stays within reach.
constexpr double kLeastGain = 1e-9;

Score score_of(double factor) { return static_cast<Score>(std::lround(std::log2(factor) * (1 << kScoreFractionBits))); }

// As many as leave a typical board a few completions: fewer rows waste the endgame's speed, and more are spent on
// counting what a sample would tell. A small board keeps half for the population.
uint32_t endgame_rows(const Rules& rules) {
  const uint32_t n = rules.n();
  switch (rules.rule()) {
    case NQ_RULES_TOUCH: return std::min(n / 2, rules.regions() != nullptr ? 7U : 3U);
    case NQ_RULES_TORUS: return std::min(n / 2, SmallBoard::kSize);
    default: return std::min(n / 2, n < 40 ? 9 : SmallBoard::kSize);
  }
}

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
    const size_t words = (3 * n_ + 63) / 64 + 1;
    Step step{row, prices(), gains(row), std::vector<uint64_t>(words), std::vector<uint64_t>(words)};
    for (const uint32_t later : empty_rows_) {
      set_bit(step.rows_down.data(), n_ + later);
      set_bit(step.rows_up.data(), 2 * n_ - 1 - later);
    }
    return step;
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

  std::vector<Score> prices() const {
    constexpr double kScoreOfE = (1 << kScoreFractionBits) / 0.6931471805599453;
    std::vector<Score> prices(free_.size() - 1);
    for (size_t line = 0; line < prices.size(); ++line) {
      const auto credit = static_cast<Score>(std::lround(credit_[line] * use(line) * kScoreOfE));
      prices[line] = static_cast<Score>(line < n_ ? score_of(price_[line]) : score_of(worth(line)) - credit);
    }
    return prices;
  }

  std::vector<float> gains(uint32_t row) const {
    const auto gain_of = [&](const SquareLines& square) {
      return 1 / (price_[square[kColumn]] * worth(square[kRising]) * worth(square[kFalling]) * worth(square[kRegion]));
    };
    double best = 0;
    for (const SquareLines& square : shares_.open_squares(row)) best = std::max(best, gain_of(square));
    std::vector<float> gains((n_ + 7) / 8 * 8);
    for (const SquareLines& square : shares_.open_squares(row)) {
      gains[square[kColumn]] = static_cast<float>(std::max(gain_of(square) / best, kLeastGain));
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

}  // namespace

Guide::Guide(const Board& board, bool keeps_queens, const Poll& poll)
    : layout(board.rules(), keeps_queens),
      allowed(size_t{board.n()} * layout.row_words),
      diagonals(4 * allowed.size()),
      steps(board.n() - endgame_rows(board.rules())) {
  const Shares shares(board, layout, poll);
  for (uint32_t row = 0; row < board.n(); ++row) {
    poll();
    for (const SquareLines& square : shares.open_squares(row)) {
      set_bit(&allowed[size_t{row} * layout.row_words], square[kColumn]);
      if (board.rules().rule() == NQ_RULES_TOUCH) continue;
      const size_t column = square[kColumn], rising = row + column, falling = board.n() - 1 + column - row;
      set_bit(&diagonals[(2 * rising + 1) * layout.row_words], column);
      set_bit(&diagonals[2 * falling * layout.row_words], column);
    }
  }
  for (uint32_t count = 0; count <= board.n(); ++count) {
    count_score.push_back(score_of(std::max<double>(count, kLeastCount)));
  }

  const std::vector<uint32_t> order = shares.rows_by_room();
  last_rows.assign(order.begin() + static_cast<ptrdiff_t>(steps.size()), order.end());
  AverageBoard average(shares, board.n());
  for (size_t depth = order.size(); depth-- > 0;) {
    poll();
    if (depth < steps.size()) steps[depth] = average.step_that_fills(order[depth]);
    average.empty(order[depth]);
  }
}

}  // namespace nq::large
