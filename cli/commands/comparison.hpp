// What compare measures, and the three ways to show it.
#pragma once

#include <span>

#include "support/text.hpp"

namespace cli {

struct Trial {
  enum class Outcome { kCounted, kFound, kProvedNone, kGaveUp, kOverBudget, kFailed, kUnable };

  std::string solver;
  std::string plugin;  ///< The user's file; empty for a bundled solver.
  bool counts;         ///< Otherwise the solver can only find one solution.
  Outcome outcome = Outcome::kOverBudget;
  Count count = 0;
  double seconds = 0;
  std::string reason = {};  ///< Why it failed, had to be killed, or cannot take the board.

  bool answered() const { return outcome <= Outcome::kProvedNone; }
};

/// All able solvers on one board.
struct Round {
  uint32_t n;
  std::vector<Trial> trials;
  std::string rules = {};  ///< In words.
  double budget = 0;       ///< Each solver's seconds. 0: no end.

  /// No solver failed, all counts are equal, and all agree on whether there is a solution.
  bool agrees() const;

  /// How many times as fast as the slowest solver that finished the same job.
  double speed_of(const Trial& trial) const;
};

std::string comparison_table(std::span<const Round> rounds, double budget);
std::string comparison_json(std::span<const Round> rounds, double budget);

/// An SVG of time against n, on a log scale.
std::string comparison_plot(std::span<const Round> rounds);

}  // namespace cli
