// Reads the parts of one description as squares, with one size and one base for all.
#pragma once

#include "read/forms/forms.hpp"

namespace nq::read {

struct ReadPuzzle {
  Frame frame;
  std::string_view form;
  Problem given;        // the rules, the regions, the blocked squares, and the queens that stand beside the boards
  BoardList boards;     // the answers if the reading is of answers, and else the puzzles' own squares
  BoardList solutions;  // stored with a puzzle
  std::optional<Refusal> solution_fault;
};

/// `n` is what the caller or an earlier puzzle has told, or 0. A stored solution is never a reason to refuse.
ReadPuzzle read_puzzle(const Description& description, uint32_t n, Workspace& work);

/// Adds the puzzle's boards to the list, each with all that the puzzle says.
void append_boards(ReadPuzzle puzzle, uint32_t line, BoardList& all, Workspace& work);

}  // namespace nq::read
