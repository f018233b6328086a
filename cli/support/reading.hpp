// Board files, read as the arguments say.
#pragma once

#include "support/session.hpp"

namespace cli {

/// With n = 0 the file tells. If `answers`, the boards are meant as solutions.
Boards read_boards(Session& session, const std::string& path, uint32_t n, bool answers);

/// The one board of a file that follows --board.
Problem read_puzzle(Session& session, const std::string& path, uint32_t n);

}  // namespace cli
