// Estimates and approximate samples, against published counts, brute force and exact counts.
#include <nqueens/large.h>

#include <boost/test/unit_test.hpp>
#include <cmath>
#include <map>

#include "ruled_puzzle.hpp"

using namespace test;

namespace {

struct Estimate : nq_approximation {
  nq_status status;

  bool covers(double count) const {
    return found != 0 && log10_low <= std::log10(count) + 1e-12 && std::log10(count) - 1e-12 <= log10_high;
  }
  double deviations_from(double count) const { return std::abs(log10 - std::log10(count)) / (log10_error + 1e-12); }
};

Estimate estimate_of(const Problem& problem, double relative_error, const Options& options = Options()) {
  Estimate estimate{};
  estimate.size = sizeof(nq_approximation);
  estimate.status = nq_count_approx(problem, options, relative_error, &estimate, nullptr);
  return estimate;
}

Solutions approximate_draws(const Problem& problem, size_t draws, const Options& options = Options()) {
  std::vector<uint32_t> columns(draws * problem.n());
  must(nq_sample_approx, problem.raw(), options, columns.data(), draws);
  return solutions_in(columns, draws, problem.n());
}

bool is_sampled_approximately(const Problem& problem) {
  uint32_t approximate = 2;
  must(nq_sample_is_approx, problem.raw(), nullptr, &approximate);
  return approximate == 1;
}

// Pearson's statistic, in standard deviations from its mean.
double chi_square_deviations(const std::vector<double>& met, const std::vector<double>& expected) {
  double sum = 0;
  for (size_t i = 0; i < met.size(); ++i) sum += std::pow(met[i] - expected[i], 2) / expected[i];
  const auto degrees = static_cast<double>(met.size() - 1);
  return std::abs(sum - degrees) / std::sqrt(2 * degrees);
}

RuledPuzzle restricted_eleven() { return {{11, {{2, 3}}, {{0, 0}, {5, 5}, {5, 6}, {10, 1}, {7, 7}, {8, 0}}}}; }

RuledPuzzle eight_with_regions() {
  RuledPuzzle puzzle{{8}, NQ_RULES_TOUCH};
  for (uint32_t square = 0; square < 64; ++square) puzzle.regions.push_back(square / 16 * 2 + square % 8 / 4);
  return puzzle;
}

// Smaller maps are searched whole, which leaves no interval to test.
RuledPuzzle twelve_with_regions() {
  RuledPuzzle puzzle{{12}, NQ_RULES_TOUCH};
  for (uint32_t square = 0; square < 144; ++square) puzzle.regions.push_back(square / 36 * 3 + square % 12 / 4);
  return puzzle;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(large_estimates)

BOOST_AUTO_TEST_CASE(the_interval_covers_the_count_nineteen_times_in_twenty) {
  const RuledPuzzle restricted = restricted_eleven(), regions = twelve_with_regions();
  // OEIS A000170, A051906, A051223 and A002464.
  std::vector<std::pair<RuledPuzzle, double>> known{{{{10}}, 724},
                                                    {restricted, restricted.solutions().size()},
                                                    {regions, static_cast<double>(regions.problem().count())},
                                                    {{{13}, NQ_RULES_TOUCH}, 831283558},
                                                    {{{13}, NQ_RULES_TORUS}, 4524},
                                                    {{{13}, NQ_RULES_SUPER}, 1876},
                                                    {{{27}}, 234907967154122528.0}};
  if (NQUEENS_SANITIZED != 0) known = {known.front()};
  for (const auto& [puzzle, count] : known) {
    const Problem problem = puzzle.problem();
    int covered = 0;
    for (uint64_t seed = 0; seed < 200; ++seed)
      covered += estimate_of(problem, 0.1, Options().seeded(seed)).covers(count);
    BOOST_TEST_MESSAGE(puzzle << ": " << covered);
    BOOST_TEST((covered >= 180 && covered <= 198),
               puzzle << ", rules " << puzzle.rules << ": " << covered << " of 200");
  }
}

BOOST_AUTO_TEST_CASE(a_fine_estimate_shows_no_bias) {
  const double error = 0.001 * sized(5, 30);
  const Estimate estimate = estimate_of(Problem(27), error);
  BOOST_TEST(estimate.status == NQ_OK);
  BOOST_TEST(estimate.log10_error * std::log(10) <= error);
  BOOST_TEST(estimate.deviations_from(234907967154122528.0) < 4);
}

BOOST_AUTO_TEST_CASE(any_small_puzzle_agrees_with_brute_force) {
  Dice dice(1);
  for (uint32_t round = 0; round < sized(160, 40); ++round) {
    const RuledPuzzle puzzle =
        random_ruled_puzzle(dice, 1 + dice.below(round % 4 == NQ_RULES_TOUCH ? 8 : 11), round % 4);
    const Solutions all = puzzle.solutions();
    const Problem problem = puzzle.problem();
    const Estimate estimate = estimate_of(problem, 0.05);
    BOOST_TEST_CONTEXT(puzzle << ", rules " << puzzle.rules) {
      BOOST_TEST(estimate.status == (all.empty() ? NQ_NONE : NQ_OK));
      BOOST_TEST((estimate.found != 0) == !all.empty());
      if (all.empty()) continue;
      BOOST_TEST(estimate.deviations_from(static_cast<double>(all.size())) < 4.5);
      for (const Solution& drawn : approximate_draws(problem, 5)) BOOST_TEST(std::ranges::binary_search(all, drawn));
    }
  }
}

BOOST_AUTO_TEST_CASE(boards_wider_than_a_word_agree_with_exact_counts) {
  Dice dice(2);
  for (const uint32_t n : {64, 65, 130}) {
    const Puzzle puzzle = dice.nearly_solved(n, 17);
    const Problem problem(puzzle);
    BOOST_TEST(estimate_of(problem, 0.03).deviations_from(static_cast<double>(problem.count())) < 4, puzzle);
    for (const Solution& drawn : approximate_draws(problem, 3)) BOOST_TEST(solves(puzzle, drawn));
  }
  for (const uint32_t rules : {NQ_RULES_SUPER, NQ_RULES_TOUCH}) {
    const Problem problem = RuledPuzzle{{70}, rules}.problem();
    for (const Solution& drawn : approximate_draws(problem, 10))
      BOOST_TEST(nq_check(problem, drawn.data(), nullptr, nullptr) == NQ_OK);
  }
}

BOOST_AUTO_TEST_CASE(classes_count_the_symmetric_boards_in) {
  const Options unique = Options().with(&nq_options::unique, 1);
  for (const uint32_t n : {1, 4, 5, 6, 8, 12}) {
    BOOST_TEST(estimate_of(Problem(n), 0.01, unique).deviations_from(static_cast<double>(kClasses[n])) < 4, n);
  }
  const Problem touch = RuledPuzzle{{7}, NQ_RULES_TOUCH}.problem();
  BOOST_TEST(estimate_of(touch, 0.005, unique).deviations_from(static_cast<double>(touch.count(unique))) < 4);
  BOOST_TEST(estimate_of(Problem(27), 0.05, unique).deviations_from(29363495934315694.0) < 4);  // OEIS A002562
}

BOOST_AUTO_TEST_CASE(threads_change_nothing) {
  const Problem problem(30);
  const Options one = Options().seeded(7).on_threads(1), three = one.on_threads(3);
  const Estimate alone = estimate_of(problem, 0.03, one), together = estimate_of(problem, 0.03, three);
  BOOST_TEST(alone.log10 == together.log10);
  BOOST_TEST(alone.log10_error == together.log10_error);
  BOOST_TEST(alone.log10 != estimate_of(problem, 0.03, one.seeded(8)).log10);
  BOOST_TEST((approximate_draws(problem, 20, one) == slice(approximate_draws(problem, 60, three), 0, 20)));
}

BOOST_AUTO_TEST_CASE(the_width_of_the_vectors_changes_nothing) {
  for (const RuledPuzzle& puzzle : {RuledPuzzle{{sized(70, 20)}}, {{35}, NQ_RULES_SUPER}, {{17}, NQ_RULES_TORUS}}) {
    const Problem problem = puzzle.problem();
    for (const uint32_t simd : {NQ_SIMD_SCALAR, NQ_SIMD_AVX2}) {
      const Options narrow = Options().with(&nq_options::simd, simd);
      BOOST_TEST(estimate_of(problem, 0.2).log10 == estimate_of(problem, 0.2, narrow).log10);
      BOOST_TEST((approximate_draws(problem, 3) == approximate_draws(problem, 3, narrow)));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_cancel_leaves_the_estimate_so_far) {
  for (const uint32_t threads : {1, 2}) {
    auto stop_once_under_way = [](double done) { return done > 0 ? 1 : 0; };
    const Estimate estimate =
        estimate_of(Problem(16), 1e-5, Options().on_threads(threads).watched_by(stop_once_under_way));
    BOOST_TEST(estimate.status == NQ_CANCELLED);
    BOOST_TEST(estimate.found == 1U);
    BOOST_TEST(estimate.log10_error > 1e-5);
    BOOST_TEST(estimate.deviations_from(static_cast<double>(kTotals[16])) < 5);
  }
  const Stopwatch stopwatch;
  const Estimate early = estimate_of(Problem(NQ_MAX_APPROX_N), 0, Options().with(&nq_options::timeout, 0.02));
  BOOST_TEST(early.status == NQ_TIMED_OUT);
  BOOST_TEST(early.found == 0U);
  BOOST_TEST(stopwatch.seconds() < kPatienceSeconds);
}

BOOST_AUTO_TEST_CASE(meeting_no_solution_is_not_a_count_of_zero) {
  // Two rows have the same single column. The guide puts them first, so that is proved at once.
  Puzzle proved{40};
  for (uint32_t column = 1; column < 40; ++column)
    proved.blocked.insert(proved.blocked.end(), {{3, column}, {9, column}});
  BOOST_TEST(estimate_of(Problem(proved), 0).status == NQ_NONE);
  if (NQUEENS_SANITIZED != 0) return;

  // No search of this kind finds the solutions of a large torus, though there are many.
  const Problem torus = RuledPuzzle{{49}, NQ_RULES_TORUS}.problem();
  const Estimate estimate = estimate_of(torus, 0);
  BOOST_TEST(estimate.status == NQ_GAVE_UP);
  BOOST_TEST(estimate.found == 0U);
  Solution board(49);
  nq_error error{};
  BOOST_TEST(nq_sample(torus, nullptr, board.data(), 1, &error) == NQ_ERROR_LIMIT);
  BOOST_TEST(mentions(error.message, "cannot vouch"));
}

BOOST_AUTO_TEST_CASE(bad_arguments_are_refused) {
  const Problem problem(8);
  for (const double error : {-0.1, 1.0, std::nan("")})
    BOOST_TEST(estimate_of(problem, error).status == NQ_ERROR_ARGUMENT);
  BOOST_TEST(estimate_of(Problem(NQ_MAX_APPROX_N + 1), 0).status == NQ_ERROR_LIMIT);
  BOOST_TEST(estimate_of(problem, 0, Options().limited(3)).status == NQ_ERROR_ARGUMENT);
  nq_approximation unsized{};
  BOOST_TEST(nq_count_approx(problem, nullptr, 0, &unsized, nullptr) == NQ_ERROR_ARGUMENT);
  BOOST_TEST(nq_count_approx(problem, nullptr, 0, nullptr, nullptr) == NQ_ERROR_ARGUMENT);
  BOOST_TEST(nq_sample_approx(problem, nullptr, nullptr, 1, nullptr) == NQ_ERROR_ARGUMENT);
  BOOST_TEST(nq_sample_is_approx(problem, nullptr, nullptr, nullptr) == NQ_ERROR_ARGUMENT);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(large_samples)

BOOST_AUTO_TEST_CASE(a_hundred_draws_for_each_solution_pass_a_chi_square_test) {
  RuledPuzzle regions = eight_with_regions();
  regions.queens = {{0, 1}};
  std::vector<RuledPuzzle> puzzles{{{8}}, restricted_eleven(), regions, {{9}}, {{10}}, {{11}, NQ_RULES_SUPER}};
  puzzles.resize(sized(6, 1));
  for (const RuledPuzzle& puzzle : puzzles) {
    const Solutions all = puzzle.solutions();
    std::map<Solution, double> times;
    for (const Solution& drawn : approximate_draws(puzzle.problem(), 100 * all.size())) ++times[drawn];
    std::vector<double> met;
    for (const Solution& solution : all) met.push_back(times[solution]);
    BOOST_TEST(times.size() == all.size());
    BOOST_TEST(chi_square_deviations(met, std::vector<double>(all.size(), 100)) < 3.5, puzzle);
  }
}

BOOST_AUTO_TEST_CASE(each_square_gets_its_share_and_successive_draws_are_independent) {
  const uint32_t n = sized(16, 12), draws = sized(8000, 1000);
  const Problem problem(n);
  std::vector<nq_u128> through(size_t{n} * n);
  must(nq_count_by_square, problem.raw(), nullptr, through.data());
  std::vector<double> expected, met(through.size());
  double expected_shared = 0, shared = 0;
  for (const nq_u128 count : through) {
    const double share = static_cast<double>(count.low) / static_cast<double>(kTotals[n]);
    expected.push_back(share * draws);
    expected_shared += share * share;
  }
  const Solutions drawn = approximate_draws(problem, draws);
  for (size_t i = 0; i < draws; ++i) {
    for (uint32_t row = 0; row < n; ++row) {
      ++met[row * n + drawn[i][row]];
      shared += drawn[i][row] == drawn[(i + 1) % draws][row] ? 1 : 0;
    }
  }
  BOOST_TEST(chi_square_deviations(met, expected) < 4);
  BOOST_TEST(std::abs(shared / draws - expected_shared) < 4.5 / std::sqrt(draws));
}

BOOST_AUTO_TEST_CASE(sample_is_exact_wherever_counting_is_in_reach) {
  Dice dice(3);
  BOOST_TEST(!is_sampled_approximately(Problem(23)));
  BOOST_TEST(is_sampled_approximately(Problem(24)));
  BOOST_TEST(!is_sampled_approximately(Problem(Puzzle{24, {{0, 0}, {1, 2}}})));
  BOOST_TEST(is_sampled_approximately(Problem(Puzzle{40, {{0, 0}, {1, 2}}})));
  BOOST_TEST(!is_sampled_approximately(Problem(dice.nearly_solved(100, 20))));
  BOOST_TEST(!is_sampled_approximately(Problem(dice.nearly_solved(3000, 10))));
  BOOST_TEST(!is_sampled_approximately(RuledPuzzle{{25}, NQ_RULES_TORUS}.problem()));
  BOOST_TEST(!is_sampled_approximately(RuledPuzzle{{23}, NQ_RULES_SUPER}.problem()));
  BOOST_TEST(is_sampled_approximately(RuledPuzzle{{24}, NQ_RULES_SUPER}.problem()));
  BOOST_TEST(!is_sampled_approximately(RuledPuzzle{{29}, NQ_RULES_TOUCH}.problem()));
  BOOST_TEST(is_sampled_approximately(RuledPuzzle{{30}, NQ_RULES_TOUCH}.problem()));

  const Problem fifty(50);
  BOOST_TEST((fifty.sample(3, Options().seeded(4)) == approximate_draws(fifty, 3, Options().seeded(4))));
}

BOOST_AUTO_TEST_SUITE_END()
