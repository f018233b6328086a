// One reader for boards as people write them. docs/boards.md states its rules.
//
//   bytes --decode--> text --json or lexer--> tokens --lines--> rows --sections, objects--> descriptions --forms-->
//   boards
//            |                                   |                \--asides: what is passed over holds no board
//            \--listing: our own formats, fast   \--last/: running text, the one place that guesses
#pragma once

#include "base/board_list.hpp"
#include "read/reading.hpp"

namespace nq {

/// The boards of a text, and how they were read.
struct BoardFile {
  struct Passed {
    uint32_t line;
    uint32_t why;  // NQ_LINE_*
    size_t text;   // where it starts in `passed_text`, and ends with a zero
  };

  void require_size(uint32_t n) const {
    if (boards.size() == 0 || boards.n == n) return;
    throw Failure(NQ_ERROR_ARGUMENT, "the boards are {} wide, but the problem's n is {}", boards.n, n);
  }

  BoardList boards;
  std::string form;
  uint32_t base = NQ_BASE_INFER;
  uint64_t taken = 0, blank = 0;
  std::vector<Passed> passed;
  std::string passed_text;

  // Why `last` found no board.
  uint32_t fault = 0, fault_line = 0;
  std::string reason;
};

/// Throws a Refusal.
BoardFile read_boards(std::string_view bytes, const Reading& reading, const Poll& poll);

/// An n by n table of numbers, row by row.
struct Weights {
  uint32_t n = 0;
  std::vector<double> values;
};

/// Throws a Refusal.
Weights read_weights(std::string_view bytes, const Reading& reading, const Poll& poll);

}  // namespace nq
