// One reader for boards as people write them. The text is decoded, cut into rows without its
// noise, and handed to the one form that the rows have. docs/boards.md states the rules.
#pragma once

#include <string>
#include <string_view>

#include "base/board_list.hpp"

namespace nq {

/// nq_reading, checked.
struct Reading {
  std::string name;
  uint32_t n = 0;
  uint32_t base = NQ_BASE_INFER;
  bool answers = false;
  std::string queen_mark, blocked_mark;

  /// An error at this line, or in the text as a whole for line 0.
  template <class... Parts>
  Failure error(uint64_t line, const Parts&... parts) const {
    return Failure(NQ_ERROR_TEXT, name, line != 0 ? cat(':', line) : "", ": ", parts...);
  }

  /// Takes note of a size that the text shows, which must agree with what is known.
  void settle_size(uint64_t line, uint64_t size);
};

BoardList read_boards(std::string_view bytes, Reading reading);

}  // namespace nq
