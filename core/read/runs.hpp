// Where a stretch of values starts and ends among the words of a line.
#pragma once

#include "read/token.hpp"

namespace nq::read {

/// The run of values that starts at token `at`; empty if that token belongs to the words, as a bullet does.
Tokens run_at(Tokens line, size_t at);

/// The length of each row in a run that holds several: 1 for `.Q.. ...Q`, and 2 for `0,1 1,3`. Else its own length.
size_t row_length_in(Tokens run);

}  // namespace nq::read
