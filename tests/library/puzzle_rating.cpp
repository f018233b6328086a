// Ratings of single puzzles, against brute force and the formula as the manual states it.
#include <boost/test/unit_test.hpp>

#include "score_oracle.hpp"

using oracle::rating_of;
using test::sized;

namespace {

std::vector<nqueens::Puzzle> puzzles_of_every_kind(uint32_t of_each) {
  std::vector<nqueens::Puzzle> all;
  for (const uint32_t kind : {NQ_KIND_QUEENS, NQ_KIND_BLOCKED, NQ_KIND_REGIONS}) {
    for (const uint32_t difficulty : {NQ_EASY, NQ_MEDIUM, NQ_HARD}) {
      const uint32_t count = kind == NQ_KIND_REGIONS ? 3 * of_each : of_each;
      for (nqueens::Puzzle& made :
           nqueens::generate(oracle::context().problem(8), {kind, difficulty, count}, oracle::seeded(difficulty))) {
        all.push_back(std::move(made));
      }
    }
  }
  return all;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(puzzle_rating)

// Row 1 has one square left, which costs 1. Then row 2 and column 2 have, which costs 1/2 + 1. The sum is rounded up.
BOOST_AUTO_TEST_CASE(a_small_puzzle_scores_as_by_hand) {
  nqueens::Problem puzzle = oracle::context().problem(4);
  puzzle.add_queen(0, 1);
  const nq_rating rating = rating_of(puzzle);
  BOOST_CHECK(rating.n == 4 && rating.solutions == 1 && rating.difficulty == NQ_EASY);
  BOOST_CHECK_EQUAL(rating.score, 3);
}

BOOST_AUTO_TEST_CASE(the_score_follows_the_formula) {
  for (const nqueens::Puzzle& made : puzzles_of_every_kind(sized(6, 1))) {
    BOOST_REQUIRE_MESSAGE(rating_of(made.problem).score == oracle::score_of(oracle::Board(made.problem)),
                          nqueens::to_text(made.problem));
  }
}

BOOST_AUTO_TEST_CASE(any_puzzle_is_rated_as_brute_force_finds_it) {
  test::Dice dice(22);
  std::array<int, 3> met{};
  for (uint32_t round = 0; round < sized(600, 60); ++round) {
    const nqueens::Problem puzzle = oracle::random_game(dice).puzzle;
    const oracle::Board board(puzzle);
    const nq_rating rating = rating_of(puzzle);
    BOOST_REQUIRE_EQUAL(rating.solutions, std::min<size_t>(board.solutions().size(), 2));
    BOOST_REQUIRE_EQUAL(rating.score, rating.solutions == 1 ? oracle::score_of(board) : 0);
    BOOST_REQUIRE_EQUAL(rating.difficulty, rating.solutions == 1 ? oracle::difficulty_of(board) : 0);
    ++met.at(rating.solutions);
  }
  BOOST_CHECK_GT(std::ranges::min(met), 0);
}

BOOST_AUTO_TEST_CASE(a_turn_a_reflection_or_new_labels_leave_the_score) {
  for (const nqueens::Puzzle& made : puzzles_of_every_kind(sized(10, 1))) {
    const uint32_t score = rating_of(made.problem).score;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      BOOST_REQUIRE_EQUAL(rating_of(oracle::image_of(made.problem, symmetry)).score, score);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_stored_solution_is_right_or_wrong) {
  nqueens::Problem puzzle = oracle::context().problem(4);
  puzzle.add_queen(0, 1);
  const auto stored = [&](std::array<uint32_t, 4> columns) { return rating_of(puzzle, columns.data()).stored; };
  BOOST_CHECK_EQUAL(rating_of(puzzle).stored, NQ_STORED_NONE);
  BOOST_CHECK_EQUAL(stored({1, 3, 0, 2}), NQ_STORED_RIGHT);
  BOOST_CHECK_EQUAL(stored({2, 0, 3, 1}), NQ_STORED_WRONG);  // it lacks the given queen
  BOOST_CHECK_EQUAL(stored({1, 3, 2, 0}), NQ_STORED_WRONG);
  BOOST_CHECK_EQUAL(stored({1, 3, 0, UINT32_MAX}), NQ_STORED_WRONG);
}

BOOST_AUTO_TEST_CASE(bad_arguments_are_refused) {
  const nqueens::Problem eight = oracle::context().problem(8), huge = oracle::context().problem(33);
  nq_rating rating{};
  BOOST_CHECK_EQUAL(nq_rate(eight.handle(), nullptr, nullptr, &rating, nullptr), NQ_ERROR_ARGUMENT);
  rating.size = sizeof rating;
  BOOST_CHECK_EQUAL(nq_rate(huge.handle(), nullptr, nullptr, &rating, nullptr), NQ_ERROR_LIMIT);
  BOOST_CHECK_EQUAL(nq_rate(nullptr, nullptr, nullptr, &rating, nullptr), NQ_ERROR_ARGUMENT);
  BOOST_CHECK_EQUAL(nq_rate(eight.handle(), nullptr, nullptr, nullptr, nullptr), NQ_ERROR_ARGUMENT);
}

BOOST_AUTO_TEST_SUITE_END()
