// The boards that a plugin is tried on, and their solutions by a brute force that uses no library code.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace cli::plugin_test {

using Columns = std::vector<uint32_t>;
using Square = std::pair<uint32_t, uint32_t>;

struct TestBoard {
  uint32_t n = 0;
  std::set<Square> queens = {};
  std::set<Square> blocked = {};

  /// The square is not blocked, and no given queen attacks it.
  bool allows(Square square) const;

  bool is_empty() const { return queens.empty() && blocked.empty(); }

  /// False if a row has no open square. The library answers such a board without asking a solver.
  bool reaches_solvers() const;

  /// All of them, in lexicographic order.
  std::vector<Columns> solutions() const;

  /// As the program takes it: "6 --block 0,1".
  std::string arguments() const;
};

/// Up to this n every sound search is over at once.
constexpr uint32_t kLargestSmallN = 9;

bool attack_each_other(Square a, Square b);

/// Smallest first, and the same on every run.
std::vector<TestBoard> test_boards(uint32_t max_n);

/// Too large for the brute force, but each is known to have a solution, so they serve for `find`.
std::vector<TestBoard> large_empty_boards(uint32_t max_n);

}  // namespace cli::plugin_test
