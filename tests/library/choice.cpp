// Which solver `auto` takes, and which one a call reports.
#include <nqueens/plugin.h>

#include <boost/test/unit_test.hpp>
#include <cmath>

#include "client.hpp"

using namespace test;

namespace {

using Cost = double (*)(const nq_job*, uint32_t);

// Has no solutions to give, but is chosen or not by what it says of itself.
nq_solver bidder(const char* name, Cost cost) {
  nq_solver solver{};
  solver.size = sizeof solver;
  solver.abi = NQ_PLUGIN_ABI;
  solver.name = name;
  solver.max_n = 64;
  solver.each = [](const nq_job*) -> nq_status { return NQ_OK; };
  solver.cost = cost;
  return solver;
}

// As a plugin that was built before there was `cost`.
template <int32_t kRating>
nq_solver with_rating() {
  nq_solver solver = bidder("rated", nullptr);
  solver.size = offsetof(nq_solver, cost);
  solver.rate = [](const nq_job*, uint32_t) { return kRating; };
  return solver;
}

template <class Ask>
std::string used_by(Ask ask, const Options& options = {}) {
  std::array<char, NQ_NAME_SIZE> name{"stale"};
  ask(options.with(&nq_options::solver_used, name.data()));
  return name.data();
}

std::string counter_of(const Problem& problem, const Options& options = {}) {
  return used_by([&](const Options& asked) { problem.count(asked); }, options);
}

std::string finder_of(const Problem& problem, const Options& options = {}) {
  return used_by([&](const Options& asked) { problem.find(asked); }, options);
}

struct ContextWith : Context {
  explicit ContextWith(const nq_solver& solver) { must(nq_add_solver, static_cast<nq_context*>(*this), &solver, 0U); }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(choice)

BOOST_AUTO_TEST_CASE(the_least_forecast_wins) {
  const ContextWith cheap(bidder("guest", [](const nq_job*, uint32_t) { return 1.0; }));
  const ContextWith costly(bidder("guest", [](const nq_job*, uint32_t) { return 1e30; }));
  for (const uint32_t n : {13, 14}) {
    BOOST_CHECK_EQUAL(counter_of(Problem(n, cheap)), "guest");
    BOOST_CHECK_EQUAL(Problem(n, costly).count(), kTotals[n]);
  }
}

BOOST_AUTO_TEST_CASE(a_forecast_that_is_negative_or_no_number_declines) {
  for (const Cost cost : std::initializer_list<Cost>{[](const nq_job*, uint32_t) { return -1.0; },
                                                     [](const nq_job*, uint32_t) { return std::nan(""); },
                                                     [](const nq_job*, uint32_t) -> double { throw 0; }}) {
    const ContextWith context(bidder("guest", cost));
    nq_u128 total{};
    BOOST_CHECK_EQUAL(Problem(13, context).count(), kTotals[13]);
    BOOST_CHECK_EQUAL(nq_count(Problem(13, context), by("guest"), &total, nullptr), NQ_ERROR_SOLVER);
  }
}

BOOST_AUTO_TEST_CASE(a_released_plugin_keeps_its_place_by_its_rating) {
  const ContextWith high(with_rating<101>()), between(with_rating<85>()), low(with_rating<1>());
  for (const uint32_t n : {6, 13}) {
    BOOST_CHECK_EQUAL(counter_of(Problem(n, high)), "rated");
    BOOST_CHECK_EQUAL(Problem(n, low).count(), kTotals[n]);
  }
  BOOST_CHECK_EQUAL(finder_of(Problem(20, high)), "rated");
  BOOST_CHECK_EQUAL(finder_of(Problem(20, between)), "formula");
  BOOST_CHECK_EQUAL(finder_of(Problem(20, between), Options().seeded(1)), "rated");
}

// The expected letters are what the release before `cost` gave for these boards.
BOOST_AUTO_TEST_CASE(shards_keep_the_released_solver_whatever_the_forecasts) {
  const ContextWith cheap(bidder("guest", [](const nq_job*, uint32_t) { return 0.0; }));
  Dice dice(21);
  std::string letters;
  for (uint32_t round = 0; round < 100; ++round) {
    Puzzle puzzle = dice.nearly_solved(8 + dice.below(28), 8);
    puzzle.queens.resize(dice.below(puzzle.queens.size() + 1));
    for (uint32_t left = dice.below(2) * dice.below(puzzle.n * puzzle.n); left > 0; --left) {
      const nq_square square = dice.square(puzzle.n);
      if (round % 2 == 0) puzzle.blocked.push_back(square);
    }
    if (!puzzle.blocked.empty() || round % 5 >= 3) puzzle.queens.resize(0);
    const Problem problem(puzzle, cheap);
    must(nq_problem_set_rules, problem.raw(), round % 5 >= 3 ? 1 + dice.below(3) : 0);
    letters += problem.split().solver[2];  // coLors, veCtor, feWest, vaRiants, coVer, biTmask
  }
  BOOST_CHECK_EQUAL(
      letters, "ltlrrllcrrwccrrlllrrlccrrlwcrrtclrvltlrrlclrrlclvrlccrrllcrrllcvrclcrrcccrrcctrrlclrrlwlrrlwlrrlwcrv");
}

BOOST_AUTO_TEST_CASE(every_call_reports_the_solver_that_ran) {
  const Problem problem(8);
  const Solution board = problem.list().back();
  const Options named = by("flags");
  BOOST_CHECK_EQUAL(counter_of(problem, named), "flags");
  BOOST_CHECK_EQUAL(used_by([&](const Options& asked) { problem.list(asked); }, named), "flags");
  BOOST_CHECK_EQUAL(used_by([&](const Options& asked) { problem.sample(1, asked); }, named), "flags");
  BOOST_CHECK_EQUAL(used_by([&](const Options& asked) { problem.rank(board, asked); }, named), "flags");
  BOOST_CHECK_EQUAL(used_by([&](const Options& asked) { Cursor(problem, asked).next(3); }, named), "flags");
  BOOST_CHECK_EQUAL(finder_of(problem), "formula");
  BOOST_CHECK_EQUAL(counter_of(Problem(Puzzle{8, {{0, 0}, {1, 1}}})), "");
}

BOOST_AUTO_TEST_CASE(a_solver_that_gave_up_is_not_the_one_reported) {
  nq_solver quitter = bidder("quitter", [](const nq_job*, uint32_t) { return 0.0; });
  quitter.find = [](const nq_job*, uint32_t*) -> nq_status { return NQ_GAVE_UP; };
  const ContextWith context(quitter);
  BOOST_CHECK_EQUAL(finder_of(Problem(8, context)), "formula");
}

BOOST_AUTO_TEST_CASE(a_few_lines_that_close_an_open_board_are_seen) {
  Puzzle puzzle{20};  // three columns have to share two rows
  for (uint32_t row = 0; row < 18; ++row) {
    for (const uint32_t column : {2, 9, 15}) puzzle.blocked.push_back({row, column});
  }
  const Problem problem(puzzle);
  BOOST_CHECK_EQUAL(problem.count(), 0U);
  BOOST_CHECK_EQUAL(counter_of(problem), "fewest");
  BOOST_CHECK_EQUAL(used_by([&](const Options& asked) { problem.list(asked); }), "fewest");
  BOOST_CHECK_EQUAL(problem.split().solver, "colors");
}

BOOST_AUTO_TEST_SUITE_END()
