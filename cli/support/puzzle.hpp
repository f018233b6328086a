// The board that a command works on: N, --queen, --block, --board, --rules and --regions.
#pragma once

#include "support/session.hpp"

namespace cli {

/// It reads the files of --board, and standard input cannot be read twice.
Problem problem_of(Session& session);

/// The same restrictions on a board of size n. With 0, a --board file must tell the size.
Problem problem_of(Session& session, uint32_t n);

/// The player's moves on that board: --play, --place and --mark.
nqueens::Play play_of(Session& session, const Problem& problem);

}  // namespace cli
