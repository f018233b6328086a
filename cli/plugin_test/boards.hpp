// The boards that a plugin is tried on.
#pragma once

#include <nqueens/plugin.h>

#include "plugin_test/board.hpp"

namespace cli::plugin_test {

/// Rules, with or without regions.
struct Variant {
  uint32_t rules = NQ_RULES_QUEENS;
  bool regions = false;

  /// The seed chooses the regions.
  TestBoard empty_board(uint32_t n, uint32_t seed = 0) const;
};

/// All that the solver claims to know, besides the plain problem.
std::vector<Variant> variants_of(const nq_solver& solver);

/// The plain boards and then those of each variant, smallest first, and the same on every run.
std::vector<TestBoard> test_boards(const nq_solver& solver, uint32_t max_n);

/// Too large for the brute force, but each is known to have a solution, so they serve for `find`.
std::vector<TestBoard> large_empty_boards(uint32_t max_n);

}  // namespace cli::plugin_test
