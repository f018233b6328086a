// A board that a plugin is tried on, and its solutions by a brute force that uses no library code.
#pragma once

#include <nqueens/nqueens.h>

#include <set>
#include <string>
#include <vector>

namespace cli::plugin_test {

using Columns = std::vector<uint32_t>;
using Square = std::pair<uint32_t, uint32_t>;

/// Up to this n every sound search is over at once.
constexpr uint32_t kLargestSmallN = 9;

struct TestBoard {
  uint32_t n = 0;
  uint32_t rules = NQ_RULES_QUEENS;
  std::vector<uint8_t> regions = {};  ///< As in nq_job, or empty.
  std::set<Square> queens = {};
  std::set<Square> blocked = {};

  bool attack_each_other(Square a, Square b) const;

  /// The square is not blocked, and no given queen attacks it.
  bool allows(Square square) const;

  /// The board has the plain rules, and no regions, queens or blocked squares.
  bool is_plain() const { return rules == NQ_RULES_QUEENS && regions.empty() && queens.empty() && blocked.empty(); }

  TestBoard without_restrictions() const { return {n, rules, regions}; }

  /// False if a row has no open square. The library answers such a board without asking a solver.
  bool reaches_solvers() const;

  /// All of them, in lexicographic order.
  std::vector<Columns> solutions() const;

  /// As the program takes it: "6 --block 0,1". The rows of any regions follow.
  std::string arguments() const;
};

}  // namespace cli::plugin_test
