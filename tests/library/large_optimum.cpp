// The best and the nearest solution, against brute force.
#include <nqueens/large.h>

#include <boost/test/unit_test.hpp>
#include <cmath>

#include "ruled_puzzle.hpp"

using namespace test;

namespace {

struct Optimum : nq_optimum {
  nq_status status;
  Solution board;
  nq_error error;
};

Optimum best_of(const Problem& problem, const std::vector<double>& weights, uint32_t goal = NQ_MAXIMIZE,
                const Options& options = Options()) {
  Optimum best{{sizeof(nq_optimum), 0, 0}, 0, Solution(problem.n()), {}};
  best.status = nq_find_best(problem, options, weights.data(), goal, best.board.data(), &best, &best.error);
  return best;
}

Optimum nearest_to(const Problem& problem, const std::vector<nq_square>& queens) {
  Optimum best{{sizeof(nq_optimum), 0, 0}, 0, Solution(problem.n()), {}};
  best.status = nq_find_nearest(problem, nullptr, queens.data(), queens.size(), best.board.data(), &best, &best.error);
  return best;
}

// Whole numbers from -spread / 2 on.
std::vector<double> random_weights(Dice& dice, uint32_t n, uint32_t spread) {
  std::vector<double> weights(size_t{n} * n);
  for (double& weight : weights) weight = dice.below(spread) - std::floor(spread / 2.0);
  return weights;
}

double weight_of(const Solution& board, const std::vector<double>& weights) {
  double sum = 0;
  for (size_t row = 0; row < board.size(); ++row) sum += weights[row * board.size() + board[row]];
  return sum;
}

double highest_weight(const Solutions& all, const std::vector<double>& weights) {
  double highest = -HUGE_VAL;
  for (const Solution& board : all) highest = std::max(highest, weight_of(board, weights));
  return highest;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(large_optimum)

BOOST_AUTO_TEST_CASE(the_best_and_the_nearest_agree_with_brute_force_under_all_rules) {
  Dice dice(1);
  for (uint32_t round = 0; round < sized(400, 80); ++round) {
    const uint32_t rules = round % 4, n = 1 + dice.below(rules == NQ_RULES_TOUCH ? 8 : 11);
    const RuledPuzzle puzzle = random_ruled_puzzle(dice, n, rules);
    const Solutions all = puzzle.solutions();
    const Problem problem = puzzle.problem();
    const std::vector<double> weights = random_weights(dice, n, dice.one_in(2) ? 1 + dice.below(4) : 1000000);
    std::vector<double> negated, on_queens(weights.size());
    for (const double weight : weights) negated.push_back(-weight);
    std::vector<nq_square> queens(dice.below(2 * n));
    for (nq_square& queen : queens) {
      queen = dice.square(n);
      on_queens[queen.row * n + queen.column] = 1;
    }

    const Optimum highest = best_of(problem, weights), lowest = best_of(problem, weights, NQ_MINIMIZE);
    const Optimum nearest = nearest_to(problem, queens);
    BOOST_TEST_CONTEXT("round " << round << ": " << puzzle) {
      for (const Optimum* one : {&highest, &lowest, &nearest}) {
        BOOST_TEST(one->status == (all.empty() ? NQ_NONE : NQ_OK));
        BOOST_TEST((one->found != 0 && std::ranges::binary_search(all, one->board)) == !all.empty());
      }
      if (all.empty()) continue;
      BOOST_TEST(highest.value == highest_weight(all, weights));
      BOOST_TEST(highest.value == weight_of(highest.board, weights));
      BOOST_TEST(lowest.value == -highest_weight(all, negated));
      BOOST_TEST(lowest.value == weight_of(lowest.board, weights));
      BOOST_TEST(weight_of(nearest.board, on_queens) == highest_weight(all, on_queens));
      BOOST_TEST(nearest.value ==
                 static_cast<double>(std::ranges::count(on_queens, 1)) - highest_weight(all, on_queens));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_deep_search_agrees_with_the_listing) {
  Dice dice(2);
  for (const RuledPuzzle& puzzle : {RuledPuzzle{{sized(13, 11)}}, {{13}, NQ_RULES_TORUS}, {{14}, NQ_RULES_SUPER}}) {
    const Problem problem = puzzle.problem();
    const Solutions all = problem.list();
    for (const uint32_t spread : {2, 3, 10, 1000, 1000000}) {
      const std::vector<double> weights = random_weights(dice, puzzle.n, spread);
      BOOST_TEST(best_of(problem, weights).value == highest_weight(all, weights));
    }
  }
}

BOOST_AUTO_TEST_CASE(decimals_add_up_as_on_paper_and_huge_weights_hide_no_small_ones) {
  BOOST_TEST(best_of(Problem(6), std::vector<double>(36, 0.1)).value == 0.6);
  Dice dice(3);
  const Problem problem(10);
  const Solutions all = brute_force({10});
  for (int round = 0; round < 10; ++round) {
    const std::vector<double> whole = random_weights(dice, 10, 100);
    for (const double factor : {0.01, 1.0 / 3, 1e-200, 1e200}) {
      std::vector<double> scaled = whole;
      for (double& weight : scaled) weight *= factor;
      BOOST_TEST(weight_of(best_of(problem, scaled).board, whole) == highest_weight(all, whole));
    }
    std::vector<double> huge = whole, large = whole;
    for (const int sign : {-1, -1, -1, 1}) {
      const uint32_t square = dice.below(100);
      huge[square] = sign * 1e30;
      large[square] = sign * 1e6;
    }
    BOOST_TEST(weight_of(best_of(problem, huge).board, large) == highest_weight(all, large));
  }
}

BOOST_AUTO_TEST_CASE(threads_do_not_choose_among_ties) {
  Dice dice(4);
  const Problem problem(sized(26, 20));
  const std::vector<double> weights = random_weights(dice, problem.n(), 20);
  const Optimum alone = best_of(problem, weights, NQ_MAXIMIZE, Options().on_threads(1));
  BOOST_TEST(alone.status == NQ_OK);
  BOOST_TEST((alone.board == best_of(problem, weights, NQ_MAXIMIZE, Options().on_threads(3)).board));
}

BOOST_AUTO_TEST_CASE(all_but_one_queen_of_a_diagonal_must_move) {
  std::vector<nq_square> diagonal;
  for (uint32_t i = 0; i < NQ_MAX_BEST_N; ++i) diagonal.push_back({i, i});
  const Optimum nearest = nearest_to(Problem(NQ_MAX_BEST_N), diagonal);
  BOOST_TEST(nearest.status == NQ_OK);
  BOOST_TEST(nearest.value == NQ_MAX_BEST_N - 1);
  BOOST_TEST(solves({NQ_MAX_BEST_N}, nearest.board));
}

BOOST_AUTO_TEST_CASE(a_timeout_leaves_the_best_so_far) {
  Dice dice(5);
  const std::vector<double> weights = random_weights(dice, 64, 1000);
  Optimum best{};
  for (double seconds = 0.05; best.found == 0 && seconds < kPatienceSeconds; seconds *= 2) {
    best = best_of(Problem(64), weights, NQ_MAXIMIZE, Options().with(&nq_options::timeout, seconds));
    BOOST_TEST(best.status == NQ_TIMED_OUT);
  }
  BOOST_TEST(solves({64}, best.board));
  BOOST_TEST(best.value == weight_of(best.board, weights));
}

BOOST_AUTO_TEST_CASE(bad_weights_are_refused_with_their_square) {
  const Problem problem(4);
  for (const double bad : {std::nan(""), HUGE_VAL, -HUGE_VAL, 1e301}) {
    std::vector<double> weights(16);
    weights[6] = bad;
    const Optimum refused = best_of(problem, weights);
    BOOST_TEST(refused.status == NQ_ERROR_ARGUMENT);
    BOOST_TEST(mentions(refused.error.message, "(1, 2)"));
  }
  BOOST_TEST(best_of(problem, {}).status == NQ_ERROR_ARGUMENT);
  BOOST_TEST(best_of(problem, std::vector<double>(16), 2).status == NQ_ERROR_ARGUMENT);
  BOOST_TEST(nearest_to(problem, {{0, 4}}).status == NQ_ERROR_ARGUMENT);
  BOOST_TEST(nearest_to(Problem(NQ_MAX_BEST_N + 1), {}).status == NQ_ERROR_LIMIT);
}

BOOST_AUTO_TEST_SUITE_END()
