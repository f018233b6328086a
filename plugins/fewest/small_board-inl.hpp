// A board up to n = 64: the open squares of each unfilled line are one word. Each queen makes a
// new copy of them, so taking it back costs nothing.
#if defined(NQ_FEWEST_SMALL_BOARD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NQ_FEWEST_SMALL_BOARD_INL
#undef NQ_FEWEST_SMALL_BOARD_INL
#else
#define NQ_FEWEST_SMALL_BOARD_INL
#endif

#include <hwy/highway.h>

#include <algorithm>

#include "common/buffer.hpp"
#include "common/host.hpp"
#include "fewest/lines.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using fewest::Choice;
using fewest::Priorities;

class SmallBoard {
 public:
  explicit SmallBoard(const nq_job* job) : n_(job->n), levels_(n_ + 1), spared_(size_t{2} * n_ * n_) {
    Level& start = levels_[0] = {};
    start.unfilled[0] = start.unfilled[1] = ~uint64_t{0} >> (64 - n_);
    for (uint32_t row = 0; row < n_; ++row) {
      start.open[row] = job->allowed[row];
      for (uint32_t column = 0; column < n_; ++column)
        start.open[n_ + column] |= (job->allowed[row] >> column & 1) << row;
    }
    for (uint32_t position = 0; position < n_; ++position) {
      const uint64_t queen = uint64_t{1} << position;
      uint64_t* const own_line = &spared_[(2 * position + 1) * size_t{n_}];
      for (ptrdiff_t away = 0; away < n_; ++away)
        own_line[away] = own_line[-away] = ~(queen | queen << away | queen >> away);
    }
  }

  uint32_t size() const { return n_; }
  size_t depth() const { return depth_; }

  uint32_t next_open(uint32_t line, uint32_t position) const {
    const uint64_t rest = position < n_ ? levels_[depth_].open[line] >> position : 0;
    return rest != 0 ? position + std::countr_zero(rest) : n_;
  }

  Choice choose(const Priorities& priorities) const {
    int64_t best = INT64_MAX;
    for (const uint32_t side : {0, 1}) {
      for (uint64_t lines = levels_[depth_].unfilled[side]; lines != 0; lines &= lines - 1) {
        const uint32_t line = side * n_ + std::countr_zero(lines);
        best = std::min(best, priorities.score(line, std::popcount(levels_[depth_].open[line])));
      }
    }
    return Priorities::choice_of(best);
  }

  HWY_INLINE Choice place(uint32_t line, uint32_t position, const Priorities& priorities) {
    const uint32_t row = line < n_ ? line : position, column = line < n_ ? position : line - n_;
    column_of_[row] = column;
    const int64_t best_row = strike(0, row, column, priorities);
    const int64_t best = best_row < 0 ? best_row : std::min(best_row, strike(1, column, row, priorities));
    ++depth_;
    return Priorities::choice_of(best);
  }

  void take_back() { --depth_; }
  void write(uint32_t* columns) const { std::copy_n(column_of_, n_, columns); }

 private:
  struct Level {
    uint64_t unfilled[2];  // rows, columns
    uint64_t open[2 * NQ_MASK_N];
  };

  // Makes the next level's rows or columns, and returns the best score among them.
  HWY_INLINE int64_t strike(uint32_t side, uint32_t own, uint32_t position, const Priorities& priorities) {
    const Level& from = levels_[depth_];
    Level& to = levels_[depth_ + 1];
    const uint32_t first = side * n_;
    const uint64_t* const spared = &spared_[(2 * position + 1) * size_t{n_} - own];
    int64_t best = INT64_MAX;
    for (uint64_t lines = to.unfilled[side] = from.unfilled[side] ^ uint64_t{1} << own; lines != 0;
         lines &= lines - 1) {
      const uint32_t index = std::countr_zero(lines);
      const uint64_t open = to.open[first + index] = from.open[first + index] & spared[index];
      best = std::min(best, priorities.score(first + index, std::popcount(open)));
    }
    return best;
  }

  const uint32_t n_;
  Buffer<Level> levels_;
  Buffer<uint64_t> spared_;  // the squares that a queen leaves to a parallel line, by position and distance
  size_t depth_ = 0;
  uint32_t column_of_[NQ_MASK_N] = {};
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
