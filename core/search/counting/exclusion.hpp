// A counter that uses all 8 symmetries loses them to a single blocked square. But the solutions that
// avoid a few squares are all solutions, less those with a queen on one of the squares, plus those with
// queens on two, and so on. The empty board has the symmetries, and each given queen shrinks a board.
#pragma once

#include <vector>

#include "base/board.hpp"

namespace nq {

constexpr size_t kMostBlockedSquares = 8;  // each subset of them is looked at

/// The solutions of the empty board that have these queens, this many times over.
struct ExclusionTerm {
  Squares queens;
  int32_t times = 0;

  bool operator==(const ExclusionTerm&) const = default;
};

/// Terms that add up to the board's count, the empty board first. None unless the board lacks only a few squares.
std::vector<ExclusionTerm> terms_of_exclusion(const Board& board);

/// The empty board of that size and those rules, with these queens on it.
Board board_with_only(const Rules& rules, const Squares& queens);

}  // namespace nq
