// The reverse of selection.cpp. The boards are sorted, and dealt out to the columns of the first open row. Counting
// each column's solutions gives the rank at which the next column starts:
//
//   column    0      1         2           3
//   ranks   |---|--------|-----------|-----------|
//   boards         x            x x
//
// Where many boards share a subtree, one listing meets them all sooner than further counts would part them.
#include "search/counting/ranks.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "search/checking/checking.hpp"
#include "search/checking/quick_check.hpp"
#include "search/counting/counting.hpp"
#include "search/listing/listing.hpp"
#include "search/running/choice.hpp"

namespace nq {
namespace {

// Nanoseconds for the many tiny counts that lead down to one board, which cost more to set up than to do.
constexpr double kCostOfOneDescent = 2e5;

// Without forecasts, a listing is taken to cost as much as the counts for this many boards.
constexpr size_t kBoardsWorthAListing = 16;

struct BoardToRank {
  uint64_t first_columns;  // as many as fit, packed, so that most comparisons take one step
  size_t index;
};

void require_solutions(Call& call, const Problem& problem, Columns boards) {
  const Poll poll = call.poll_function();
  Poller poller(poll);
  std::optional<QuickCheck> quick;
  if (problem.n <= QuickCheck::kLargestN) quick.emplace(problem);
  for (size_t at = 0; at < boards.size(); at += problem.n) {
    poller.step();
    if (quick ? quick->passes(&boards[at]) : solves(call, problem, boards.subspan(at, problem.n))) continue;
    throw Failure(NQ_INVALID, "board {} is not a solution", at / problem.n + 1);
  }
}

class Ranking {
 public:
  Ranking(Call& call, uint32_t n, Columns boards, std::span<nq_u128> ranks)
      : call_(call), n_(n), boards_(boards), ranks_(ranks) {}

  void rank_all(const Board& whole) {
    const std::vector<BoardToRank> sorted = sorted_boards();
    size_t ranked = 0;
    for (pending_.push_back({whole, 0, sorted}); !pending_.empty();) {
      const Subtree subtree = std::move(pending_.back());
      pending_.pop_back();
      // The counts and listings below are no measure of the whole, so their stage has no length.
      const double done = static_cast<double>(ranked) / static_cast<double>(sorted.size());
      call_.begin_stage(done, done);
      call_.set_progress(0);
      call_.poll();
      if (const auto row = subtree.board.first_open_row(); !row) {
        for (const BoardToRank board : subtree.boards) ranks_[board.index] = to_c(subtree.first_rank);
      } else if (const SolverPtr lister = lister_that_pays(subtree, *row)) {
        list(subtree, lister);
      } else {
        deal(subtree, *row);
        continue;
      }
      ranked += subtree.boards.size();
    }
  }

 private:
  struct Subtree {
    Board board;
    Count first_rank;
    std::span<const BoardToRank> boards;  // sorted, and not empty
  };

  Columns columns_of(BoardToRank board) const { return boards_.subspan(board.index * n_, n_); }

  std::vector<BoardToRank> sorted_boards() const {
    const Poll poll = call_.poll_function();
    Poller poller(poll);
    const auto bits = static_cast<uint32_t>(std::bit_width(n_));
    std::vector<BoardToRank> sorted;
    sorted.reserve(ranks_.size());
    for (size_t index = 0; index < ranks_.size(); ++index) {
      poller.step();
      uint64_t packed = 0;
      for (const uint32_t column : boards_.subspan(index * n_, std::min(n_, 64 / bits)))
        packed = packed << bits | column;
      sorted.push_back({packed, index});
    }
    const auto less = [&](BoardToRank a, BoardToRank b) {
      poller.step();
      if (a.first_columns != b.first_columns) return a.first_columns < b.first_columns;
      return std::ranges::lexicographical_compare(columns_of(a), columns_of(b));
    };
    if (!std::is_sorted(sorted.begin(), sorted.end(), less)) std::sort(sorted.begin(), sorted.end(), less);
    return sorted;
  }

  // Null if it is better to count, or no solver of the call can list.
  SolverPtr lister_that_pays(const Subtree& subtree, uint32_t row) const {
    const std::optional<Candidate> lister = best_solver(call_, subtree.board, NQ_CAN_LIST);
    if (!lister) return nullptr;
    const Board child = subtree.board.with_queen({row, columns_of(subtree.boards.front())[row]});
    const std::optional<double> child_cost = chosen_solver(call_, child, NQ_CAN_COUNT).cost;
    if (!lister->cost || !child_cost || std::isinf(*child_cost)) {
      return subtree.boards.size() >= kBoardsWorthAListing ? lister->solver : nullptr;
    }

    // Each row is counted nearly in full until the boards have parted, and a row parts them about eight ways.
    const auto boards = static_cast<double>(subtree.boards.size());
    const double one_row = *child_cost * static_cast<double>(subtree.board.open_columns(row).size());
    const double counting = one_row * (1 + std::log2(boards) / 3) + boards * kCostOfOneDescent;
    return *lister->cost < counting ? lister->solver : nullptr;
  }

  void list(const Subtree& subtree, const SolverPtr& lister) {
    std::span<const BoardToRank> left = subtree.boards;
    Count rank = subtree.first_rank;
    Listing({subtree.board, lister, {}, false}).each(call_, [&](Columns batch) {
      for (size_t at = 0; at < batch.size() && !left.empty(); at += n_, ++rank) {
        for (; !left.empty() && std::ranges::equal(batch.subspan(at, n_), columns_of(left.front()));
             left = left.subspan(1)) {
          ranks_[left.front().index] = to_c(rank);
        }
      }
      return !left.empty();
    });
    if (!left.empty())
      throw Failure(NQ_ERROR_PLUGIN, "solver \"{}\" did not list every solution in order", lister->name);
  }

  void deal(const Subtree& subtree, uint32_t row) {
    const std::vector<uint32_t> columns = subtree.board.open_columns(row);
    const bool symmetric = subtree.board.is_mirror_symmetric();
    std::vector<Count> sizes;
    std::span<const BoardToRank> left = subtree.boards;
    Count rank = subtree.first_rank;
    for (const uint32_t column : columns) {
      const Board child = subtree.board.with_queen({row, column});
      const auto is_here = [&](BoardToRank board) { return columns_of(board)[row] == column; };
      const auto here = static_cast<size_t>(std::partition_point(left.begin(), left.end(), is_here) - left.begin());
      if (here > 0) pending_.push_back({child, rank, left.first(here)});
      left = left.subspan(here);
      if (left.empty()) return;
      const size_t image = columns.size() - 1 - sizes.size();  // a symmetric row's right half mirrors its left
      const Count size = symmetric && image < sizes.size() ? sizes[image] : count(call_, child);
      sizes.push_back(size);
      rank = checked_sum(rank, size);
    }
  }

  Call& call_;
  const uint32_t n_;
  const Columns boards_;
  const std::span<nq_u128> ranks_;
  std::vector<Subtree> pending_;  // not recursion, since a board may have a million open rows
};

}  // namespace

void write_ranks(Call& call, const Problem& problem, Columns boards, std::span<nq_u128> ranks) {
  require_solutions(call, problem, boards);
  const Board board = call.board_of(problem);
  call.choose(board, NQ_CAN_COUNT);  // a solver that cannot count is an error on any board
  if (!ranks.empty()) Ranking(call, problem.n, boards, ranks).rank_all(board);
}

}  // namespace nq
