// The board that a command works on: N, --queen, --block, --board, --rules and --regions.
#pragma once

#include <functional>

#include "support/session.hpp"

namespace cli {

/// Reads the files of --board, so call it once: standard input cannot be read twice.
Problem problem_of(Session& session);

/// The same restrictions on a board of size n. With 0, a --board file must tell the size.
Problem problem_of(Session& session, uint32_t n);

/// Calls `work` with the board of size N, or with that of each size in A..B.
void for_each_size(Session& session, const std::function<void(Problem)>& work);

/// The player's moves on that board: --play, --place and --mark.
nqueens::Play play_of(Session& session, const Problem& problem);

}  // namespace cli
