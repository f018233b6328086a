// Boards as a terminal shows them: checkered, or with regions like this, in colour or without.
//
//   ┌───────┬───────┐
//   │A·   ♛ │B·   · │
//   │   ┌───┘       │
#pragma once

#include <functional>
#include <span>
#include <string>

#include "base/problem.hpp"

namespace nq {

enum class Mark { kEmpty, kQueen, kBlocked };
using MarkInColumn = std::function<Mark(uint32_t column)>;

/// One row's text, without its last newline. With regions it has the border above, and for the last row, below.
std::string terminal_row(const Problem& problem, uint32_t row, const MarkInColumn& mark_in, bool colour);

/// The most bytes of such a row.
size_t longest_terminal_row(const Problem& problem);

/// The whole board with these queens, and the problem's blocked squares.
std::string checkered_picture(const Problem& problem, std::span<const Square> queens, bool colour = true);

}  // namespace nq
