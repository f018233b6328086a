// The ways round plain search: many draws in one descent, counts by exclusion, boards with few open rows, and
// many ranks at once. Each must give what the long way gives.
#include <bit>
#include <boost/test/unit_test.hpp>

#include "client.hpp"

using namespace test;

namespace {

// What a seed has meant since the first release: two words a try, masked, until one is a rank.
Solutions drawn_from(const Solutions& all, size_t draws, uint64_t seed) {
  std::mt19937_64 random(seed);
  const uint64_t mask = ~uint64_t{0} >> std::countl_zero(uint64_t{all.size()});
  Solutions drawn;
  while (drawn.size() < draws) {
    random.discard(1);
    if (const uint64_t rank = random() & mask; rank < all.size()) drawn.push_back(all[rank]);
  }
  return drawn;
}

// The log of a call on the puzzle.
template <class Ask>
std::string log_of(const Puzzle& puzzle, Ask ask) {
  std::string log;
  auto note = [&](uint32_t, const char* message) { log.append(message).append("\n"); };
  const Context context;
  must(nq_set_log, static_cast<nq_context*>(context), NQ_LOG_DEBUG, thunk(note), &note);
  ask(Problem(puzzle, context));
  return log;
}

Puzzle randomly_blocked(uint32_t n, uint32_t percent_open) {
  Dice dice(n);
  Puzzle puzzle{n};
  for (uint32_t square = 0; square < n * n; ++square) {
    if (dice.below(100) >= percent_open) puzzle.blocked.push_back({square / n, square % n});
  }
  return puzzle;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(shortcuts)

BOOST_AUTO_TEST_CASE(draws_are_the_listed_solutions_of_the_seeds_ranks) {
  Dice dice(14);
  std::vector<Puzzle> puzzles{{1}, {4}, {5}, {9}, {10}, {9, {{4, 4}}}, {9, {{0, 4}}}, dice.nearly_solved(70, 16)};
  for (uint32_t i = 0; i < sized(60, 6); ++i) puzzles.push_back(dice.puzzle(5 + i % 6));
  for (const Puzzle& puzzle : puzzles) {
    const Solutions all = brute_force(puzzle);
    if (all.empty()) continue;
    // halves cannot list, so with it the descent counts all the way down.
    for (const char* solver : {"auto", puzzle.n > 64 ? "fewest" : "halves"}) {
      for (const size_t draws : {1U, 1U, 2U, sized(30, 5)}) {
        const uint64_t seed = dice.below(1000);
        BOOST_CHECK_MESSAGE(Problem(puzzle).sample(draws, by(solver).seeded(seed)) == drawn_from(all, draws, seed),
                            puzzle << " by " << solver << ", " << draws << " draws, seed " << seed);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_released_samples_however_many_are_drawn) {
  const auto check = [](const Puzzle& puzzle, uint64_t seed, const Solution& first, const Solution& last) {
    const Solutions many = Problem(puzzle).sample(400, Options().seeded(seed));
    BOOST_CHECK(many.front() == first);
    BOOST_CHECK(many.back() == last);
    for (const size_t draws : {1, 3}) {
      BOOST_CHECK(Problem(puzzle).sample(draws, Options().seeded(seed)) == slice(many, 0, draws));
    }
  };
  check({13}, 1, {10, 4, 7, 5, 12, 1, 6, 0, 3, 8, 11, 9, 2}, {5, 7, 11, 3, 0, 6, 9, 2, 12, 1, 4, 8, 10});
  if (NQUEENS_SANITIZED != 0) return;
  check({14, {}, {{3, 3}}}, 3, {11, 4, 8, 1, 5, 13, 10, 7, 0, 3, 12, 2, 9, 6},
        {11, 5, 3, 0, 13, 8, 4, 12, 1, 9, 6, 10, 2, 7});
  check({15}, 2, {11, 1, 8, 6, 2, 10, 14, 9, 5, 13, 4, 7, 0, 12, 3},
        {7, 5, 12, 2, 0, 11, 14, 1, 9, 6, 3, 13, 10, 8, 4});
}

BOOST_AUTO_TEST_CASE(draws_go_on_alike_past_one_descent) {
  const size_t draws = (1 << 20) + 50;
  std::vector<uint32_t> columns(draws * 5);
  must(nq_sample, Problem(5).raw(), Options().seeded(7), columns.data(), draws);
  BOOST_CHECK(solutions_in(columns, draws, 5) == drawn_from(brute_force({5}), draws, 7));
}

BOOST_AUTO_TEST_CASE(a_whole_count_with_few_blocked_squares_is_the_sum_of_its_shards) {
  Dice dice(15);
  std::vector<Puzzle> puzzles{{15, {}, {{7, 7}}},
                              {14, {}, {{0, 0}, {0, 13}, {13, 0}, {13, 13}}},
                              {14, {}, {{0, 1}, {1, 0}, {0, 12}, {12, 0}, {13, 1}, {1, 13}, {13, 12}, {12, 13}}}};
  BOOST_CHECK(mentions(log_of(puzzles.back(), [](const Problem& asked) { asked.count(); }), "by exclusion"));
  if (NQUEENS_SANITIZED != 0) puzzles = {puzzles.back()};
  for (uint32_t i = 0; i < sized(16, 1); ++i) {
    Puzzle& puzzle = puzzles.emplace_back(Puzzle{14});
    for (uint32_t left = 1 + i % 4; left > 0; --left) puzzle.blocked.push_back(dice.square(puzzle.n));
  }
  for (const Puzzle& puzzle : puzzles) {
    const Problem problem(puzzle);
    const uint64_t searched = problem.count(by("vector"));
    BOOST_CHECK_MESSAGE(problem.count() == searched, puzzle);
    BOOST_CHECK_EQUAL(problem.count(Options().in_shard(1, 2)) + problem.count(Options().in_shard(2, 2)), searched);
  }
}

// In quadratic time this would take minutes.
BOOST_AUTO_TEST_CASE(a_huge_board_with_few_open_rows_ranks_draws_and_pages) {
  const uint32_t n = sized(100000, 10000);
  const Solution board = Problem(n).find(Options().seeded(1)).board;
  Puzzle puzzle{n};
  for (uint32_t row = 0; row < n; ++row) {
    if (row % (n / 20) != 7) puzzle.queens.push_back({row, board[row]});
  }
  const Problem problem(puzzle);
  const Solutions all = problem.list();
  BOOST_REQUIRE(std::binary_search(all.begin(), all.end(), board));
  BOOST_CHECK_EQUAL(problem.rank(all.back()), all.size() - 1);
  BOOST_CHECK(problem.sample(1, Options().seeded(3)) == drawn_from(all, 1, 3));
  BOOST_CHECK(problem.list(Options().with(&nq_options::after, all.front().data())) == slice(all, 1));
}

BOOST_AUTO_TEST_CASE(after_may_disagree_with_the_given_queens_of_a_large_board) {
  Dice dice(16);
  const Puzzle puzzle = dice.nearly_solved(66, 18);
  const Solutions all = brute_force(puzzle);
  BOOST_REQUIRE_GE(all.size(), 2U);
  for (uint32_t i = 0; i < sized(22, 2); ++i) {
    Solution after = all[dice.below(all.size())];
    after[3 * i] = dice.below(puzzle.n);
    BOOST_CHECK(Problem(puzzle).list(Options().with(&nq_options::after, after.data())) == later_than(all, after));
  }
}

BOOST_AUTO_TEST_CASE(a_wholly_blocked_line_is_refused_without_search) {
  for (const bool column : {false, true}) {
    Puzzle puzzle{1000};
    for (uint32_t i = 0; i < puzzle.n; ++i) puzzle.blocked.push_back(column ? nq_square{i, 700} : nq_square{700, i});
    BOOST_CHECK_EQUAL(Problem(puzzle).find(by("repair")).status, NQ_NONE);  // which itself can prove nothing
    puzzle.blocked.pop_back();
    BOOST_CHECK(solves(puzzle, Problem(puzzle).find().board));
  }
}

BOOST_AUTO_TEST_CASE(auto_repairs_only_where_queens_have_room_to_trade) {
  const auto finder = [](const Puzzle& puzzle) { return log_of(puzzle, [](const Problem& asked) { asked.find(); }); };
  BOOST_CHECK(mentions(finder(randomly_blocked(100, 90)), "auto chose repair"));
  BOOST_CHECK(mentions(finder(randomly_blocked(100, 30)), "auto chose fewest"));

  Puzzle tight{100};
  for (uint32_t column = 1; column < tight.n; ++column) tight.blocked.push_back({50, column});
  BOOST_CHECK(mentions(finder(tight), "auto chose fewest"));

  Puzzle attacked{700, {{49, 1}}};
  for (uint32_t column = 1; column < attacked.n; ++column) attacked.blocked.push_back({50, column});
  BOOST_CHECK(mentions(finder(attacked), "auto chose fewest"));
}

BOOST_AUTO_TEST_CASE(many_boards_get_their_places_in_the_listing) {
  Dice dice(17);
  std::vector<Puzzle> puzzles{{1}, {9}, {10}, {9, {{4, 4}}}, dice.nearly_solved(70, 16)};
  for (uint32_t i = 0; i < sized(40, 5); ++i) puzzles.push_back(dice.puzzle(6 + i % 5));
  for (const Puzzle& puzzle : puzzles) {
    const Solutions all = brute_force(puzzle);
    if (all.empty()) continue;
    for (const char* solver : {"auto", puzzle.n > 64 ? "fewest" : "halves"}) {
      for (const size_t boards : {0U, 1U, 3U, sized(50, 8)}) {
        std::vector<uint32_t> places(boards), columns;
        for (uint32_t& place : places) {
          place = dice.below(all.size());
          columns.insert(columns.end(), all[place].begin(), all[place].end());
        }
        std::vector<nq_u128> ranks(boards);
        must(nq_rank_many, Problem(puzzle).raw(), by(solver), columns.data(), boards, ranks.data());
        const auto is_place = [](nq_u128 rank, uint32_t place) { return rank.low == place && rank.high == 0; };
        BOOST_CHECK_MESSAGE(std::ranges::equal(ranks, places, is_place), puzzle << " by " << solver << ", " << boards);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(ranking_names_the_first_board_that_is_no_solution) {
  const std::vector<uint32_t> columns{1, 3, 0, 2, 0, 1, 2, 3, 3, 2, 1, 0};
  std::array<nq_u128, 3> ranks{};
  nq_error error{};
  BOOST_CHECK_EQUAL(nq_rank_many(Problem(4), nullptr, columns.data(), 3, ranks.data(), &error), NQ_INVALID);
  BOOST_CHECK_EQUAL(error.message, "board 2 is not a solution");
}

BOOST_AUTO_TEST_SUITE_END()
