// What the caller knows about a text, and how the reader refuses one.
#pragma once

#include <nqueens/text.h>

#include <string>
#include <string_view>

#include "base/problem.hpp"

namespace nq {

/// nq_reading, checked.
struct Reading {
  std::string_view form = {};  // empty: any
  uint32_t n = 0;
  uint32_t base = NQ_BASE_INFER;
  char32_t queen_mark = 0, blocked_mark = 0;
  bool answers = false, puzzle = false, regions = false, play = false;
  bool transpose = false, listing = false, last = false;
  std::span<const Square> given = {};  // queens that an answer may leave out
};

/// Thrown at a text that cannot be read. To a grader it is a verdict.
struct Refusal {
  /// Line 0 is the text as a whole.
  template <class... Values>
  Refusal(uint32_t at_line, fmt::format_string<const Values&...> pattern, const Values&... arguments)
      : line(at_line), cause(formatted(pattern, arguments...)) {}

  Refusal in_cell(size_t number) && {
    cell = number;
    return std::move(*this);
  }
  Refusal as(uint32_t kind) && {
    fault = kind;
    return std::move(*this);
  }
  Refusal settled_by(uint32_t which, std::string choices = "") && {
    setting = which;
    values = std::move(choices);
    return std::move(*this);
  }

  /// The error for the file of this name.
  Failure in_file(std::string_view name) const {
    return line != 0 ? Failure(NQ_ERROR_TEXT, "{}:{}: {}", name, line, cause)
                     : Failure(NQ_ERROR_TEXT, "{}: {}", name, cause);
  }

  uint32_t line;
  std::string cause;
  size_t cell = 0;
  uint32_t fault = NQ_FAULT_NO_BOARD;
  uint32_t setting = 0;  // NQ_SETTING_*
  std::string values;
};

/// Takes note of a size that the text shows, which must agree with `n` unless that is 0.
void settle_size(uint32_t& n, int64_t size, uint32_t line);

}  // namespace nq
