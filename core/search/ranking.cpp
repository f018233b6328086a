#include "search/ranking.hpp"

#include <algorithm>
#include <map>

#include "search/counting.hpp"

namespace nq {
namespace {

// The tree of partial solutions, rows from the top, with the size of each subtree that was asked for.
class CountedTree {
 public:
  CountedTree(Call& call, const Rules& rules) : call_(call), mirrors_(rules.keep(kMirror)) {}

  Count size_of(const Board& board) {
    if (board.impossible()) return 0;
    if (!board.has_masks()) return count(call_, board);
    // The bound keeps a long run of draws from filling the memory.
    if (sizes_.size() > 100000) sizes_.clear();
    const auto key = mirrors_ ? std::min(board.masks(), board.mirrored().masks()) : board.masks();
    const auto known = sizes_.find(key);
    return known != sizes_.end() ? known->second : sizes_[key] = count(call_, board);
  }

  /// The solutions whose queen in the square's row is to the left of it.
  Count size_left_of(const Board& board, Square square) {
    Count size = 0;
    for (const uint32_t column : board.open_columns(square.row)) {
      if (column < square.column) size = checked_sum(size, size_of(board.with_queen({square.row, column})));
    }
    return size;
  }

  /// The solution of this rank among the `total` of the board. Each row is walked from its nearer end.
  Solution descend(Board board, Count total, Count rank) {
    Solution solution;
    for (uint32_t row = 0; row < board.n(); ++row) {
      std::vector<uint32_t> columns = board.open_columns(row);
      const bool backwards = rank >= total / 2;
      if (backwards) std::reverse(columns.begin(), columns.end());
      Count left = backwards ? total - 1 - rank : rank;
      for (const uint32_t column : columns) {
        Board child = board.with_queen({row, column});
        const Count size = column == columns.back() ? total : size_of(child);
        if (left < size) {
          solution.push_back(column);
          board = std::move(child);
          total = size;
          break;
        }
        left -= size;
        total -= size;
      }
      if (solution.size() == row) throw Failure(NQ_ERROR_PLUGIN, "the solver's counts contradict each other");
      rank = backwards ? total - 1 - left : left;
    }
    return solution;
  }

 private:
  Call& call_;
  bool mirrors_;  // a board and its mirror image are of one size
  std::map<std::vector<uint64_t>, Count> sizes_;
};

Board with_queens(Board board, Columns first_rows) {
  for (uint32_t row = 0; row < first_rows.size(); ++row) board = board.with_queen({row, first_rows[row]});
  return board;
}

}  // namespace

Count solutions_before(Call& call, const Board& board, Columns columns) {
  CountedTree tree(call, board.rules());
  call.choose(board, NQ_CAN_COUNT);  // a solver that cannot count is an error on any board
  Count before = 0;
  Board agreeing = board;
  for (uint32_t row = 0; row < board.n() && !agreeing.impossible(); ++row) {
    call.begin_stage(0, 0);
    before = checked_sum(before, tree.size_left_of(agreeing, {row, columns[row]}));
    agreeing = agreeing.with_queen({row, columns[row]});
  }
  call.begin_stage(0, 1);
  return before;
}

// Climbs from the first solution and counts ever larger subtrees, so the cost follows the rank,
// not the total: a short jump works on a board that is far too large to count.
std::optional<Solution> solution_at(Call& call, const Board& board, Columns first, bool is_very_first, Count rank) {
  CountedTree tree(call, board.rules());
  std::optional<Solution> result;
  Count before = 0;  // solutions of the subtree that come before the first
  for (auto depth = static_cast<uint32_t>(first.size()); depth > 0 && !result;) {
    const Board subtree = with_queens(board, first.first(--depth));
    if (!is_very_first) before = checked_sum(before, tree.size_left_of(subtree, {depth, first[depth]}));
    const Count size = tree.size_of(subtree);
    if (rank < size - before) result = tree.descend(subtree, size, before + rank);
  }
  return result;
}

bool sample(Call& call, const Board& board, std::span<uint32_t> draws) {
  CountedTree tree(call, board.rules());
  call.choose(board, NQ_CAN_COUNT);  // as in solutions_before
  call.begin_stage(0, 0);
  const Count total = tree.size_of(board);
  if (total == 0) return false;
  std::mt19937_64 random(call.settings().seed);
  for (size_t at = 0; at < draws.size(); at += board.n()) {
    const double done = static_cast<double>(at) / static_cast<double>(draws.size());
    call.begin_stage(done, done);
    call.set_progress(0);
    call.attend();
    std::ranges::copy(tree.descend(board, total, random_below(random, total)), &draws[at]);
  }
  return true;
}

}  // namespace nq
