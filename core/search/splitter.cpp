#include "search/splitter.hpp"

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
}

// What follows a solution agrees with it above some row, and lies to its right in that row.
void Splitter::push_parts_after(const Board& board, double share) {
  Board agreeing = board;
  for (uint32_t row = 0; row < after_.size() && !agreeing.impossible(); ++row) {
    call_.attend();
    const Square queen{row, after_[row]};
    Board later = agreeing.right_of(queen);
    if (!later.impossible()) stack_.push_back({std::move(later), std::exchange(share, 0)});
    agreeing = agreeing.with_queen(queen);
  }
}

std::optional<Piece> Splitter::next() {
  for (;;) {
    if (stack_.empty()) {
      if (next_root_ == end_root_) return std::nullopt;
      Board root = roots_.board(next_root_++);
      if (after_.empty()) {
        stack_.push_back({std::move(root), root_share_});
      } else {
        push_parts_after(root, root_share_);
      }
      continue;
    }
    Piece piece = std::move(stack_.back());
    stack_.pop_back();
    if (piece.board.impossible()) continue;
    if (piece.depth >= max_depth_ || piece.board.breadth() <= kPieceBreadth) return piece;

    call_.attend();
    const uint32_t row = *piece.board.first_open_row();
    const std::vector<uint32_t> columns = piece.board.open_columns(row);
    for (auto column = columns.rbegin(); column != columns.rend(); ++column) {
      stack_.push_back(
          {piece.board.with_queen({row, *column}), piece.share / static_cast<double>(columns.size()), piece.depth + 1});
    }
  }
}

}  // namespace nq
