// A board up to n = 64: the open squares of each line are one word. Each queen makes a new copy of
// them, and recounts them, in vector lanes, so taking it back costs nothing.

#include <algorithm>
#include <numeric>

#include "common/buffer.hpp"
#include "common/host.hpp"
#include "common/lanes-inl.hpp"
#include "fewest/lines.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using fewest::Choice;
using fewest::Priorities;

class SmallBoard {
 public:
  explicit SmallBoard(const nq_job* job) : n_(job->n), levels_(n_ + 1), spared_(2 * n_ * n_ + NQ_MASK_N) {
    Level& start = levels_[0] = {};
    std::fill(std::begin(ranks_), std::end(ranks_), kFilled);
    std::iota(ranks_, ranks_ + 2 * n_, 0);
    std::fill_n(spared_.data(), spared_.size(), 0);
    for (uint32_t i = 0; i < n_; ++i) {
      start.open[0][i] = job->allowed[i];
      for (uint32_t row = 0; row < n_; ++row) start.open[1][i] |= (job->allowed[row] >> i & 1) << row;
      const uint64_t queen = uint64_t{1} << i;
      for (uint32_t away = 0; away < n_; ++away) {
        spared_by(0, i)[away] = *spared_by(away, i) = ~(queen | queen << away | queen >> away);
      }
    }
  }

  uint32_t size() const { return n_; }
  size_t depth() const { return depth_; }

  struct Branch {
    uint64_t untried = 0;  // rotated, so that the start is bit 0
    uint32_t line = 0, start = 0;
  };

  Branch branch(uint32_t line, uint32_t start) const {
    return {std::rotr(levels_[depth_].open[line % 2][line / 2], static_cast<int>(start)), line, start};
  }

  /// The next open square of the branch, or size().
  uint32_t advance(Branch& branch) const {
    if (branch.untried == 0) return n_;
    const uint32_t position = (std::countr_zero(branch.untried) + branch.start) % 64;
    branch.untried &= branch.untried - 1;
    return position;
  }

  Choice choose(const Priorities& priorities) const {
    return choose(priorities,
                  [&](size_t side, size_t at) HWY_ATTR { return hn::Load(kTag, levels_[depth_].open[side] + at); });
  }

  HWY_INLINE Choice place(uint32_t line, uint32_t position, const Priorities& priorities) {
    const nq_square queen = queens_[depth_] = fewest::square_of(line, position);
    ranks_[fewest::row_line(queen.row)] = ranks_[fewest::column_line(queen.column)] = kFilled;
    const uint64_t* const spared[2] = {spared_by(queen.row, queen.column), spared_by(queen.column, queen.row)};
    Level* const before = &levels_[depth_++];
    return choose(priorities, [&](size_t side, size_t at) HWY_ATTR {
      const auto open = hn::Load(kTag, before->open[side] + at) & hn::LoadU(kTag, spared[side] + at);
      hn::Store(open, kTag, before[1].open[side] + at);
      return open;
    });
  }

  void take_back() {
    const nq_square queen = queens_[--depth_];
    for (const uint32_t line : {fewest::row_line(queen.row), fewest::column_line(queen.column)}) ranks_[line] = line;
  }

  void write(uint32_t* columns) const {
    for (size_t i = 0; i < depth_; ++i) columns[queens_[i].row] = queens_[i].column;
  }

 private:
  static constexpr hn::ScalableTag<uint64_t> kTag{};
  static constexpr int32_t kFilled = 1 << 30;  // above any score

  struct Level {
    uint64_t open[2][NQ_MASK_N];  // rows, columns
  };

  // For each line parallel to the queen's `own`, the squares that it leaves.
  uint64_t* spared_by(uint32_t own, uint32_t position) const { return &spared_[(2 * position + 1) * n_ - own]; }

  // `open_at(side, at)` gives a vector of rows or columns. A score has its line in its low bits.
  template <class OpenAt>
  HWY_INLINE Choice choose(const Priorities& priorities, OpenAt open_at) const {
    const int32_t* const scales = priorities.scales();
    const auto count_at = [&](size_t side, size_t at) HWY_ATTR {
#if HWY_TARGET == HWY_AVX3_DL
      return hn::PopulationCount(open_at(side, at));
#else
      return sum_of_bytes(kTag, bits_per_byte(kTag, open_at(side, at)));
#endif
    };
#if HWY_TARGET == HWY_SCALAR
    int32_t least = kFilled;
    for (size_t line = 0; line < 2 * n_; ++line) {
      if (ranks_[line] == kFilled) continue;
      const auto open = static_cast<int32_t>(count_at(line % 2, line / 2).raw);
      least = std::min(least, (open - 1) * scales[line] + ranks_[line]);
    }
#else
    const hn::ScalableTag<int32_t> tag;
    auto scores = hn::Set(tag, kFilled);
    for (size_t at = 0, n = n_; at < n; at += kLanes<uint64_t>) {
      const auto open = hn::BitCast(tag, count_at(0, at) | hn::ShiftLeft<32>(count_at(1, at)));
      const auto scaled = (open - hn::Set(tag, 1)) * hn::LoadU(tag, scales + 2 * at);
      scores = hn::Min(scores, scaled + hn::LoadU(tag, ranks_ + 2 * at));
    }
    const int32_t least = hn::GetLane(hn::MinOfLanes(tag, scores));
#endif
    return {static_cast<uint32_t>(least) % (1 << Priorities::kLineBits), least < 0};
  }

  const uint32_t n_;
  Buffer<Level> levels_;
  Buffer<uint64_t> spared_;
  int32_t ranks_[2 * NQ_MASK_N];  // each line's own number, or kFilled
  nq_square queens_[NQ_MASK_N] = {};
  size_t depth_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
