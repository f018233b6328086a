// Makes puzzles. Each try draws a solution, and changes the board until deductions up to the wanted
// difficulty reach it. Deductions never lose a solution, so there is then no other, and no count is needed.
#pragma once

#include <unordered_set>

#include "puzzle/dice.hpp"
#include "puzzle/position.hpp"

namespace nq::puzzle {

struct Puzzle {
  Problem problem;
  Solution solution = {};   // empty if it is not known
  uint32_t difficulty = 0;  // 0 if it is not known
};

/// One try: what it starts from, and what it aims at.
struct Attempt {
  const Problem& board;
  const Position& answer;
  uint32_t difficulty;
  Dice& dice;
  Poller& poller;
};

/// Both return a puzzle no harder than the attempt's difficulty. The first changes the layout's regions.
Puzzle paint_regions(Layout& layout, const Attempt& attempt);
Puzzle add_clues(const Position& start, uint32_t kind, const Attempt& attempt);

class Generator {
 public:
  /// `kind` is an NQ_KIND_*. A difficulty of 0 takes any.
  Generator(Problem board, uint32_t kind, uint32_t difficulty, uint64_t seed, Poller& poller);
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;

  /// A puzzle unlike all before it. Throws Interrupted with NQ_NONE or NQ_GAVE_UP.
  Puzzle next();

 private:
  Puzzle try_once();

  Problem board_;
  uint32_t kind_, difficulty_;
  Dice dice_;
  Poller& poller_;
  Layout layout_, painted_layout_;
  std::optional<Position> start_;
  std::unordered_set<uint64_t> seen_;
};

}  // namespace nq::puzzle
