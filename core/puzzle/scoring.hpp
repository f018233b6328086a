// The score: the effort of a puzzle's whole solution.
//
// The solution goes in rounds. A round finds all m moves of the easiest kind that has any, and makes them. The more
// there are, the sooner a person comes upon one. So a move costs its kind's weight, divided by the number that are
// still to be found, and the round costs weight * (1/m + ... + 1/2 + 1). No choice is made among equal moves, so a
// turn, a reflection or new labels cannot change the score.
#pragma once

#include "puzzle/position.hpp"

namespace nq::puzzle {

/// By NQ_EASY, NQ_MEDIUM and NQ_HARD.
constexpr const char* kDifficultyNames[] = {"", "easy", "medium", "hard"};

struct Effort {
  uint32_t score = 0;
  uint32_t hardest_step = NQ_EASY;
};

/// Both ends count.
struct ScoreRange {
  uint32_t least = 0, most = UINT32_MAX;

  bool has(uint32_t score) const { return least <= score && score <= most; }
  bool empty() const { return least > most; }
  ScoreRange within(ScoreRange other) const { return {std::max(least, other.least), std::min(most, other.most)}; }
};

constexpr Effort kAnyEffort{UINT32_MAX, NQ_HARD};

/// For a position that has a completion. Nothing if the steps do not reach it, or not within `limit`.
std::optional<Effort> effort_to_solve(Position position, Effort limit, Poller& poller);

/// The scores of the region puzzles of a difficulty.
ScoreRange region_scores(uint32_t difficulty, uint32_t queens_to_place);

/// Of the puzzle that starts from this position: by its score if it has regions, and else by its hardest step.
uint32_t difficulty_of(const Position& start, Effort effort);

}  // namespace nq::puzzle
