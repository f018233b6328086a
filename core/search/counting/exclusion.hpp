// A counter that uses all 8 symmetries loses them to a single blocked square. But the solutions that
// avoid a few squares are all solutions, less those with a queen on one of the squares, plus those with
// queens on two, and so on. The empty board has the symmetries, and each given queen shrinks a board.
#pragma once

#include <vector>

#include "base/board.hpp"

namespace nq {

/// The count of `board`, this many times over.
struct Term {
  Board board;
  int times = 0;
  double share = 0;  // of the work of all terms, guessed
};

/// Terms that add up to the board's count. None, unless such a counter is likely to be quicker with them.
std::vector<Term> terms_of_exclusion(const Board& board);

}  // namespace nq
