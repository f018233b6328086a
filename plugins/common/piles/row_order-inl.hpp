// The order in which a count fills an endgame's rows.
#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// A row's score is a logarithm of the open squares that it is likely to have. The row's number is in the lowest bits,
/// so that the least score names its row.
class RowOrder {
 public:
  explicit RowOrder(const Attacks& attacks) {
    for (size_t open = 1; open <= kEndgameRows; ++open) score_of_open_[open] = score_of(kLeast + std::log(open));
    const double n = attacks.n;
    for (uint32_t away = 1; away < attacks.n; ++away) {
      const uint32_t aside = attacks.also_aside(away);
      const double share_attacked = 2 * (n - away + (aside != 0 ? n - aside : 0)) / (n * n);
      losses_[kLargestN - away] = losses_[kLargestN + away] = score_of(share_attacked);
    }
    losses_[kLargestN] = kFilled;
  }

  /// Makes each next row the one that is likely to have the fewest open squares by then.
  HWY_NOINLINE void fill_tightest_first(Endgame& endgame) const {
    std::array<Score, kLargestN> scores;
    scores.fill(UINT16_MAX);
    for (uint32_t slot = 0; slot < endgame.size; ++slot) {
      const uint32_t row = endgame.rows[slot];
      scores[row] = score_of_open_[std::popcount(endgame.open[row])] + row;
    }
    for (uint32_t slot = endgame.size; slot-- > 0;) {
      Score least = UINT16_MAX;
#pragma GCC unroll 1  // or g++ makes no vectors of these loops
      for (const Score score : scores) least = std::min(least, score);
      const size_t filled = endgame.rows[slot] = least % kLargestN;
#pragma GCC unroll 1
      for (size_t row = 0; row < kLargestN; ++row) scores[row] -= losses_[kLargestN - filled + row];
    }
  }

 private:
  using Score = uint16_t;

  static constexpr double kLeast = 5;        // more than all the losses of a row, so that its score stays positive
  static constexpr Score kFilled = 1 << 15;  // a row's loss to its own queen, which wraps round to above all others

  static Score score_of(double logarithm) { return static_cast<Score>(std::lround(100 * logarithm) * kLargestN); }

  std::array<Score, kEndgameRows + 1> score_of_open_{};
  std::array<Score, size_t{2} * kLargestN> losses_{};  // by the offset from a queen's row, which is in the middle
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
