// One reader for boards as people write them. docs/boards.md states the rules.
//
//   decode   bytes -> text
//   outline  text  -> rows of values, and asides such as titles and remarks
//   forms/   rows  -> boards; each form tries on its own, and the table in reader.cpp ranks them
//   asides   refuses the reading if an aside could hold a board
#pragma once

#include "base/board_list.hpp"
#include "text/read/reading.hpp"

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

BoardFile read_boards(std::string_view bytes, const Reading& reading);

}  // namespace nq
