// The way round a necklace of rows. Each step reflects one colour, which keeps its tallies, and changes the other.
//
//   light   1 2 3   3 3 3   4 4      the tallies of each step
//   dark    1 1 1   2 3 4   4 5
//
// In a run of steps, one colour stays the same. The other's tallies are added up, so that one product serves the run.
#pragma once

#include <array>

#include "colors/necklaces/plan.hpp"

namespace nq::colors {

struct Step {
  Lines rows;
  std::array<bool, 2> changes;  // by shade, since the step before
};

struct Run {
  Shade changing;
  std::vector<Step> steps;
};

/// Each choice of rows comes once, unless it has no room.
std::vector<Run> walk_round(uint32_t n, const Necklace& necklace);

}  // namespace nq::colors
