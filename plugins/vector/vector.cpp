// The bitmask search spends its time on mispredicted branches in the last rows. Here those rows are
// searched breadth first instead: each vector lane holds one partial placement, every lane takes one
// step at once, and the survivors are packed together, so there is nothing to predict. That scrambles
// the order, but solutions are rare next to placements, and cheap to sort.
#include <algorithm>

#include "common/buffer.hpp"
#include "common/forecast.hpp"
#include "common/host.hpp"
#include "common/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vector/vector.cpp"
#include <hwy/foreach_target.h>

#include "vector/solutions-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

// Word is twice as wide as the board needs: see Frontier.
template <class Word>
class Search final : public Memo {
 public:
  explicit Search(const nq_job* job) : n_(job->n) {}

  uint64_t run(const nq_job* job, bool listing) {
    job_ = job;
    listing_ = listing;
    found_ = 0;
    descend(0, ~uint64_t{0} >> (64 - n_), 0, 0);
    return found_;
  }

 private:
  using Placements = Frontier<Word>;

  void descend(uint32_t row, uint64_t free, uint64_t rising, uint64_t falling) {
    if (n_ > kLastRows && n_ - row <= kPathRows + kLastRows) return finish(row, free, rising, falling);
    if (row == n_) {
      ++found_;
      if (listing_) emit(job_, top_);
      return;
    }
    if (++steps_ % 4 == 0) poll(job_);
    for (uint64_t open = job_->allowed[row] & free & ~(rising | falling); open != 0; open &= open - 1) {
      const uint64_t queen = open & -open;
      top_[row] = std::countr_zero(queen);
      descend(row + 1, free ^ queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
  }

  void finish(uint32_t first_row, uint64_t free, uint64_t rising, uint64_t falling) {
    Placements *from = &frontiers_[0], *to = &frontiers_[1];
    const uint64_t open = job_->allowed[first_row] & free & ~(rising | falling);
    from->start(open, free, rising, falling);
    for (uint32_t row = first_row; row <= n_ - kLastRows && from->size() > 0; ++row, std::swap(from, to)) {
      from->place_next_queen(job_->allowed + row, n_ - row, *to);
    }
    if (from->size() == 0) return;
    if (listing_) return list(*from, {top_, first_row, free, open});
    for (size_t i = 0; i < from->size(); ++i) found_ += std::popcount(from->open_squares(i));
  }

  void list(const Placements& placements, const Top& top) {
    const size_t count = solutions_.make(placements, top, n_);
    emit(job_, solutions_.columns(), count);
  }

  const nq_job* job_ = nullptr;
  const uint32_t n_;
  bool listing_ = false;
  uint32_t top_[Placements::kColumns] = {};  // the columns of the rows that are searched depth first
  Placements frontiers_[2];
  Solutions<Word> solutions_;
  uint64_t found_ = 0;
  uint32_t steps_ = 0;
};

// The next job gets the same search, whose arrays have grown to size.
Count search(const nq_job* job, bool listing) {
  return job->n <= 16 ? run_kept<Search<uint32_t>>(job, listing) : run_kept<Search<uint64_t>>(job, listing);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nq {

constexpr nq_solver kSolver = [] {
  nq_solver solver = solver_named("vector", "breadth first in vector lanes", 32);
  solver.each = [](const nq_job* job) { return until_stopped([job] { NQ_KERNEL(job, search)(job, true); }); };
  solver.count = [](const nq_job* job, nq_u128* total) {
    return until_stopped([=] { *total = to_c(NQ_KERNEL(job, search)(job, false)); });
  };
  solver.forget = forget_memo;
  solver.cost = [](const nq_job* job, uint32_t task) {
    constexpr double kPlainNode = 8, kFillingLanes = 300;
    const double node_in_lane = (job->n <= 16 ? 0.5 : 1) * (task == NQ_CAN_LIST ? 1.2 : 1);
    return 2e3 + cost_in_row_order(job, [=](uint32_t below) {
             return below > 11 ? kPlainNode : below == 11 ? kFillingLanes : node_in_lane;
           });
  };
  return solver;
}();

}  // namespace nq

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &nq::kSolver : nullptr; }
#endif
