// Boards of one size, which need not be solutions. A text may hold millions, so a board with one queen
// a row is kept as its columns, in a byte each where they fit.
#pragma once

#include <span>
#include <vector>

#include "base/problem.hpp"

namespace nq {

class BoardList {
 public:
  uint32_t n = 0;

  size_t size() const { return boards_.size(); }
  uint32_t line(size_t board) const { return boards_[board].line; }

  /// Each in row order, with no square twice. The blocked squares include those of the board's puzzle.
  Squares queens(size_t board) const;
  std::span<const Square> blocked(size_t board) const;

  /// The puzzle that a text states beside this board, whose queens it must hold; or null.
  const Problem* puzzle(size_t board) const;

  /// The solution that is stored with a puzzle; empty if there is none.
  Squares solution(size_t board) const;

  /// The board as a problem: its queens and blocked squares, under its puzzle's rules and regions.
  Problem problem(size_t board) const;

  /// Whether it has one queen in each row.
  bool is_whole(size_t board) const { return boards_[board].columns != kNone; }

  /// Whether it has nothing else.
  bool is_plain(size_t board) const { return boards_[board].extras == kNone; }

  /// Of whole boards.
  uint32_t column(size_t board, uint32_t row) const {
    const size_t at = size_t{boards_[board].columns} * n + row;
    return is_narrow() ? narrow_[at] : wide_[at];
  }
  const uint8_t* narrow_columns(size_t board) const { return narrow_.data() + size_t{boards_[board].columns} * n; }
  int compare(size_t first, size_t second) const;

  void add_queen(Square square) { next_.queens.push_back(square); }
  void add_blocked(Square square) { next_.blocked.push_back(square); }
  void set_puzzle(std::shared_ptr<const Problem> puzzle) { next_.puzzle = std::move(puzzle); }
  void set_solution(Squares queens) { next_.solution = std::move(queens); }

  /// Adds all that a board of another list has.
  void add_from(const BoardList& other, size_t board);

  /// Makes a board of what was added since the last one.
  void end_board(uint64_t line, const Poll& poll = {});

  /// Makes a board of n columns that count from `base`. If one is off the board, it does nothing and returns false.
  bool add_columns(std::span<const int32_t> columns, uint32_t base, uint32_t line, const Poll& poll);

  void reserve(size_t whole_boards);

 private:
  static constexpr uint32_t kNone = UINT32_MAX;

  struct Entry {
    uint32_t line;
    uint32_t columns, extras;  // its place among those that have any, or kNone
  };

  struct Extras {
    Squares queens;  // unless the board is whole
    Squares blocked;
    std::shared_ptr<const Problem> puzzle;
    Squares solution;
  };

  bool is_narrow() const { return n <= 256; }

  std::vector<Entry> boards_;
  uint32_t whole_ = 0;
  std::vector<uint8_t> narrow_;
  std::vector<uint32_t> wide_;
  std::vector<Extras> extras_;
  Extras next_;
};

/// Whether two puzzles, either of which may be null, are the same.
bool same_puzzle(const Problem* first, const Problem* second);

}  // namespace nq
