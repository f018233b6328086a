// A puzzle with the player's moves, and the conflicts among them.
#pragma once

#include <string>

#include "base/problem.hpp"

namespace nq::puzzle {

/// Every square is on the board, and no list has one twice.
struct Play {
  Problem puzzle;
  Squares queens, marks;  // the player's, oldest first
  uint32_t base = 0;

  /// Such as "(2, 3)".
  std::string name_of(Square square) const { return formatted("({}, {})", square.row + base, square.column + base); }
};

struct Conflict {
  uint32_t kind;  // NQ_FAULT_*
  Square first, second;
};

/// Every pair of queens that attack each other, then every queen on a blocked or a marked square.
std::vector<Conflict> conflicts_of(const Play& play, Poller& poller);

/// Such as "the queens on (0, 0) and (2, 2) attack each other along a falling diagonal".
std::string describe(const Play& play, const Conflict& conflict);

}  // namespace nq::puzzle
