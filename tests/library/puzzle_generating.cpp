// Generated puzzles, against brute force and the steps as they are defined.
#include <boost/test/unit_test.hpp>
#include <map>

#include "score_oracle.hpp"

using test::sized;

namespace {

constexpr uint32_t kKinds[] = {NQ_KIND_QUEENS, NQ_KIND_BLOCKED, NQ_KIND_REGIONS};
constexpr uint32_t kDifficulties[] = {NQ_EASY, NQ_MEDIUM, NQ_HARD};

nqueens::Problem empty_board(uint32_t n) { return oracle::context().problem(n); }

void check_unique_and_graded(const nqueens::Puzzle& made) {
  const oracle::Board board(made.problem);
  oracle::Cells solution;
  for (int row = 0; row < board.n; ++row) solution.insert(row * board.n + static_cast<int>(made.solution.at(row)));
  BOOST_REQUIRE_MESSAGE(board.solutions() == std::vector{solution}, nqueens::to_text(made.problem));
  BOOST_REQUIRE_EQUAL(oracle::difficulty_of(board), made.difficulty);
}

/// The sizes of the connected parts of all regions.
std::vector<int> parts_of(std::vector<uint32_t> regions, int n) {
  const auto wipe = [&](const auto& next, int row, int column, uint32_t region) -> int {
    if (row < 0 || row >= n || column < 0 || column >= n || regions[row * n + column] != region) return 0;
    regions[row * n + column] = UINT32_MAX;
    return 1 + next(next, row - 1, column, region) + next(next, row + 1, column, region) +
           next(next, row, column - 1, region) + next(next, row, column + 1, region);
  };
  std::vector<int> sizes;
  for (int cell = 0; cell < n * n; ++cell) {
    if (regions[cell] != UINT32_MAX) sizes.push_back(wipe(wipe, cell / n, cell % n, regions[cell]));
  }
  return sizes;
}

/// Its 8 turns and reflections. The library letters each one's regions afresh.
std::set<std::string> images_of(const nqueens::Problem& puzzle) {
  std::set<std::string> images;
  for (int symmetry = 0; symmetry < 8; ++symmetry) images.insert(nqueens::to_text(oracle::image_of(puzzle, symmetry)));
  return images;
}

std::string text_of(uint32_t n, nqueens::Recipe recipe, uint32_t format, const nqueens::Options& options) {
  std::string text;
  nqueens::generate_text(
      empty_board(n), recipe, [&](std::string_view part) { text += part; }, {format}, options);
  return text;
}

struct Batch {
  nq_status status;
  std::string message;
  std::vector<std::vector<int>> region_sizes;
  std::vector<nq_rating> ratings;
};

Batch batch_of(uint32_t n, nq_recipe recipe) {
  Batch batch;
  auto keep = [&](const nq_problem* puzzle, const uint32_t* solution, uint32_t /*difficulty*/) {
    nq_rating& rating = batch.ratings.emplace_back();
    rating.size = sizeof rating;
    test::must(nq_rate, puzzle, solution, nullptr, &rating);
    if (const uint8_t* regions = nq_problem_regions(puzzle)) {
      batch.region_sizes.push_back(parts_of({regions, regions + size_t{n} * n}, static_cast<int>(n)));
    }
    return 0;
  };
  recipe.size = sizeof recipe;
  recipe.visit = test::thunk(keep);
  recipe.user = &keep;
  nq_error error{};
  batch.status = nq_generate(empty_board(n).handle(), &recipe, nullptr, nullptr, &error);
  batch.message = error.message;
  return batch;
}

nq_recipe recipe_for(uint32_t kind, uint32_t difficulty, uint32_t count, std::array<uint32_t, 2> scores = {},
                     uint32_t smallest_region = 0) {
  return {0, kind, difficulty, count, nullptr, nullptr, nullptr, scores[0], scores[1], smallest_region, 0};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(puzzle_generating)

BOOST_AUTO_TEST_CASE(each_puzzle_has_one_solution_and_the_stated_difficulty) {
  const std::pair<uint32_t, uint32_t> boards[] = {
      {NQ_RULES_QUEENS, 8}, {NQ_RULES_TOUCH, 7}, {NQ_RULES_TORUS, 7}, {NQ_RULES_SUPER, 10}};
  for (const auto& [rules, n] : boards) {
    for (const uint32_t kind : kKinds) {
      size_t found = 0;
      for (const uint32_t difficulty : kDifficulties) {
        if (difficulty == NQ_HARD && rules != NQ_RULES_QUEENS && rules != NQ_RULES_TOUCH) continue;  // they are rare
        for (const nqueens::Puzzle& made :
             nqueens::generate(empty_board(n).set_rules(rules), {kind, difficulty, sized(4, 1)})) {
          BOOST_REQUIRE(made.difficulty == difficulty && made.problem.rules() == rules);
          BOOST_REQUIRE_EQUAL(made.problem.queens().empty(), kind != NQ_KIND_QUEENS);
          check_unique_and_graded(made);
          ++found;
        }
      }
      BOOST_CHECK_GE(found, sized(4, 1));
    }
  }
}

BOOST_AUTO_TEST_CASE(hints_solve_a_puzzle_of_every_size_at_its_difficulty) {
  for (uint32_t n = 8; n <= sized(32, 16); n += n < 12 ? 1 : 10) {
    for (const uint32_t kind : kKinds) {
      for (const uint32_t difficulty : kDifficulties) {
        if (n > 12 && kind == NQ_KIND_BLOCKED && difficulty == NQ_HARD) continue;  // these take seconds
        const std::vector<nqueens::Puzzle> made =
            nqueens::generate(empty_board(n), {kind, difficulty}, oracle::seeded(n));
        const std::vector<nqueens::Hint> hints = oracle::all_hints(made.at(0).problem);
        BOOST_REQUIRE_EQUAL(hints.back().kind, NQ_HINT_SOLVED);
        const uint32_t hardest_step = std::ranges::max(hints, {}, &nqueens::Hint::difficulty).difficulty;
        const bool needs_medium_step = kind == NQ_KIND_REGIONS && difficulty == NQ_EASY;  // it has no single square
        BOOST_REQUIRE_EQUAL(hardest_step, needs_medium_step ? uint32_t{NQ_MEDIUM} : difficulty);
        BOOST_REQUIRE_EQUAL(oracle::rating_of(made[0].problem).difficulty, difficulty);
        BOOST_REQUIRE(n > 12 || made[0].problem.count() == 1);
        BOOST_REQUIRE(nqueens::inspect(made[0].problem).completion == made[0].solution);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(regions_are_connected_and_neither_tiny_nor_huge) {
  for (const int n : {7, 9, 12}) {
    for (const uint32_t difficulty : kDifficulties) {
      for (const int smallest : {0, 4}) {
        const Batch batch = batch_of(n, recipe_for(NQ_KIND_REGIONS, difficulty, sized(12, 2), {}, smallest));
        BOOST_REQUIRE_EQUAL(batch.region_sizes.size(), sized(12, 2));
        for (const std::vector<int>& sizes : batch.region_sizes) {
          BOOST_REQUIRE_EQUAL(sizes.size(), n);
          BOOST_REQUIRE_GE(std::ranges::min(sizes), std::max(smallest, 2));
          BOOST_REQUIRE_LE(std::ranges::max(sizes) * 100, n * n * 40);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(single_squares_come_back_on_request) {
  const Batch batch = batch_of(9, recipe_for(NQ_KIND_REGIONS, NQ_EASY, 20, {}, 1));
  BOOST_CHECK(std::ranges::any_of(batch.region_sizes, [](const auto& sizes) { return std::ranges::min(sizes) == 1; }));
}

BOOST_AUTO_TEST_CASE(scores_stay_in_the_range) {
  for (const nq_recipe recipe :
       {recipe_for(NQ_KIND_REGIONS, 0, 5, {41, 41}), recipe_for(NQ_KIND_REGIONS, 0, 5, {120, 0}),
        recipe_for(NQ_KIND_REGIONS, NQ_EASY, 5, {20, 90}), recipe_for(NQ_KIND_QUEENS, 0, 5, {10, 30}),
        recipe_for(NQ_KIND_BLOCKED, 0, 5, {0, 20})}) {
    const Batch batch = batch_of(9, recipe);
    BOOST_REQUIRE(batch.status == NQ_OK && batch.ratings.size() == 5);
    for (const nq_rating& rating : batch.ratings) {
      BOOST_CHECK(rating.score >= recipe.least_score && (recipe.most_score == 0 || rating.score <= recipe.most_score));
      BOOST_CHECK(rating.stored == NQ_STORED_RIGHT && (recipe.difficulty == 0 || rating.difficulty == NQ_EASY));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_recipe_that_contradicts_itself_is_refused_at_once) {
  const std::pair<nq_recipe, const char*> cases[] = {
      {recipe_for(NQ_KIND_REGIONS, 0, 1, {9, 8}), "above the greatest"},
      {recipe_for(NQ_KIND_REGIONS, NQ_EASY, 1, {28, 40}), "easy is up to 27, medium up to 54"},
      {recipe_for(NQ_KIND_REGIONS, 0, 1, {}, 10), "at most 9"},
      {recipe_for(NQ_KIND_QUEENS, 0, 1, {}, 3), "applies only to"}};
  for (const auto& [recipe, cause] : cases) {
    const Batch batch = batch_of(9, recipe);
    BOOST_CHECK_MESSAGE(batch.status == NQ_ERROR_ARGUMENT && test::mentions(batch.message, cause), batch.message);
  }
}

BOOST_AUTO_TEST_CASE(a_puzzle_keeps_what_the_board_had) {
  nqueens::Problem board = empty_board(7);
  board.add_queen(2, 3).block(0, 0);
  std::vector<uint32_t> stripes(49);
  for (uint32_t cell = 0; cell < 49; ++cell) stripes[cell] = cell == 48 ? 5 : cell / 7;
  for (const uint32_t kind : {NQ_KIND_REGIONS, NQ_KIND_QUEENS, NQ_KIND_BLOCKED}) {
    const std::vector<nqueens::Puzzle> puzzles = nqueens::generate(board, {kind, 0, 3});
    BOOST_CHECK_EQUAL(puzzles.size(), 3);
    for (const nqueens::Puzzle& made : puzzles) {
      const oracle::Board plain(made.problem);
      BOOST_CHECK(plain.queens.contains(2 * 7 + 3) && plain.closed.contains(0));
      BOOST_CHECK(kind == NQ_KIND_REGIONS || made.problem.regions() == board.regions());
      check_unique_and_graded(made);
    }
    board.set_regions(stripes).set_rules(NQ_RULES_TOUCH);
  }
}

BOOST_AUTO_TEST_CASE(a_small_board_runs_out_of_puzzles_that_differ_under_symmetry) {
  for (const uint32_t kind : kKinds) {
    std::set<std::string> seen;
    const auto puzzles =
        nqueens::generate(empty_board(kind == NQ_KIND_QUEENS ? 6 : 4), {kind, NQ_EASY, sized(100000, 40)});
    for (const nqueens::Puzzle& made : puzzles) {
      for (const std::string& image : images_of(made.problem)) BOOST_REQUIRE(seen.insert(image).second);
    }
    BOOST_CHECK(puzzles.size() > 1 && puzzles.size() < 100000);
  }
}

BOOST_AUTO_TEST_CASE(the_status_says_why_it_ended_and_the_text_is_well_formed) {
  const auto end_of = [](uint32_t n, uint32_t count, nq_puzzle_fn visit, double timeout = 0) {
    std::string text;
    const nq_output output = test::output_to(text, NQ_FORMAT_JSON);
    const nq_recipe recipe{sizeof recipe, NQ_KIND_QUEENS, NQ_EASY, count, visit, nullptr, &output, 0, 0, 0, 0};
    uint32_t made = 99;
    const nq_status status = nq_generate(empty_board(n).handle(), &recipe,
                                         test::Options().with(&nq_options::timeout, timeout), &made, nullptr);
    BOOST_CHECK(text.starts_with('[') && text.ends_with("]\n"));
    BOOST_CHECK_EQUAL(std::ranges::count(text, '{'), made);
    return status;
  };
  BOOST_CHECK_EQUAL(end_of(1, 0, nullptr), NQ_OK);
  BOOST_CHECK_EQUAL(end_of(3, 1, nullptr), NQ_NONE);
  BOOST_CHECK_EQUAL(end_of(4, 2, nullptr), NQ_GAVE_UP);
  BOOST_CHECK_EQUAL(end_of(8, 9, [](void*, const nq_problem*, const uint32_t*, uint32_t) { return 1; }), NQ_STOPPED);
  BOOST_CHECK_EQUAL(end_of(20, UINT32_MAX, nullptr, 0.02), NQ_TIMED_OUT);
}

BOOST_AUTO_TEST_CASE(a_seed_gives_these_puzzles_on_every_system) {
  nqueens::Options options = oracle::seeded(2024);
  for (options.threads = 1; options.threads <= 2; ++options.threads) {
    BOOST_CHECK_EQUAL(text_of(9, {NQ_KIND_REGIONS, NQ_HARD}, NQ_FORMAT_JSONL, options),
                      R"({"n":9,"rules":"touch","base":0,"queens":[],"blocked":[],"regions":["ABBBBCDDE","ABBBBCCCE",)"
                      R"("AABBBBECE","AAABBEEEE","ABBBBFEEE","AAAFFFEEE","FFFFGGEEE","FFHHHGIEE","FHHHIIIEE"],)"
                      R"("solution":[6,1,7,0,8,3,5,2,4],"difficulty":"hard","score":68})"
                      "\n");
    BOOST_CHECK_EQUAL(text_of(12, {NQ_KIND_QUEENS, NQ_MEDIUM}, NQ_FORMAT_JSONL, options),
                      R"({"n":12,"rules":"queens","base":0,"queens":[[1,8],[4,1],[6,4],[8,3],[10,2]],"blocked":[],)"
                      R"("solution":[6,8,11,5,1,9,4,0,3,10,2,7],"difficulty":"medium","score":25})"
                      "\n");
    BOOST_CHECK_EQUAL(text_of(6, {NQ_KIND_BLOCKED, NQ_EASY, 2}, NQ_FORMAT_GRID, options),
                      ".....#\n....##\n...#.#\n......\n.....#\n....##\n\n"
                      "..#...\n.##...\n..#...\n..#.##\n......\n..#...\n");
  }
  BOOST_CHECK(text_of(8, {NQ_KIND_REGIONS, 0, 5}, NQ_FORMAT_JSONL, options)
                  .starts_with(text_of(8, {NQ_KIND_REGIONS, 0, 2}, NQ_FORMAT_JSONL, options)));
}

BOOST_AUTO_TEST_SUITE_END()
