// Board files, read as the arguments say.
#pragma once

#include "support/session.hpp"

namespace cli {

/// The file that check, rank or show is given. With n = 0 it tells the size. If `answers`, the boards are
/// meant as solutions.
Boards read_boards(Session& session, const std::string& path, uint32_t n, bool answers);

/// The one board of a file that follows --board, or with NQ_READ_REGIONS, --regions.
Problem read_puzzle(Session& session, const std::string& path, uint32_t n, uint32_t flags = 0);

}  // namespace cli
