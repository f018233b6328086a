// Each row has a pile of the partial placements that have reached it. A pass takes a batch off one
// pile, and every lane tries its lowest open square at once. A placement with more squares goes back,
// and the new one goes onto the next pile unless it is a dead end. Full piles are served deepest first,
// so all of them together stay within the first cache.
#include <algorithm>
#include <utility>
#include <vector>

#include "common/host.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

template <bool kTorus>
class LaneCounter final : public Memo {
 public:
  explicit LaneCounter(const nq_job* job) : n_(job->n), piles_(n_) {}

  Count run(const nq_job* job, const uint64_t* allowed) {
    if (n_ == 1) return allowed[0];
    job_ = job;
    allowed_ = allowed;
    found_ = 0;
    Pile& top = piles_[0];
    top.free[0] = UINT32_MAX >> (32 - n_);
    top.open[0] = static_cast<uint32_t>(allowed[0]);
    top.rising[0] = top.falling[0] = top.knights[0] = 0;
    top.size = allowed[0] != 0 ? 1 : 0;
    for (uint32_t row = 0; row + 1 < n_; ++row) serve(row, 1);
    return found_;
  }

 private:
  using Lanes = Vector<uint32_t>;

  static constexpr hn::ScalableTag<uint32_t> kTag{};
  static constexpr size_t kBatch = 256;
  static constexpr size_t kRoom = 2 * kBatch + 2 * kLanes<uint32_t>;

  struct Pile {
    uint32_t free[kRoom];    // columns without a queen
    uint32_t open[kRoom];    // squares of this row that are still to try
    uint32_t rising[kRoom];  // squares of this row that diagonals attack
    uint32_t falling[kRoom];
    uint32_t knights[kRoom];  // squares of the next row that the queen of the row before attacks
    size_t size;

    HWY_INLINE size_t pack(size_t at, hn::Mask<hn::ScalableTag<uint32_t>> chosen, Lanes new_free, Lanes new_open,
                           Lanes new_rising, Lanes new_falling, Lanes new_knights) {
      const Packer<uint32_t> packer(chosen);
      packer.store(new_free, free + at);
      packer.store(new_open, open + at);
      packer.store(new_rising, rising + at);
      packer.store(new_falling, falling + at);
      if constexpr (!kTorus) packer.store(new_knights, knights + at);
      return packer.count();
    }
  };

  void serve(uint32_t row, size_t least) {
    while (piles_[row].size >= least) {
      if (++passes_ % 1024 == 0) poll(job_);
      pass(row);
      if (row + 2 < n_) {
        serve(row + 1, kBatch);
      } else {
        found_ += std::exchange(piles_[row + 1].size, 0);  // the last row has one free column
      }
    }
  }

  void pass(uint32_t row) {
    Pile &pile = piles_[row], &next = piles_[row + 1];
    const int last_column = static_cast<int>(n_) - 1;
    const auto zero = hn::Zero(kTag), board = hn::Set(kTag, UINT32_MAX >> (32 - n_));
    const auto next_row = hn::Set(kTag, static_cast<uint32_t>(allowed_[row + 1]));
    const auto row_after = hn::Set(kTag, static_cast<uint32_t>(allowed_[std::min(row + 2, n_ - 1)]));
    const auto leaping = job_->rules == NQ_RULES_SUPER ? board : zero;
    const auto past_the_end = hn::Set(kTag, row + 2 == n_ ? 1 : 0);

    // One row down, a diagonal moves one column aside. On a torus it comes back at the other edge.
    const auto rise = [&](Lanes squares) HWY_ATTR {
      if constexpr (!kTorus) return hn::ShiftRight<1>(squares);
      return (hn::ShiftRight<1>(squares) | hn::ShiftLeftSame(squares, last_column)) & board;
    };
    const auto fall = [&](Lanes squares) HWY_ATTR {
      if constexpr (!kTorus) return hn::ShiftLeft<1>(squares);
      return (hn::ShiftLeft<1>(squares) | hn::ShiftRightSame(squares, last_column)) & board;
    };

    const size_t end = pile.size, begin = end - std::min(end, kBatch);
    size_t kept = begin, placed = next.size;
    hn::StoreU(zero, kTag, pile.open + end);  // lanes past the end have nothing to try
    for (size_t at = begin; at < end; at += kLanes<uint32_t>) {
      const auto free = hn::LoadU(kTag, pile.free + at), open = hn::LoadU(kTag, pile.open + at);
      const auto rising = hn::LoadU(kTag, pile.rising + at), falling = hn::LoadU(kTag, pile.falling + at);
      const auto knights = !kTorus ? hn::LoadU(kTag, pile.knights + at) : zero;
      const auto queen = open & (zero - open);
      kept += pile.pack(kept, hn::Not(open == queen), free, open ^ queen, rising, falling, knights);

      const auto new_free = free ^ queen, new_rising = rise(rising | queen), new_falling = fall(falling | queen);
      auto leaps_next = zero, leaps_after = zero;
      if constexpr (!kTorus) {
        const auto knight = queen & leaping;
        leaps_next = knights | hn::ShiftLeft<2>(knight) | hn::ShiftRight<2>(knight);
        leaps_after = hn::ShiftLeft<1>(knight) | hn::ShiftRight<1>(knight);
      }
      const auto open_next = hn::AndNot(new_rising | new_falling | leaps_next, new_free & next_row);
      const auto open_after = hn::AndNot(rise(new_rising) | fall(new_falling) | leaps_after, new_free & row_after);
      const auto dead_end = hn::Min(hn::Min(open, open_next), open_after | past_the_end) == zero;
      placed += next.pack(placed, hn::Not(dead_end), new_free, open_next, new_rising, new_falling, leaps_after);
    }
    pile.size = kept;
    next.size = placed;
  }

  const uint32_t n_;
  std::vector<Pile> piles_;
  const nq_job* job_ = nullptr;
  const uint64_t* allowed_ = nullptr;
  uint64_t found_ = 0;
  uint32_t passes_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
