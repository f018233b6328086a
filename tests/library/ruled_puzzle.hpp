// A puzzle under any rules, with a plain search that knows them in its own way.
#pragma once

#include <cstdlib>

#include "client.hpp"

namespace test {

struct RuledPuzzle : Puzzle {
  uint32_t rules = NQ_RULES_QUEENS;
  std::vector<uint32_t> regions = {};

  bool clash(int row, int column, int other_row, int other_column) const {
    const int down = std::abs(row - other_row), aside = std::abs(column - other_column);
    if (aside == 0 || (!regions.empty() && regions[row * n + column] == regions[other_row * n + other_column]))
      return true;
    if (rules == NQ_RULES_TOUCH) return down * aside == 1;
    if (rules == NQ_RULES_TORUS && down + aside == static_cast<int>(n)) return true;
    return down == aside || (rules == NQ_RULES_SUPER && down * aside == 2);
  }

  bool fits(const Solution& above, uint32_t column) const {
    const auto row = static_cast<uint32_t>(above.size());
    for (uint32_t other = 0; other < row; ++other) {
      if (clash(row, column, other, above[other])) return false;
    }
    return std::none_of(blocked.begin(), blocked.end(),
                        [&](nq_square s) { return s.row == row && s.column == column; }) &&
           std::none_of(queens.begin(), queens.end(), [&](nq_square s) { return s.row == row && s.column != column; });
  }

  void extend(Solution& board, Solutions& all) const {
    if (board.size() == n) return all.push_back(board);
    for (uint32_t column = 0; column < n; ++column) {
      if (!fits(board, column)) continue;
      board.push_back(column);
      extend(board, all);
      board.pop_back();
    }
  }

  Solutions solutions() const {
    Solution board;
    Solutions all;
    extend(board, all);
    return all;
  }

  Problem problem(nq_context* context = bundled()) const {
    Problem made(*this, context);
    must(nq_problem_set_rules, made.raw(), rules);
    must(nq_problem_set_regions, made.raw(), regions.empty() ? nullptr : regions.data());
    return made;
  }
};

/// A seeded puzzle under these rules. A third have regions: the rows, with some squares given away.
inline RuledPuzzle random_ruled_puzzle(Dice& dice, uint32_t n, uint32_t rules) {
  RuledPuzzle made{dice.one_in(3) ? Puzzle{n} : dice.puzzle(n), rules};
  if (!dice.one_in(3)) return made;
  for (uint32_t square = 0; square < n * n; ++square) {
    made.regions.push_back(square % n > 0 && dice.one_in(4) ? dice.below(n) : square / n);
  }
  return made;
}

}  // namespace test
