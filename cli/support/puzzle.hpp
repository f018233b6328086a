// The board that a command works on: N, --queen, --block, --board, --rules and --regions.
#pragma once

#include <functional>

#include "support/session.hpp"

namespace cli {

/// Reads the files of --board, so call it once: standard input cannot be read twice.
Problem problem_of(Session& session);

/// The same restrictions on a board of size n. With 0, a --board file must tell the size.
Problem problem_of(Session& session, uint32_t n);

/// For a command whose own file may tell the size: nothing unless N, --board or --regions does.
std::optional<Problem> stated_problem(Session& session);

/// For --near: the file's queens apart, and the board with all else that the file says.
std::pair<Problem, std::vector<nq_square>> problem_with_loose_queens(Session& session, const std::string& path);

/// "there is no solution", with the reason if that is a slip in the given squares.
std::string no_solution(const Session& session, const Problem& problem);

/// Calls `work` with the board of size N, or with that of each size in A..B.
void for_each_size(Session& session, const std::function<void(Problem)>& work);

/// The player's moves on that board: --play, --place and --mark.
nqueens::Play play_of(Session& session, const Problem& problem);

}  // namespace cli
