// Counts, and all that is built on counting: classes, ranks, samples and pieces.
#include <boost/test/unit_test.hpp>
#include <cmath>
#include <map>
#include <set>

#include "client.hpp"

using namespace test;

namespace {

std::vector<uint64_t> count_by_square(const Puzzle& puzzle, const Options& options = {}) {
  std::vector<nq_u128> counts(size_t{puzzle.n} * puzzle.n, {7, 7});
  must(nq_count_by_square, Problem(puzzle).raw(), options, counts.data());
  std::vector<uint64_t> small;
  small.reserve(counts.size());
  for (const nq_u128 count : counts) small.push_back(count.low + count.high);
  return small;
}

Solution canonical(Solution board) {
  must(nq_canonical, board.size(), board.data(), board.data());
  return board;
}

struct SpecialSolvers {
  SpecialSolvers() { context.load(test_plugin("special")); }
  Context context;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(counting)

BOOST_AUTO_TEST_CASE(auto_gives_the_published_totals) {
  for (uint32_t n = 1; n <= sized(16, 13); ++n)
    BOOST_CHECK_EQUAL(Problem(n).count(by(n % 2 == 0 ? "auto" : "")), kTotals[n]);
}

BOOST_AUTO_TEST_CASE(first_row_columns_have_the_published_counts) {
  const auto by_first_column = [](uint32_t n) {
    std::vector<uint64_t> counts(n / 2);
    for (uint32_t column = 0; column < n / 2; ++column) counts[column] = Problem({n, {{0, column}}}).count();
    return counts;
  };
  BOOST_CHECK(by_first_column(8) == std::vector<uint64_t>({4, 8, 16, 18}));
  if (NQUEENS_SANITIZED != 0) return;
  BOOST_CHECK(by_first_column(16) ==
              std::vector<uint64_t>({436228, 569531, 736363, 892999, 1050762, 1160280, 1249262, 1290831}));
}

BOOST_AUTO_TEST_CASE(classes_are_the_published_ones) {
  for (uint32_t n = 1; n <= sized(14, 12); ++n) {
    BOOST_CHECK_EQUAL(Problem(n).count(Options().with(&nq_options::unique, 1)), kClasses[n]);
  }
}

BOOST_AUTO_TEST_CASE(symmetric_solutions_are_the_published_ones) {
  for (uint32_t n = 1; n <= sized(20, 17); ++n) {
    nq_u128 half{}, quarter{};
    must(nq_count_symmetric, Problem(n).raw(), nullptr, &half, &quarter);
    BOOST_CHECK_EQUAL(half.low, kHalfTurn[n]);
    BOOST_CHECK_EQUAL(quarter.low, kQuarterTurn[n]);
  }
}

BOOST_AUTO_TEST_CASE(canonical_is_the_least_of_eight_images) {
  Dice dice(8);
  for (uint32_t n = 1; n < 100; ++n) {
    const Solution board = dice.permutation(n);
    BOOST_CHECK(canonical(board) == least_image(board));
  }
}

BOOST_AUTO_TEST_CASE(a_blocked_corner_leaves_88_solutions_of_all_12_classes) {
  const Solutions all = Problem({8, {}, {{0, 0}}}).list();
  std::set<Solution> classes;
  for (const Solution& board : all) classes.insert(canonical(board));
  BOOST_CHECK_EQUAL(all.size(), 88U);
  BOOST_CHECK_EQUAL(classes.size(), 12U);
}

BOOST_AUTO_TEST_CASE(a_rank_is_the_place_in_the_listing) {
  Dice dice(9);
  for (const Puzzle& puzzle : {Puzzle{1}, Puzzle{8}, dice.puzzle(9), dice.puzzle(10), Puzzle{11}}) {
    const Solutions all = brute_force(puzzle);
    for (size_t i = 0; i < all.size(); i += 1 + all.size() / 40) BOOST_CHECK_EQUAL(Problem(puzzle).rank(all[i]), i);
  }
}

BOOST_AUTO_TEST_CASE(only_a_solution_has_a_rank) {
  nq_u128 rank{};
  BOOST_CHECK_EQUAL(nq_rank(Problem(4), nullptr, Solution{0, 1, 2, 3}.data(), &rank, nullptr), NQ_INVALID);
  BOOST_CHECK_EQUAL(nq_rank(Problem({4, {}, {{0, 1}}}), nullptr, Solution{1, 3, 0, 2}.data(), &rank, nullptr),
                    NQ_INVALID);
}

BOOST_AUTO_TEST_CASE(samples_are_uniform) {
  for (const Puzzle& puzzle : {Puzzle{5}, Puzzle{8}, Puzzle{8, {}, {{2, 2}, {5, 5}, {5, 6}, {6, 3}}}}) {
    const Solutions all = brute_force(puzzle);
    const uint32_t each = sized(200, 30);
    std::map<Solution, double> drawn;
    for (const Solution& board : Problem(puzzle).sample(each * all.size())) ++drawn[board];
    BOOST_CHECK_EQUAL(drawn.size(), all.size());
    double chi_square = 0;
    for (const Solution& board : all) chi_square += std::pow(drawn[board] - each, 2) / each;
    const auto freedom = static_cast<double>(all.size() - 1);
    BOOST_CHECK_LT(chi_square, freedom + 5 * std::sqrt(2 * freedom));
  }
}

BOOST_AUTO_TEST_CASE(a_sample_depends_on_the_seed_alone) {
  const Problem problem(10);
  const Solutions drawn = problem.sample(4, Options().seeded(1));
  for (const SolverInfo& solver : bundled().solvers(NQ_CAN_COUNT)) {
    BOOST_CHECK_MESSAGE(problem.sample(4, by(solver.name.c_str()).seeded(1).on_threads(3)) == drawn, solver.name);
  }
  BOOST_CHECK(problem.sample(4, Options().seeded(2)) != drawn);
}

BOOST_AUTO_TEST_CASE(a_board_without_solutions_has_nothing_to_draw) {
  Solution board(3);
  BOOST_CHECK_EQUAL(nq_sample(Problem(3), nullptr, board.data(), 1, nullptr), NQ_NONE);
}

BOOST_AUTO_TEST_CASE(counts_by_square_agree_with_the_listing) {
  Dice dice(10);
  std::vector<Puzzle> puzzles{{1}, {3}, {8}, {9, {{4, 4}}}, dice.nearly_solved(70, 14)};
  for (uint32_t i = 0; i < 60; ++i) puzzles.push_back(dice.puzzle(4 + i % 6));
  for (const Puzzle& puzzle : puzzles) {
    std::vector<uint64_t> expected(size_t{puzzle.n} * puzzle.n);
    for (const Solution& board : brute_force(puzzle)) {
      for (size_t row = 0; row < puzzle.n; ++row) ++expected[row * puzzle.n + board[row]];
    }
    BOOST_CHECK_MESSAGE(count_by_square(puzzle) == expected, puzzle);
    BOOST_CHECK_MESSAGE(count_by_square(puzzle, by(puzzle.n > 64 ? "fewest" : "bitmask")) == expected, puzzle);
  }
}

BOOST_AUTO_TEST_CASE(every_line_of_counts_by_square_sums_to_the_total) {
  const uint32_t n = 13;
  const std::vector<uint64_t> counts = count_by_square({n});
  std::vector<uint64_t> sums(size_t{2} * n);
  for (size_t i = 0; i < counts.size(); ++i) {
    sums[i / n] += counts[i];
    sums[n + i % n] += counts[i];
  }
  BOOST_CHECK(sums == std::vector<uint64_t>(sums.size(), kTotals[n]));
}

BOOST_AUTO_TEST_CASE(auto_splits_alike_on_every_machine) {
  for (const uint32_t n : {8, 13, 18, 24, 32, 40}) {
    const nq_split best = Problem(n).split();
    const nq_split plainest = Problem(n).split(Options().on_threads(1).with(&nq_options::simd, NQ_SIMD_SCALAR));
    BOOST_CHECK_EQUAL(best.solver, plainest.solver);
    BOOST_CHECK_EQUAL(best.scheme, plainest.scheme);
    BOOST_CHECK_EQUAL(best.pieces, plainest.pieces);
    BOOST_CHECK(bundled().has(best.solver));
  }
}

// Checkpoints on disk hold these numbers.
BOOST_AUTO_TEST_CASE(scheme_zero_keeps_its_pieces) {
  BOOST_CHECK_EQUAL(Problem(8).split(by("bitmask")).scheme, 0U);
  BOOST_CHECK(Problem(8).piece_counts(by("bitmask")) == std::vector<uint64_t>({8, 16, 32, 36}));
  BOOST_CHECK_EQUAL(Problem(12).split(by("bitmask")).pieces, 55U);
}

BOOST_AUTO_TEST_CASE(more_shards_than_pieces_still_add_up) {
  for (const Puzzle& puzzle : {Puzzle{6}, Puzzle{6, {{0, 0}, {1, 1}}}}) {
    uint64_t total = 0;
    for (uint32_t shard = 1; shard <= 50; ++shard) total += Problem(puzzle).count(Options().in_shard(shard, 50));
    BOOST_CHECK_EQUAL(total, brute_force(puzzle).size());
  }
}

BOOST_AUTO_TEST_CASE(a_report_that_stops_is_not_called_again) {
  const std::vector<uint64_t> pieces{5, 1, 9, 50, 2};
  for (const uint32_t threads : {1, 3}) {
    size_t reports = 0;
    auto stop = [&](uint64_t, const nq_u128*) { return ++reports == 2 ? 1 : 0; };
    BOOST_CHECK_EQUAL(nq_count_pieces(Problem(12), by("bitmask").on_threads(threads), pieces.data(), pieces.size(),
                                      thunk(stop), &stop, nullptr),
                      NQ_STOPPED);
    BOOST_CHECK_EQUAL(reports, 2U);
  }
}

BOOST_FIXTURE_TEST_CASE(pieces_that_finished_before_a_timeout_are_reported, SpecialSolvers) {
  const std::vector<uint64_t> pieces{0, 1, 2, 3};
  for (const uint32_t threads : {1, 3}) {
    std::multiset<uint64_t> reported;
    auto note = [&](uint64_t piece, const nq_u128*) { return reported.insert(piece) == reported.end() ? 1 : 0; };
    const Options options = by("last-piece-stalls").on_threads(threads).with(&nq_options::timeout, 0.5);
    BOOST_CHECK_EQUAL(nq_count_pieces(Problem(20, context), options, pieces.data(), 4, thunk(note), &note, nullptr),
                      NQ_TIMED_OUT);
    BOOST_CHECK(reported == std::multiset<uint64_t>({0, 1, 2}));
  }
}

BOOST_FIXTURE_TEST_CASE(sums_carry_past_64_bits, SpecialSolvers) {
  for (const uint32_t threads : {1, 3}) {
    nq_u128 total{};
    must(nq_count, Problem(20, context).raw(), by("vast-pieces").on_threads(threads), &total);
    BOOST_CHECK_EQUAL(decimal(total), "73786976294838206460");  // 4 * (2^64 - 1)
    must(nq_count, Problem(8, context).raw(), by("vast-count").on_threads(threads), &total);
    BOOST_CHECK_EQUAL(decimal(total), "147573952589676412920");  // as much for each of 8 first columns
  }
}

BOOST_FIXTURE_TEST_CASE(a_sum_past_128_bits_is_an_error, SpecialSolvers) {
  nq_u128 total{};
  BOOST_CHECK_EQUAL(nq_count(Problem(20, context), by("overflows"), &total, nullptr), NQ_ERROR_LIMIT);
}

BOOST_AUTO_TEST_CASE(decimal_writes_every_size_of_count) {
  BOOST_CHECK_EQUAL(decimal({0, 0}), "0");
  BOOST_CHECK_EQUAL(decimal({0, 1}), "18446744073709551616");
  BOOST_CHECK_EQUAL(decimal({UINT64_MAX, UINT64_MAX}), "340282366920938463463374607431768211455");
}

BOOST_AUTO_TEST_CASE(progress_only_rises_and_stays_within_one) {
  for (const uint32_t threads : {1, 2}) {
    std::vector<double> reports;
    auto note = [&](double done) {
      reports.push_back(done);
      return reports.size() >= 4 && done > 0 ? 1 : 0;
    };
    nq_u128 total{};
    BOOST_CHECK_EQUAL(nq_count(Problem(16), by("bitmask").on_threads(threads).watched_by(note), &total, nullptr),
                      NQ_CANCELLED);
    BOOST_CHECK(std::is_sorted(reports.begin(), reports.end()));
    BOOST_CHECK(reports.at(0) >= 0 && reports.back() <= 1);
  }
}

BOOST_AUTO_TEST_CASE(a_timeout_ends_every_call_that_counts) {
  const uint32_t n = 30;
  const Problem problem(n);
  const Options timed = Options().with(&nq_options::timeout, 0.02);
  Solution board = Dice(11).solution(n);
  std::vector<nq_u128> counts(size_t{n} * n);
  double seconds = 0;
  const Stopwatch watch;
  BOOST_CHECK_EQUAL(nq_count(problem, timed.with(&nq_options::unique, 1), counts.data(), nullptr), NQ_TIMED_OUT);
  BOOST_CHECK_EQUAL(nq_count_symmetric(problem, timed, counts.data(), &counts[1], nullptr), NQ_TIMED_OUT);
  BOOST_CHECK_EQUAL(nq_count_by_square(problem, timed, counts.data(), nullptr), NQ_TIMED_OUT);
  BOOST_CHECK_EQUAL(nq_count_estimate(problem, timed, &seconds, nullptr), NQ_TIMED_OUT);
  BOOST_CHECK_EQUAL(nq_rank(problem, timed, board.data(), counts.data(), nullptr), NQ_TIMED_OUT);
  BOOST_CHECK_EQUAL(nq_sample(Problem(23), timed, board.data(), 1, nullptr), NQ_TIMED_OUT);
  BOOST_CHECK_EQUAL(problem.fill(1, timed.skipping(UINT64_MAX)).status, NQ_TIMED_OUT);
  BOOST_CHECK_LT(watch.seconds(), kPatienceSeconds);
}

BOOST_AUTO_TEST_SUITE_END()
