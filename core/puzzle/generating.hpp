// Makes puzzles. Each try draws a solution, and changes the board until deductions of the wanted effort reach it.
// Deductions never lose a solution, so there is then no other, and no count is needed.
#pragma once

#include <unordered_set>

#include "puzzle/random.hpp"
#include "puzzle/scoring.hpp"

namespace nq::puzzle {

struct Puzzle {
  Problem problem;
  Solution solution;
  uint32_t difficulty, score;
};

/// Which puzzles to make.
struct Recipe {
  uint32_t kind;        // NQ_KIND_*
  uint32_t difficulty;  // 0: any
  ScoreRange scores;
  uint32_t smallest_region;  // 0: the default
};

/// One try: what it starts from, and what it aims at.
struct Attempt {
  const Problem& board;
  const Position& answer;
  Recipe recipe;  // with a difficulty
  Random& random;
  Poller& poller;
  uint32_t& maps_checked;  // the try adds its own
};

/// Each gives nothing if the try fails. The first changes the layout's regions, and meets the whole recipe. The second
/// gives a puzzle with no step harder than the recipe's difficulty.
std::optional<Puzzle> paint_regions(Layout& layout, const Attempt& attempt);
std::optional<Puzzle> add_clues(const Position& start, const Attempt& attempt);

class Generator {
 public:
  /// Refuses a recipe that contradicts itself or the board.
  Generator(Problem board, Recipe recipe, uint64_t seed, Poller& poller);
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;

  /// A puzzle unlike all before it. Throws Interrupted with NQ_NONE or NQ_GAVE_UP.
  Puzzle next();

 private:
  std::optional<Puzzle> try_once(uint32_t& maps_checked);
  bool is_wanted(const Puzzle& puzzle) const;

  Problem board_;
  Recipe recipe_;
  std::vector<Recipe> variants_;  // the recipe, narrowed to each difficulty that it allows
  Random random_;
  Poller& poller_;
  Layout layout_, painted_layout_;
  std::optional<Position> start_;
  std::unordered_set<uint64_t> seen_;
};

}  // namespace nq::puzzle
