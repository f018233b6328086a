#include "search/listing/splitter.hpp"

#include <algorithm>
#include <numeric>

namespace nq {
namespace {

// About 13 open rows: a millisecond of search, and output that fits a worker's queue.
constexpr double kPieceBreadth = 0x1p45;

// A shard is an equal run of this many prefixes or more. Users join shards, so it never changes.
constexpr size_t kShardPrefixes = 4096;

}  // namespace

Splitter::Splitter(Call& call, const Board& board, Columns after, unsigned max_depth)
    : call_(call),
      after_(after.begin(), after.end()),
      max_depth_(board.has_masks() ? max_depth : 0),
      roots_(board, call.settings().shards > 1 ? kShardPrefixes : 1, false) {
  const size_t shards = std::max(call.settings().shards, 1U);
  next_root_ = roots_.size() * call.settings().shard / shards;
  end_root_ = roots_.size() * (call.settings().shard + size_t{1}) / shards;
  if (end_root_ > next_root_) root_share_ = 1.0 / static_cast<double>(end_root_ - next_root_);
  if (!after.empty()) next_root_ = std::clamp(roots_.count_before(after), next_root_, end_root_);
}

// What follows a solution agrees with it above some row, and lies to its right in that row. That row
// is an open one, or the first in which the board rules `after_` out.
void Splitter::start_after(Board root) {
  const auto agrees_through = [&](uint32_t row) {
    return !root.with_first_rows(Columns(after_).first(row + 1), call_.poll_function()).impossible();
  };
  uint32_t deepest = root.n() - 1;
  for (uint32_t low = agrees_through(deepest) ? deepest : 0; low < deepest;) {
    const uint32_t middle = std::midpoint(low, deepest);
    agrees_through(middle) ? low = middle + 1 : deepest = middle;
  }
  parting_rows_ = root.open_rows();
  std::erase_if(parting_rows_, [deepest](uint32_t row) { return row >= deepest; });
  parting_rows_.push_back(deepest);
  root_ = std::move(root);
}

ListingPiece Splitter::next_part_after() {
  call_.poll();
  const uint32_t row = parting_rows_.back();
  parting_rows_.pop_back();
  const Board agreeing = root_->with_first_rows(Columns(after_).first(row), call_.poll_function());
  return {agreeing.right_of({row, after_[row]}), parting_rows_.empty() ? root_share_ : 0};
}

std::optional<ListingPiece> Splitter::next() {
  for (;;) {
    if (stack_.empty() && !parting_rows_.empty()) stack_.push_back(next_part_after());
    if (stack_.empty()) {
      if (next_root_ == end_root_) return std::nullopt;
      Board root = roots_.board(next_root_++);
      if (after_.empty()) {
        stack_.push_back({std::move(root), root_share_});
      } else {
        start_after(std::move(root));
      }
      continue;
    }
    ListingPiece piece = std::move(stack_.back());
    stack_.pop_back();
    if (piece.board.impossible()) continue;
    if (piece.depth >= max_depth_ || piece.board.breadth() <= kPieceBreadth) return piece;

    call_.poll();
    const uint32_t row = *piece.board.first_open_row();
    const std::vector<uint32_t> columns = piece.board.open_columns(row);
    for (auto column = columns.rbegin(); column != columns.rend(); ++column) {
      stack_.push_back(
          {piece.board.with_queen({row, *column}), piece.share / static_cast<double>(columns.size()), piece.depth + 1});
    }
  }
}

}  // namespace nq
