// Boards on standard output, in the format that the arguments name.
#pragma once

#include <span>

#include "support/session.hpp"

namespace cli {

/// --format and --base. A grid is checkered on a terminal that shows colours, and on any other terminal
/// regions get their outlines.
nqueens::Style board_style(const Session& session, bool has_regions = false);

/// Refuses a board that is too large for its format. Call this before the search, not after it.
void require_writable(const Session& session, const Problem& problem);

/// n columns a board. An interrupt or the timeout ends a long text between two boards, well formed.
void print_boards(const Session& session, const Problem& problem, std::span<const uint32_t> columns);

}  // namespace cli
