// The one place that knows what attacks what. Two queens attack each other along a line that holds
// only one queen, or by a leap:
//
//              lines besides rows and columns      leaps
//   queens     diagonals
//   torus      diagonals that wrap round the edges
//   super      diagonals                           a knight's
//   touch                                          to a square that shares a corner
//
// Regions are one more kind of line, under any of these. Each kind of attack is named by its NQ_FAULT_*.
#pragma once

#include <nqueens/solvers.h>

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/polling.hpp"
#include "base/regions.hpp"

namespace nq {

/// By NQ_RULES_*.
constexpr std::array<std::string_view, 4> kRuleNames{"queens", "torus", "super", "touch"};

/// The NQ_RULES_* of this name. Refuses any other.
uint32_t rule_named(std::string_view name);

/// Completes "attack each other ...", for a kind of attack.
const char* attack_phrase(uint32_t kind);

class Rules {
 public:
  /// Goes down `rows` and `columns` to either side.
  struct Leap {
    uint32_t rows, columns;
  };

  explicit Rules(uint32_t n, uint32_t rule = NQ_RULES_QUEENS, std::shared_ptr<const Regions> regions = nullptr)
      : n_(n), rule_(rule), regions_(std::move(regions)) {}

  uint32_t n() const { return n_; }
  uint32_t rule() const { return rule_; }
  const Regions* regions() const { return regions_.get(); }
  uint32_t region_of(Square square) const { return regions_->of(square); }

  /// The plain N-Queens problem, which every solver knows.
  bool classic() const { return rule_ == NQ_RULES_QUEENS && !regions_; }

  /// The NQ_KNOWS_* bits that a solver needs.
  uint32_t knowledge() const;

  /// Such as "the rules torus", or "the rules touch with regions".
  std::string description() const;

  /// The kinds of line, NQ_FAULT_ROW first.
  std::vector<uint32_t> lines() const;

  /// The number, below 2n, of the square's line of that kind.
  uint32_t line_of(uint32_t kind, Square square) const {
    const auto wrapped = [this](uint32_t line) { return rule_ == NQ_RULES_TORUS && line >= n_ ? line - n_ : line; };
    switch (kind) {
      case NQ_FAULT_ROW: return square.row;
      case NQ_FAULT_COLUMN: return square.column;
      case NQ_FAULT_RISING: return wrapped(square.row + square.column);
      case NQ_FAULT_FALLING: return wrapped(n_ - 1 + square.column - square.row);
      default: return region_of(square);
    }
  }

  /// No leap joins two squares of one of the lines above, apart from a region.
  std::span<const Leap> leaps() const;
  uint32_t leap_kind() const { return rule_ == NQ_RULES_SUPER ? NQ_FAULT_KNIGHT : NQ_FAULT_TOUCH; }

  /// The kind of attack between two different squares, or 0. A region is the last to be named.
  uint32_t attack(Square a, Square b) const;

  /// Completes "attack each other ...", for two squares and a kind of attack between them.
  std::string attack_text(uint32_t kind, Square a, Square b) const;

  /// For n <= 64: the columns of a row that the queen attacks. In its own row that is all but its own.
  uint64_t attacked_in_row(Square queen, uint32_t row) const {
    const uint64_t own = uint64_t{1} << queen.column, all = ~uint64_t{0} >> (64 - n_);
    if (row == queen.row) return all ^ own;
    const uint32_t distance = row > queen.row ? row - queen.row : queen.row - row;
    uint64_t attacked = rule_ != NQ_RULES_TOUCH ? own << distance | own >> distance : 0;
    if (!classic()) attacked |= further_attacks(queen, row, distance);
    return (own | attacked) & all;
  }

  /// Whether any two of these queens attack each other. They are sorted, without repeats. Linear time.
  bool any_attack(std::span<const Square> queens, Poller& poller) const;

  /// Whether the symmetry takes solutions to solutions. Only regions can stop it.
  bool keep(unsigned symmetry) const { return !regions_ || regions_->keep(symmetry); }

  /// True when arithmetic alone shows that not even the empty board has a solution.
  bool unsolvable() const;

 private:
  uint64_t further_attacks(Square queen, uint32_t row, uint32_t distance) const;

  uint32_t n_;
  uint32_t rule_;
  std::shared_ptr<const Regions> regions_;
};

}  // namespace nq
