// The solutions with the first open row's queen in one column are a range of ranks, as long as the count of
// that narrower board. So counting a row's columns deals the sorted picks out to them:
//
//   column    0      1         2           3        ...
//   ranks   |---|--------|-----------|-----------|-
//   picks          x            x x
//
// A row is counted from the end that is nearer to a pick, and only until all are dealt. Where picks
// lie close together, one listing passes them sooner than further counts would part them.
#include "search/counting/selection.hpp"

#include <algorithm>
#include <cmath>

#include "search/counting/counting.hpp"
#include "search/listing/listing.hpp"
#include "search/running/choice.hpp"

namespace nq {
namespace {

// Counting gains on listing as a board grows, so the break-even point grows with the square of the picks.
// Measured, it is near 15 picks at n = 16, and near 100 on a torus of 17, whose lister is far slower.
bool listing_pays(const Rules& rules, Count solutions, size_t picks) {
  return solutions <= Count{rules.classic() ? 50000U : 20U} * picks * (picks - 1);
}

[[noreturn]] void refuse_counts() { throw Failure(NQ_ERROR_PLUGIN, "the solver's counts contradict each other"); }

/// The ranks from `begin` to before `end`, and the sorted picks among them.
struct RankRange {
  Count begin, end;
  std::span<Pick> picks;

  Count size() const { return end - begin; }
  bool is_nearer_to_end() const { return end - 1 - picks.back().rank < picks.front().rank - begin; }

  /// Takes this many ranks off one end.
  RankRange cut(Count ranks, bool from_end) {
    if (ranks > size()) refuse_counts();
    const Count border = from_end ? end - ranks : begin + ranks;
    const size_t before = std::ranges::lower_bound(picks, border, {}, &Pick::rank) - picks.begin();
    const RankRange left{begin, border, picks.first(before)}, right{border, end, picks.subspan(before)};
    *this = from_end ? left : right;
    return from_end ? right : left;
  }
};

class Selection {
 public:
  Selection(Call& call, size_t picks) : call_(call), stage_(call.stage()), picks_(static_cast<double>(picks)) {}

  void select(const Board& board, RankRange range) {
    for (pending_.push_back({board, range}); !pending_.empty();) {
      const Subtree subtree = std::move(pending_.back());
      pending_.pop_back();
      // The counts and listings below are no measure of the whole, so their stage has no length.
      const double done = std::lerp(stage_.first, stage_.second, static_cast<double>(answered_) / picks_);
      call_.begin_stage(done, done);
      call_.set_progress(0);
      call_.poll();
      if (const auto row = subtree.board.first_open_row(); !row) {
        if (subtree.range.size() != 1) refuse_counts();
        answer(subtree.range.picks, subtree.board.settled_columns());
      } else if (!list(subtree.board, subtree.range)) {
        deal(subtree.board, *row, subtree.range);
      }
    }
    call_.begin_stage(stage_.first, stage_.second);
  }

 private:
  struct Subtree {
    Board board;
    RankRange range;
  };

  void answer(std::span<const Pick> picks, Columns solution) {
    const uint32_t last = static_cast<uint32_t>(solution.size()) - 1;
    for (const Pick& pick : picks) {
      for (uint32_t row = 0; row <= last; ++row)
        pick.columns[row] = pick.mirrored ? last - solution[row] : solution[row];
      if (++answered_ % 64 == 0) call_.poll();
    }
  }

  // Returns false if it is better to count, or no solver of the call can list.
  bool list(const Board& board, RankRange range) {
    if (!listing_pays(board.rules(), range.size(), range.picks.size())) return false;
    const std::optional<Candidate> lister = best_solver(call_, board, NQ_CAN_LIST);
    if (!lister) return false;
    const size_t n = board.n();
    Listing({board, lister->solver, {}, true}).each(call_, [&](Columns batch) {
      for (RankRange listed = range.cut(batch.size() / n, false); !listed.picks.empty();) {
        const Count rank = listed.picks.front().rank;
        const Columns solution = batch.last(static_cast<size_t>(listed.end - rank) * n).first(n);
        answer(listed.cut(rank + 1 - listed.begin, false).picks, solution);
      }
      return !range.picks.empty();
    });
    if (!range.picks.empty()) refuse_counts();
    return true;
  }

  void deal(const Board& board, uint32_t row, RankRange range) {
    const std::vector<uint32_t> open = board.open_columns(row);
    std::span<const uint32_t> columns(open);
    const auto deal_to = [&](const Board& child, RankRange part) {
      if (!part.picks.empty()) pending_.push_back({child, part});
    };

    // The two sides of a symmetric board are of one size, so picks on the left can be reached from the middle.
    const Count furthest = range.picks.back().rank - range.begin;
    if (furthest >= range.size() / 4 && furthest < range.size() / 2 && board.is_mirror_symmetric()) {
      const Board middle = board.with_queen({row, board.n() / 2});
      const Count in_middle = columns.size() % 2 == 1 ? count(call_, middle) : 0;
      range.cut((range.size() - in_middle) / 2, true);
      deal_to(middle, range.cut(in_middle, true));
      columns = columns.first(columns.size() / 2);
    }

    while (!range.picks.empty()) {
      if (columns.empty()) refuse_counts();
      const bool from_end = range.is_nearer_to_end();
      const Board child = board.with_queen({row, from_end ? columns.back() : columns.front()});
      columns = columns.subspan(from_end ? 0 : 1, columns.size() - 1);
      deal_to(child, range.cut(columns.empty() ? range.size() : count(call_, child), from_end));
    }
  }

  Call& call_;
  const std::pair<double, double> stage_;
  const double picks_;
  size_t answered_ = 0;
  std::vector<Subtree> pending_;  // not recursion, since a board may have a million open rows
};

}  // namespace

void select_ranks(Call& call, const Board& board, Count total, std::span<Pick> picks) {
  const Poll poll = call.poll_function();
  Poller poller(poll);
  // Mirroring reverses the order, so the first half of a symmetric board has all the answers.
  if (board.is_mirror_symmetric()) {
    for (Pick& pick : picks) {
      pick.mirrored = total - 1 - pick.rank < pick.rank;
      if (pick.mirrored) pick.rank = total - 1 - pick.rank;
    }
  }
  std::sort(picks.begin(), picks.end(), [&poller](const Pick& a, const Pick& b) {
    poller.step();
    return a.rank < b.rank;
  });
  Selection(call, picks.size()).select(board, {0, total, picks});
}

}  // namespace nq
