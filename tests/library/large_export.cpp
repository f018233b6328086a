// The models of an exported formula, by a small SAT search. The program's tests run real solvers on all formats.
#include <nqueens/large.h>

#include <boost/test/unit_test.hpp>
#include <sstream>
#include <utility>

#include "ruled_puzzle.hpp"

using namespace test;

namespace {

class Formula {
 public:
  explicit Formula(const Problem& problem) : n_(problem.n()) {
    std::string text;
    must(nq_export, problem.raw(), nullptr, NQ_EXPORT_DIMACS, append_text, &text);
    std::istringstream in(text.substr(text.find("p cnf ") + 6));
    size_t promised = 0;
    in >> variables_ >> promised;
    std::vector<int> clause;
    for (int literal = 0; in >> literal;) {
      BOOST_REQUIRE(static_cast<size_t>(std::abs(literal)) <= variables_);
      literal != 0 ? clause.push_back(literal) : clauses_.push_back(std::exchange(clause, {}));
    }
    BOOST_TEST(clauses_.size() == promised);
  }

  /// A board for each model, in order.
  Solutions models() const {
    Solutions all;
    search(std::vector<int>(variables_ + 1), all);
    return all;
  }

 private:
  // Values are 1, -1, or 0 while open. Returns false if a clause fails.
  bool propagate(std::vector<int>& values) const {
    for (bool changed = true; std::exchange(changed, false);) {
      for (const std::vector<int>& clause : clauses_) {
        int possible = 0, last = 0;
        for (const int literal : clause) {
          if (values[std::abs(literal)] * literal < 0) continue;
          ++possible;
          last = literal;
        }
        if (possible == 0) return false;
        if (possible > 1 || values[std::abs(last)] != 0) continue;
        values[std::abs(last)] = last > 0 ? 1 : -1;
        changed = true;
      }
    }
    return true;
  }

  void search(std::vector<int> values, Solutions& all) const {
    while (propagate(values)) {
      const auto open = std::find(values.begin() + 1, values.end(), 0);
      if (open == values.end()) {
        Solution& board = all.emplace_back();
        for (uint32_t square = 0; square < n_ * n_; ++square) {
          if (values[square + 1] > 0) board.push_back(square % n_);
        }
        return;
      }
      *open = 1;
      search(values, all);
      *open = -1;
    }
  }

  uint32_t n_;
  size_t variables_ = 0;
  std::vector<std::vector<int>> clauses_;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(large_export)

BOOST_AUTO_TEST_CASE(the_models_are_the_solutions_one_for_one) {
  Dice dice(1);
  for (uint32_t round = 0; round < 80; ++round) {
    const RuledPuzzle puzzle = random_ruled_puzzle(dice, 1 + dice.below(7), round % 4);
    BOOST_TEST((Formula(puzzle.problem()).models() == puzzle.solutions()), puzzle << ", rules " << puzzle.rules);
  }
  const RuledPuzzle superqueens{{10}, NQ_RULES_SUPER};
  BOOST_TEST((Formula(superqueens.problem()).models() == superqueens.solutions()));
}

BOOST_AUTO_TEST_CASE(the_helpers_of_a_large_board_add_no_models) {
  Dice dice(2);
  const Puzzle puzzle = dice.nearly_solved(33, 10);
  BOOST_TEST((Formula(Problem(puzzle)).models() == brute_force(puzzle)));
}

BOOST_AUTO_TEST_CASE(an_export_stops_or_refuses) {
  const auto refuse = [](void*, const char*, size_t) -> int32_t { return 1; };
  for (const uint32_t format : {NQ_EXPORT_DIMACS, NQ_EXPORT_FACTS, NQ_EXPORT_MINIZINC}) {
    BOOST_TEST(nq_export(Problem(8), nullptr, format, refuse, nullptr, nullptr) == NQ_STOPPED);
    BOOST_TEST(nq_export(Problem(NQ_MAX_EXPORT_N + 1), nullptr, format, refuse, nullptr, nullptr) == NQ_ERROR_LIMIT);
  }
  BOOST_TEST(nq_export(Problem(8), nullptr, 3, refuse, nullptr, nullptr) == NQ_ERROR_ARGUMENT);
  BOOST_TEST(nq_export(Problem(8), nullptr, NQ_EXPORT_FACTS, nullptr, nullptr, nullptr) == NQ_ERROR_ARGUMENT);
}

BOOST_AUTO_TEST_SUITE_END()
