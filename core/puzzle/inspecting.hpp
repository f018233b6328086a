// How a half-finished board can be completed, found from witnesses and not from counts.
#pragma once

#include "puzzle/play.hpp"

namespace nq::puzzle {

struct Prospects {
  uint32_t completions = 0;  ///< 0, 1, or 2 for several.
  bool solved = false;
  Solution completion;
  std::vector<uint8_t> squares;  ///< NQ_SQUARE_* for each, if they were asked for.
};

Prospects prospects_of(const Play& play, bool of_each_square, Poller& poller);

}  // namespace nq::puzzle
