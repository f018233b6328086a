// Boards that were read, as text again. Unlike solutions, they may lack queens and have blocked squares.
#pragma once

#include <nqueens/text.h>

#include "base/board_list.hpp"
#include "text/formats.hpp"

namespace nq {

/// Refuses, before any text, a format that would lose something.
void write_boards(const BoardList& boards, uint32_t format, uint32_t base, const TextSink& sink, const Poll& poll);

}  // namespace nq
