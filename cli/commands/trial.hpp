// One solver on one board, against the clock. A bundled solver runs here, and a user's in a child process.
#pragma once

#include "commands/comparison.hpp"
#include "support/session.hpp"

namespace cli {

/// A solver to compare.
struct Candidate {
  std::string name;
  std::string label;         ///< The name, with the file where another solver has that name too.
  std::string plugin;        ///< The user's file; empty for a bundled solver.
  bool counts;               ///< Otherwise it can only find one solution.
  std::string failure = {};  ///< Why its file could not be loaded. The name is then empty.
};

/// Gives the solver --budget, and one thread unless --threads says more.
Trial run_trial(Session& session, const Candidate& candidate, const Problem& problem);

/// For the child.
constexpr const char* kCountTask = "time a count";
constexpr const char* kFindTask = "time a find";
void serve_trial(Session& session, bool counts, const std::string& regions);

}  // namespace cli
