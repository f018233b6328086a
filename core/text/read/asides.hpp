// The one rule for passing over words: they must be able to hold no board, and no part of one.
#pragma once

#include "text/read/outline.hpp"

namespace nq {

/// What else could be a part of a board, in the form that was read.
struct Parts {
  bool lone_values = false;  // one square or number: the list has no fixed length, and would not miss it
  bool digit_rows = false;   // n digits without separators
};

/// Throws at the first aside that may not be passed over. Its size is settled in `reading`, or 0.
void require_harmless(std::span<const Aside> asides, Parts parts, const Reading& reading);

}  // namespace nq
