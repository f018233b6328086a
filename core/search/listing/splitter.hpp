// Cuts a listing into pieces, lazily and in order, so that memory stays small at any n.
#pragma once

#include <optional>
#include <vector>

#include "search/counting/prefixes.hpp"
#include "search/running/call.hpp"

namespace nq {

struct ListingPiece {
  Board board;
  double share = 0;    // of the whole listing, guessed; for progress
  unsigned depth = 0;  // rows that the splitter has fixed
};

class Splitter {
 public:
  /// The pieces of the call's shard of `board` that come after `after`, which may be empty.
  /// No piece has more than `max_depth` rows fixed for the sake of its size.
  Splitter(Call& call, const Board& board, Columns after, unsigned max_depth);

  std::optional<ListingPiece> next();

 private:
  void start_after(Board root);
  ListingPiece next_part_after();

  Call& call_;
  Solution after_;
  unsigned max_depth_;
  Prefixes roots_;
  size_t next_root_ = 0, end_root_ = 0;
  double root_share_ = 1;
  std::optional<Board> root_;           // the one that is being listed from `after_` on
  std::vector<uint32_t> parting_rows_;  // where its solutions may part from `after_`; the last is next
  std::vector<ListingPiece> stack_;     // the last is next
};

}  // namespace nq
