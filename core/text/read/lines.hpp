// Finds the values on one line, among what people write around them:
//
//     * Solution 2:  2 0 3 1   found second  # a comment
//     └── lead ───┘  └ body ┘  └─ remark ─┘
#pragma once

#include "text/read/runs.hpp"

namespace nq {

struct LineParts {
  /// Without a body, all that stands before the comment is the lead.
  std::string_view lead, body, remark, comment;
  bool labelled = false;  // the lead is a label, and no prose
  bool is_list = false;   // the body opens with a bracket, which may close on a later line
};

LineParts parts_of(std::string_view line, const Reading& reading);

/// Such as "[Q][ ][ ]": the brackets frame squares, not lists.
bool has_framed_squares(std::string_view list);

}  // namespace nq
