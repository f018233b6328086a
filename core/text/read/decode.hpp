// From bytes in any common encoding to UTF-8, with '\n' for line ends, ASCII for fancy spaces and
// punctuation, and no terminal colours.
#pragma once

#include "text/read/reading.hpp"

namespace nq {

struct Text {
  std::string_view all;
  uint32_t lines = 0;
  bool only_numbers = false;  // digits, spaces and line ends, as in a long listing
};

/// The text is a view of `bytes` if they need no change, and else of `storage`.
Text decode(std::string_view bytes, const Reading& reading, std::string& storage);

Text text_of(std::string_view decoded, TextPace& poller);

}  // namespace nq
