// One solver on one board, against the clock. A bundled solver runs here, and a user's in a child process.
#pragma once

#include "commands/comparison.hpp"
#include "support/session.hpp"

namespace cli {

struct Entrant {
  std::string name;
  std::string label;         ///< The name, with the file where another solver has that name too.
  std::string plugin;        ///< The user's file; empty for a bundled solver.
  bool counts;               ///< Otherwise it can only find one solution.
  std::string failure = {};  ///< Why its file could not be loaded. It then has no name.
};

/// Gives it --budget, and one thread unless --threads says more.
Trial run_trial(Session& session, const Entrant& entrant, const Problem& problem);

/// For the child.
constexpr const char* kCountErrand = "time a count";
constexpr const char* kFindErrand = "time a find";
void serve_trial(Session& session, bool counts, const std::string& regions);

}  // namespace cli
