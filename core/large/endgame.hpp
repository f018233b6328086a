// Counts the ways to fill the last few rows of a partial board, exactly.
//
// Most partial boards die there, and a search that takes forced queens first finds that out far sooner than one that
// goes row by row. The rows and columns that are left make a small board of their own, whatever n is.
#pragma once

#include "large/guide.hpp"
#include "large/small_board.hpp"

namespace nq::large {

class Endgame {
 public:
  explicit Endgame(const Guide& guide);

  uint64_t count(const uint64_t* record);

  /// Fills in the last rows of `columns` with one of the completions, by its number.
  void complete(const uint64_t* record, uint64_t number, std::span<uint32_t> columns);

 private:
  bool find_open_squares(const uint64_t* record);
  SmallBoard load();
  SmallBoard leaps_from(Square queen) const;
  SmallBoard with_queen(SmallBoard open, uint32_t square) const { return open & ~attacks_[square]; }
  bool place_forced(SmallBoard& open, SmallBoard& placed) const;
  bool search(SmallBoard open, SmallBoard placed);
  Square on_whole_board(uint32_t square) const {
    return {guide_.last_rows[SmallBoard::row_of(square)], columns_[SmallBoard::column_of(square)]};
  }

  const Guide& guide_;
  const Layout& layout_;
  const uint32_t size_;
  SmallBoard first_column_;                  // of the rows that are in use
  std::vector<SmallBoard> squares_of_line_;  // by a line's bit in a record; all empty between two boards

  std::array<std::array<uint64_t, SmallBoard::kSize>, (NQ_MAX_APPROX_N + 63) / 64> open_words_{};  // by word and row
  std::array<uint32_t, SmallBoard::kSize> columns_{};
  std::array<SmallBoard, 128> attacks_{};  // by square

  uint64_t found_ = 0, wanted_ = 0;
  SmallBoard solution_;
};

}  // namespace nq::large
