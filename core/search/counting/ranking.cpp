#include "search/counting/ranking.hpp"

#include <algorithm>

#include "search/counting/counting.hpp"
#include "search/counting/selection.hpp"

namespace nq {
namespace {

// One descent serves this many draws. Their ranks take 32 MB.
constexpr size_t kDrawsAtOnce = 1 << 20;

// The solutions whose queen in the square's row is to the left of it.
Count solutions_left_of(Call& call, const Board& board, Square square) {
  const bool symmetric = board.is_mirror_symmetric();
  Count total = 0;
  for (const uint32_t column : board.open_columns(square.row)) {
    if (column >= square.column) break;
    // A row's right half mirrors its left on a symmetric board.
    const uint32_t image = board.n() - 1 - column;
    if (symmetric && image < column) continue;
    const Count size = count(call, board.with_queen({square.row, column}));
    total = checked_sum(total, size);
    if (symmetric && column < image && image < square.column) total = checked_sum(total, size);
  }
  return total;
}

}  // namespace

// Climbs from the first solution and counts ever larger subtrees, so the cost follows the rank,
// not the total: a short jump works on a board that is far too large to count.
std::optional<Solution> solution_at(Call& call, const Board& board, Columns first, bool is_very_first, Count rank) {
  if (first.empty()) return std::nullopt;
  Count before = 0;  // solutions of the subtree that come before the first
  for (std::vector<uint32_t> rows = board.open_rows(); !rows.empty(); rows.pop_back()) {
    const uint32_t row = rows.back();
    const Board subtree = board.with_first_rows(first.first(row), call.poll_function());
    if (!is_very_first) before = checked_sum(before, solutions_left_of(call, subtree, {row, first[row]}));
    const Count size = count(call, subtree);
    if (rank >= size - before) continue;
    Solution solution(board.n());
    Pick pick{before + rank, solution.data()};
    select_ranks(call, subtree, size, {&pick, 1});
    return solution;
  }
  return std::nullopt;
}

bool sample(Call& call, const Board& board, std::span<uint32_t> draws) {
  call.choose(board, NQ_CAN_COUNT);  // a solver that cannot count is an error on any board
  call.begin_stage(0, 0);
  const Count total = count(call, board);
  if (total == 0) return false;
  std::mt19937_64 random(call.settings().seed);
  const Poll poll = call.poll_function();
  Poller poller(poll);
  std::vector<Pick> picks;
  picks.reserve(std::min(kDrawsAtOnce, draws.size() / board.n()));
  for (size_t at = 0; at < draws.size(); picks.clear()) {
    const double done = static_cast<double>(at) / static_cast<double>(draws.size());
    for (; at < draws.size() && picks.size() < kDrawsAtOnce; at += board.n()) {
      poller.step();
      picks.push_back({random_below(random, total), &draws[at]});
    }
    call.begin_stage(done, static_cast<double>(at) / static_cast<double>(draws.size()));
    select_ranks(call, board, total, picks);
  }
  return true;
}

}  // namespace nq
