// Other rules and regions, against published counts and a search that knows them in its own way.
#include <nqueens/plugin.h>

#include <boost/test/unit_test.hpp>
#include <nqueens/nqueens.hpp>

#include "ruled_puzzle.hpp"

using namespace test;

namespace {

// The rows, each with its first square, and some other squares given away. Half of them are symmetric.
std::vector<uint32_t> random_regions(Dice& dice, uint32_t n) {
  std::vector<uint32_t> labels(size_t{n} * n);
  for (uint32_t square = 0; square < n * n; ++square) labels[square] = 7 * (square / n);
  const bool mirrored = dice.one_in(2);
  for (uint32_t left = n > 2 ? dice.below(2 * n) : 0; left > 0; --left) {
    const uint32_t row = dice.below(n), column = 1 + dice.below(n - 2), label = 7 * dice.below(n);
    labels[row * n + column] = label;
    if (mirrored) labels[row * n + n - 1 - column] = label;
  }
  return labels;
}

RuledPuzzle puzzle_sized_for(Dice& dice, uint32_t rules) {
  const uint32_t n = rules == NQ_RULES_TORUS   ? std::array{1U, 4U, 5U, 7U, 7U, 11U}[dice.below(6)]
                     : rules == NQ_RULES_SUPER ? 9 + dice.below(3)
                                               : 1 + dice.below(7);
  RuledPuzzle puzzle{dice.one_in(3) ? Puzzle{n} : dice.puzzle(n), rules};
  if (rules == NQ_RULES_QUEENS || dice.one_in(2)) puzzle.regions = random_regions(dice, n);
  return puzzle;
}

void check_every_call(const RuledPuzzle& puzzle, Dice& dice) {
  const Solutions all = puzzle.solutions();
  const Problem problem = puzzle.problem();
  const Options options = Options().on_threads(1 + dice.below(2)).seeded(dice.below(9));
  BOOST_REQUIRE(problem.list(options) == all);
  BOOST_CHECK(Cursor(problem).rest(7) == all);

  Solutions joined;
  uint64_t sum = 0;
  for (uint32_t shard = 1; shard <= 3; ++shard) {
    for (const Solution& board : problem.list(options.in_shard(shard, 3))) joined.push_back(board);
    sum += problem.count(options.in_shard(shard, 3));
  }
  BOOST_CHECK(joined == all);
  BOOST_CHECK_EQUAL(sum, all.size());

  for (const char* solver : {"auto", "cover", "variants"}) {
    std::vector<nq_u128> through(size_t{puzzle.n} * puzzle.n);
    nq_u128 total{};
    const Options named = by(solver).with(&nq_options::simd, dice.below(5));
    if (solver == std::string("variants") && (puzzle.n > 32 || !puzzle.regions.empty())) continue;
    must(nq_count, problem.raw(), named, &total);
    BOOST_CHECK_EQUAL(total.low, all.size());
    must(nq_count_by_square, problem.raw(), named, through.data());
    for (const Solution& board : all) {
      for (uint32_t row = 0; row < puzzle.n; ++row) --through[row * puzzle.n + board[row]].low;
    }
    BOOST_CHECK(std::all_of(through.begin(), through.end(), [](nq_u128 rest) { return rest.low == 0; }));
  }

  const Solution guess = dice.permutation(puzzle.n);
  const auto is_solution = [&](const Solution& board) { return std::binary_search(all.begin(), all.end(), board); };
  BOOST_CHECK_EQUAL(nq_check(problem, guess.data(), nullptr, nullptr), is_solution(guess) ? NQ_OK : NQ_INVALID);
  const Found found = problem.find(options);
  BOOST_REQUIRE_EQUAL(found.status, all.empty() ? NQ_NONE : NQ_OK);
  if (all.empty()) return;
  const uint32_t place = dice.below(all.size());
  BOOST_CHECK(is_solution(found.board));
  BOOST_CHECK_EQUAL(nq_check(problem, all[place].data(), nullptr, nullptr), NQ_OK);
  BOOST_CHECK_EQUAL(problem.rank(all[place]), place);
  for (const Solution& board : problem.sample(5, options)) BOOST_CHECK(is_solution(board));
}

uint64_t count_empty(uint32_t n, uint32_t rules, const char* solver = "auto") {
  return RuledPuzzle{{n}, rules}.problem().count(by(solver));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rules)

BOOST_AUTO_TEST_CASE(empty_boards_have_the_published_counts) {
  // OEIS A051906, A051223 and A002464, from n = 1.
  constexpr std::array kTorus{1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524, 0, 0, 0, 140692, 0, 820496};
  constexpr std::array kSuper{1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180, 32516, 202900};
  constexpr std::array kTouch{1, 0, 0, 2, 14, 90, 646, 5242, 47622, 479306, 5296790, 63779034, 831283558};
  for (uint32_t n = 1; n <= sized(19, 13); ++n) BOOST_CHECK_EQUAL(count_empty(n, NQ_RULES_TORUS), kTorus[n - 1]);
  for (uint32_t n = 1; n <= sized(16, 13); ++n) BOOST_CHECK_EQUAL(count_empty(n, NQ_RULES_SUPER), kSuper[n - 1]);
  for (uint32_t n = 1; n <= sized(13, 11); ++n) BOOST_CHECK_EQUAL(count_empty(n, NQ_RULES_TOUCH), kTouch[n - 1]);
  BOOST_CHECK_EQUAL(count_empty(13, NQ_RULES_TORUS, "cover"), kTorus[12]);
  BOOST_CHECK_EQUAL(count_empty(12, NQ_RULES_SUPER, "cover"), kSuper[11]);
}

BOOST_AUTO_TEST_CASE(every_call_agrees_with_brute_force) {
  Dice dice(13);
  for (uint32_t round = 0; round < sized(160, 40); ++round) {
    const RuledPuzzle puzzle = puzzle_sized_for(dice, round % 4);
    BOOST_TEST_CONTEXT("round " << round << ": " << puzzle) { check_every_call(puzzle, dice); }
  }
}

BOOST_AUTO_TEST_CASE(wide_boards_agree_with_brute_force) {
  Dice dice(14);
  for (const uint32_t n : {12, 19, 20, 31, 32, 37, 64}) {
    for (const uint32_t rules : {NQ_RULES_TORUS, NQ_RULES_SUPER, NQ_RULES_TOUCH}) {
      RuledPuzzle puzzle{{n}, rules};
      const Found found = puzzle.problem().find(Options().seeded(n));
      BOOST_REQUIRE_EQUAL(found.status, rules == NQ_RULES_TORUS && std::gcd(n, 6) > 1 ? NQ_NONE : NQ_OK);
      if (found.status == NQ_NONE) continue;
      for (uint32_t row = 0; row + 6 < n; ++row) puzzle.queens.push_back({row, found.board[row]});
      BOOST_TEST_CONTEXT("n = " << n << ", rules " << rules) { check_every_call(puzzle, dice); }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_long_skip_lands_where_the_listing_does) {
  Dice dice(15);
  for (int round = 0; round < 4; ++round) {
    const RuledPuzzle puzzle{{10}, NQ_RULES_TOUCH, random_regions(dice, 10)};
    const Solutions all = puzzle.problem().list();
    BOOST_REQUIRE_GT(all.size(), 3000);
    BOOST_CHECK(puzzle.problem().list(Options().skipping(all.size() - 500).limited(3)) ==
                slice(all, all.size() - 500, 3));
  }
}

BOOST_AUTO_TEST_CASE(classes_and_symmetric_solutions_agree_with_brute_force) {
  const Options unique = Options().with(&nq_options::unique, 1);
  const nqueens::Context context;
  for (const uint32_t rules : {NQ_RULES_TORUS, NQ_RULES_SUPER, NQ_RULES_TOUCH}) {
    for (uint32_t n = 1; n <= (rules == NQ_RULES_TOUCH ? sized(9, 8) : sized(13, 11)); ++n) {
      const RuledPuzzle puzzle{{n}, rules};
      Solutions least;
      uint64_t half_turn = 0, quarter_turn = 0;
      for (const Solution& board : puzzle.solutions()) {
        if (least_image(board) == board) least.push_back(board);
        bool half = true, quarter = true;
        for (uint32_t row = 0; row < n; ++row) {
          half &= board[n - 1 - row] == n - 1 - board[row];
          quarter &= board[board[row]] == n - 1 - row;
        }
        half_turn += half ? 1 : 0;
        quarter_turn += quarter ? 1 : 0;
      }
      BOOST_TEST_CONTEXT("n = " << n << ", rules " << rules) {
        BOOST_CHECK(puzzle.problem().list(unique) == least);
        BOOST_CHECK_EQUAL(puzzle.problem().count(unique), least.size());
        nq_u128 half{}, quarter{};
        must(nq_count_symmetric, puzzle.problem().raw(), nullptr, &half, &quarter);
        BOOST_CHECK_EQUAL(half.low, half_turn);
        BOOST_CHECK_EQUAL(quarter.low, quarter_turn);
        const nqueens::Ledger ledger(context.problem(n).set_rules(rules), NQ_WITH_CLASSES);
        BOOST_CHECK(nqueens::Ledger(context, {"header", ledger.header()}).run().classes == least.size());
      }
    }
  }
}

// A wrong number of symmetric solutions would, but for one time in eight, not make whole classes.
BOOST_AUTO_TEST_CASE(larger_boards_fall_into_whole_classes) {
  for (uint32_t n = 10; n <= sized(16, 12); ++n) {
    for (const uint32_t rules : {NQ_RULES_SUPER, NQ_RULES_TOUCH}) {
      const Problem problem = RuledPuzzle{{n}, rules}.problem();
      const uint64_t classes = problem.count(Options().with(&nq_options::unique, 1)), all = problem.count();
      BOOST_CHECK(8 * classes >= all && 4 * classes <= all);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_large_torus_with_a_few_restrictions_is_solved_without_search) {
  Dice dice(18);
  for (const uint32_t n : {35, 61, 65, 101, 1001}) {
    for (uint32_t round = 0; round < 6; ++round) {
      RuledPuzzle puzzle{{n}, NQ_RULES_TORUS};
      if (round % 2 == 0) puzzle.queens.push_back({dice.below(n / 2), dice.below(n)});
      for (uint32_t left = round; left > 0; --left) puzzle.blocked.push_back({(n / 2 + left) % n, 2 * left + 1});
      if (round == 4 && (n == 61 || n == 101)) puzzle.queens = {{3, 9}, {7, 30}};
      const Found found = puzzle.problem().find(by("formula").seeded(round));
      BOOST_REQUIRE_MESSAGE(found.status == NQ_OK, puzzle);
      BOOST_CHECK_EQUAL(puzzle.problem().find(Options().with(&nq_options::timeout, kPatienceSeconds)).status, NQ_OK);
      Solution above;
      for (const uint32_t column : found.board) {
        if (!puzzle.fits(above, column)) BOOST_FAIL(puzzle);
        above.push_back(column);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_torus_that_no_line_fits_goes_on_to_the_search) {
  const RuledPuzzle empty{{13}, NQ_RULES_TORUS};
  for (const Solution& board : slice(empty.solutions(), 0, 20)) {
    RuledPuzzle puzzle = empty;
    for (uint32_t row = 0; row < 9; ++row) puzzle.queens.push_back({row, board[row]});
    BOOST_CHECK_NE(puzzle.problem().find(by("formula")).status, NQ_NONE);
    BOOST_CHECK_EQUAL(puzzle.problem().find().status, NQ_OK);
  }
}

BOOST_AUTO_TEST_CASE(a_checkpoint_keeps_the_rules_and_the_regions) {
  Dice dice(16);
  const RuledPuzzle puzzle{{6}, NQ_RULES_TOUCH, random_regions(dice, 6)};
  const nqueens::Context context;
  const nqueens::Ledger ledger(context.problem(6).set_regions(puzzle.regions), NQ_WITH_BY_SQUARE);
  BOOST_CHECK(ledger.header().starts_with("nqueens-checkpoint 2 "));
  BOOST_CHECK_EQUAL(nqueens::Ledger(context, {"header", ledger.header()}).run().solutions, puzzle.solutions().size());

  const nqueens::Ledger other(context.problem(6).set_regions(random_regions(dice, 6)), NQ_WITH_BY_SQUARE);
  BOOST_CHECK_EXCEPTION(nqueens::Ledger::merge(context, {{"a", ledger.header()}, {"b", other.header()}}),
                        nqueens::Error,
                        [](const nqueens::Error& error) { return mentions(error.what(), "other regions"); });
}

BOOST_AUTO_TEST_CASE(a_solver_is_never_handed_rules_that_it_does_not_know) {
  static int calls = 0;
  nq_solver eager{};
  eager.size = offsetof(nq_solver, knows);  // as in the first release
  eager.abi = NQ_PLUGIN_ABI;
  eager.name = "eager";
  eager.max_n = 64;
  eager.each = [](const nq_job*) -> nq_status { return ++calls, NQ_OK; };
  eager.rate = [](const nq_job*, uint32_t) { return ++calls, 1000; };
  eager.knows = UINT32_MAX;
  const Context context;
  must(nq_add_solver, static_cast<nq_context*>(context), &eager, 0U);

  Dice dice(17);
  for (uint32_t rules = 0; rules < 4; ++rules) {
    const RuledPuzzle puzzle = puzzle_sized_for(dice, rules);
    BOOST_CHECK(puzzle.problem(context).list() == puzzle.solutions());
    nq_u128 total{};
    nq_error error{};
    BOOST_CHECK_EQUAL(nq_count(puzzle.problem(context), by("eager"), &total, &error), NQ_ERROR_SOLVER);
    BOOST_CHECK(mentions(error.message, "does not know the rules"));
  }
  BOOST_CHECK_EQUAL(calls, 0);
}

BOOST_AUTO_TEST_CASE(regions_imply_touch_unless_rules_are_named) {
  const nqueens::Context context;
  const std::vector<uint32_t> rows{9, 9, 4, 4};
  BOOST_CHECK_EQUAL(context.problem(2).set_regions(rows).rules(), NQ_RULES_TOUCH);
  BOOST_CHECK_EQUAL(context.problem(2).set_rules(NQ_RULES_QUEENS).set_regions(rows).rules(), NQ_RULES_QUEENS);
  BOOST_CHECK_EQUAL(context.problem(2).set_regions(rows).set_regions({}).rules(), NQ_RULES_QUEENS);
  BOOST_CHECK((context.problem(2).set_regions(rows).regions() == std::vector<uint32_t>{0, 0, 1, 1}));
}

BOOST_AUTO_TEST_CASE(bad_rules_and_regions_are_named) {
  nq_error error{};
  const std::array<uint32_t, 4> one{5, 5, 5, 5}, three{1, 2, 3, 3};
  BOOST_CHECK(nq_problem_set_regions(Problem(2), one.data(), &error) == NQ_ERROR_ARGUMENT &&
              mentions(error.message, "too few"));
  BOOST_CHECK(nq_problem_set_regions(Problem(2), three.data(), &error) == NQ_ERROR_ARGUMENT &&
              mentions(error.message, "too many"));
  BOOST_CHECK(nq_problem_set_regions(Problem(33), one.data(), &error) == NQ_ERROR_LIMIT &&
              mentions(error.message, "up to 32"));
  BOOST_CHECK(nq_problem_set_rules(Problem(2), 4, &error) == NQ_ERROR_ARGUMENT &&
              mentions(error.message, "unknown rules"));
}

BOOST_AUTO_TEST_CASE(pictures_show_the_regions_without_colour) {
  const RuledPuzzle puzzle{{2}, NQ_RULES_TOUCH, {'A', 'B', 'B', 'B'}};
  const Solution board{0, 1};
  std::string text, svg;
  const nq_output outlined = output_to(text, NQ_FORMAT_OUTLINED);
  must(nq_format, puzzle.problem().raw(), board.data(), 1, &outlined);
  BOOST_CHECK_EQUAL(text,
                    "┌───┬───┐\n"
                    "│A♛ │B· │\n"
                    "├───┘   │\n"
                    "│B·   ♛ │\n"
                    "└───────┘\n");
  must(nq_draw, puzzle.problem().raw(), nullptr, append_text, &svg);
  BOOST_CHECK(mentions(svg, "H0zM40 0v40M0 40h40\"") && mentions(svg, ">A</text>"));
}

BOOST_AUTO_TEST_SUITE_END()
