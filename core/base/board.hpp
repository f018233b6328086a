// A restricted board, in the form that solvers get. All that the core does, from threads to
// paging, comes down to narrowing one of these.
#pragma once

#include <nqueens/plugin.h>

#include <memory>
#include <optional>
#include <vector>

#include "base/problem.hpp"

namespace nq {

class Board {
 public:
  explicit Board(const Problem& problem, const Poll& poll = {});

  uint32_t n() const { return n_; }
  const Rules& rules() const { return rules_; }

  /// Up to n = 64 a board is one mask a row; above, it is two lists of squares.
  bool has_masks() const { return n_ <= NQ_MASK_N; }
  const std::vector<uint64_t>& masks() const { return allowed_; }

  /// True when the restrictions alone show that there is no solution.
  bool impossible() const { return impossible_; }

  /// The columns that a row may use, from the left. Like all that follows, it takes about linear time.
  std::vector<uint32_t> open_columns(uint32_t row) const;

  /// The rows that still have a choice, from the top.
  std::vector<uint32_t> open_rows() const;
  std::optional<uint32_t> first_open_row() const;

  /// The column of each row, on a board that has no open row.
  Solution settled_columns() const;

  /// The product of the rows' choices: a rough measure of the work, the same on every machine.
  double breadth() const;

  bool is_mirror_symmetric() const;

  /// The regions stay as they are, so the result has the mirrored solutions only if the regions are symmetric.
  Board mirrored() const;

  /// This board with one more given queen.
  Board with_queen(Square square) const;

  /// This board with given queens in these columns of its first rows.
  Board with_first_rows(Columns columns, const Poll& poll) const;

  /// This board without the columns up to and including the square's, in its row.
  Board right_of(Square square) const;

  /// Points the job's board fields at this board.
  void describe(nq_job& job) const;

 private:
  void strike_attacks_of(Square queen);
  bool is_blocked(Square square) const;
  bool queens_clash(Poller& poller) const;
  bool has_blocked_line(Poller& poller) const;

  uint32_t n_;
  Rules rules_;
  bool impossible_ = false;
  std::vector<uint64_t> allowed_;
  Squares queens_;
  std::shared_ptr<const Squares> blocked_;  // narrower boards share these, which may be millions
};

}  // namespace nq
