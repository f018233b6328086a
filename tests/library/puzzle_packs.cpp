// Rating whole packs, and reading back what is generated or played, now or by an earlier release.
#include <boost/test/unit_test.hpp>
#include <fstream>
#include <map>
#include <span>
#include <sstream>

#include "puzzle_oracle.hpp"
#include "records.hpp"

using test::rated;
using test::sized;

namespace {

std::string pack_text(const nqueens::Problem& board, nqueens::Recipe recipe, uint32_t format) {
  std::string text;
  nqueens::generate_text(
      board, recipe, [&](std::string_view part) { text += part; }, {format, 1}, oracle::seeded(7));
  return text;
}

void check_reads_back(const nqueens::Problem& board, nqueens::Recipe recipe) {
  const std::vector<nqueens::Puzzle> made = nqueens::generate(board, recipe, oracle::seeded(7));
  BOOST_REQUIRE(!made.empty());
  std::string originals;
  for (const nqueens::Puzzle& each : made) originals += nqueens::to_text(each.problem, NQ_FORMAT_JSONL);

  for (const uint32_t format : {NQ_FORMAT_GRID, NQ_FORMAT_JSON, NQ_FORMAT_JSONL}) {
    const std::string text = pack_text(board, recipe, format);
    BOOST_TEST_CONTEXT(text) {
      const std::vector<test::Rated> ratings = rated(text);
      BOOST_REQUIRE_EQUAL(ratings.size(), made.size());
      for (size_t i = 0; i < made.size(); ++i) {
        BOOST_CHECK(ratings[i].solutions == 1 && ratings[i].repeats == 0 &&
                    ratings[i].difficulty == made[i].difficulty);
        BOOST_CHECK_EQUAL(ratings[i].score, oracle::rating_of(made[i].problem).score);
        BOOST_CHECK_EQUAL(ratings[i].stored, format == NQ_FORMAT_GRID ? NQ_STORED_NONE : NQ_STORED_RIGHT);
      }

      nq_reading reading{};
      reading.size = sizeof reading;
      reading.flags = (recipe.kind == NQ_KIND_REGIONS ? NQ_READ_REGIONS : 0) | (made.size() == 1 ? NQ_READ_PUZZLE : 0);
      if (format != NQ_FORMAT_GRID && made.size() > 1) continue;  // as boards, these are their solutions
      nq_boards* boards = nullptr;
      test::must(nq_boards_read, text.data(), text.size(), &reading, &boards);
      std::string again;
      const nq_output output = test::output_to(again, NQ_FORMAT_JSONL);
      for (size_t i = 0; i < nq_boards_count(boards); ++i) {
        nq_problem* puzzle = nullptr;
        test::must(nq_boards_problem, boards, i, static_cast<nq_context*>(test::bundled()), &puzzle);
        test::must(nq_problem_write, puzzle, &output);
        nq_problem_free(puzzle);
      }
      nq_boards_free(boards);
      BOOST_CHECK_EQUAL(again, originals);
    }
  }
}

/// 'Q', 'x' or '.' for each square.
std::string marks_of_game(const std::string& text, uint32_t n) {
  nq_reading reading{};
  reading.size = sizeof reading;
  reading.n = n;
  reading.flags = NQ_READ_PLAY;
  nq_boards* boards = nullptr;
  nq_error error{};
  if (nq_boards_read(text.data(), text.size(), &reading, &boards, &error) != NQ_OK) return text + error.message;
  nq_problem* game = nullptr;
  test::must(nq_boards_problem, boards, size_t{0}, static_cast<nq_context*>(test::bundled()), &game);
  std::string marks(size_t{n} * n, '.');
  for (const auto& [squares_of, mark] : {std::pair(&nq_problem_queens, 'Q'), std::pair(&nq_problem_blocked, 'x')}) {
    size_t count = 0;
    const nq_square* const squares = squares_of(game, &count);
    for (const nq_square square : std::span(squares, count)) marks[square.row * n + square.column] = mark;
  }
  nq_problem_free(game);
  nq_boards_free(boards);
  return marks;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(puzzle_packs)

BOOST_AUTO_TEST_CASE(what_is_generated_reads_back_as_the_same_puzzles) {
  const std::pair<uint32_t, uint32_t> boards[] = {{NQ_RULES_QUEENS, 1}, {NQ_RULES_QUEENS, 4},
                                                  {NQ_RULES_QUEENS, 8}, {NQ_RULES_TOUCH, 5},
                                                  {NQ_RULES_TOUCH, 9},  {NQ_RULES_TOUCH, sized(28, 17)},
                                                  {NQ_RULES_TORUS, 7},  {NQ_RULES_SUPER, 10}};
  for (const auto& [rules, n] : boards) {
    for (const uint32_t kind : {NQ_KIND_QUEENS, NQ_KIND_BLOCKED, NQ_KIND_REGIONS}) {
      nqueens::Problem board = oracle::context().problem(n);
      board.set_rules(rules);
      for (const uint32_t count : {1, 4}) check_reads_back(board, {kind, n > 10 ? uint32_t{NQ_EASY} : 0, count});
      if (n == 8 || n == 9) check_reads_back(board.block(0, 1), {kind, 0, 3});
      if (n == 8 || n == 9) check_reads_back(board.add_queen(0, 0), {kind, 0, 3});
    }
  }
}

BOOST_AUTO_TEST_CASE(a_grid_names_only_rules_that_are_not_its_default) {
  nqueens::Problem puzzle = oracle::context().problem(2);
  BOOST_CHECK_EQUAL(nqueens::to_text(puzzle.set_rules(NQ_RULES_QUEENS)), "..\n..\n");
  BOOST_CHECK_EQUAL(nqueens::to_text(puzzle.set_rules(NQ_RULES_TOUCH)), "rules: touch\n..\n..\n");
  BOOST_CHECK_EQUAL(nqueens::to_text(puzzle.set_regions({1, 1, 2, 2})), "AA\nBB\n");
  BOOST_CHECK_EQUAL(nqueens::to_text(puzzle.set_rules(NQ_RULES_QUEENS)), "rules: queens\nAA\nBB\n");
}

BOOST_AUTO_TEST_CASE(packs_of_earlier_releases_open_whole) {
  const std::pair<std::string, size_t> packs[] = {
      {"mixed.jsonl", 13}, {"regions.json", 3}, {"regions.txt", 3},     {"regions-with-clues.txt", 3},
      {"queens.txt", 3},   {"blocked.txt", 3},  {"lone-blocked.txt", 1}};
  for (const auto& [name, puzzles] : packs) {
    std::ostringstream text;
    text << std::ifstream(NQUEENS_TEST_DATA "/golden/puzzles/" + name, std::ios::binary).rdbuf();
    BOOST_TEST_CONTEXT(name) {
      const std::vector<test::Rated> ratings = rated(text.str());
      BOOST_CHECK_EQUAL(ratings.size(), puzzles);
      for (const test::Rated& rating : ratings) {
        BOOST_CHECK(rating.solutions == 1 && rating.score > 0 && rating.repeats == 0);
        BOOST_CHECK_EQUAL(rating.stored, name.ends_with(".txt") ? NQ_STORED_NONE : NQ_STORED_RIGHT);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_game_keeps_its_crosses_however_few_or_many) {
  test::Dice dice(19);
  for (uint32_t game = 0; game < sized(600, 100); ++game) {
    const uint32_t n = 4 + dice.below(6), queens = dice.below(n + 1);
    const uint32_t crosses = dice.one_in(3) ? n * n : dice.below(n + 2);
    const test::Solution order = dice.permutation(n * n);
    std::string marks(order.size(), '.'), grid, placed, crossed;
    for (uint32_t move = 0; move < std::min(queens + crosses, n * n); ++move) {
      marks[order[move]] = move < queens ? 'Q' : 'x';
      std::string& list = move < queens ? placed : crossed;
      list +=
          (list.empty() ? "[" : ", [") + std::to_string(order[move] / n) + ", " + std::to_string(order[move] % n) + ']';
    }
    for (size_t row = 0; row < n; ++row) grid += marks.substr(row * n, n) + '\n';
    BOOST_REQUIRE_EQUAL(marks_of_game(grid, n), marks);
    std::string json = R"({"base": 0, "placed": [)";
    json.append(placed).append(R"(], "marks": [)").append(crossed).append("]}");
    BOOST_REQUIRE_EQUAL(marks_of_game(json, n), marks);
  }
}

BOOST_AUTO_TEST_CASE(a_puzzle_repeats_exactly_if_an_image_of_it_came_before) {
  test::Dice dice(4);
  std::vector<nqueens::Problem> puzzles;
  using Image = std::tuple<uint32_t, uint32_t, std::vector<uint32_t>, oracle::Cells, oracle::Cells>;
  std::map<Image, uint64_t> first_records;
  std::vector<uint64_t> repeats;
  std::string text;
  for (uint64_t record = 1; record <= sized(600, 100); ++record) {
    const bool is_image = !puzzles.empty() && dice.one_in(3);
    const nqueens::Problem& puzzle = puzzles.emplace_back(
        is_image ? oracle::image_of(puzzles[dice.below(puzzles.size())], static_cast<int>(dice.below(8)))
                 : oracle::random_game(dice).puzzle);
    text += nqueens::to_text(puzzle, NQ_FORMAT_JSONL);
    std::set<Image> images;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      const oracle::Board image(oracle::image_of(puzzle, symmetry));
      images.emplace(image.n, image.rules, image.regions, image.queens, image.closed);
    }
    const auto [first, is_new] = first_records.emplace(*images.begin(), record);
    repeats.push_back(is_new ? 0 : first->second);
  }
  for (const uint32_t threads : {1, 3}) {
    const std::vector<test::Rated> ratings = rated(text, nullptr, test::Options().on_threads(threads));
    BOOST_REQUIRE_EQUAL(ratings.size(), puzzles.size());
    for (size_t i = 0; i < ratings.size(); ++i) {
      BOOST_REQUIRE_EQUAL(ratings[i].error_text, "");
      BOOST_REQUIRE_EQUAL(ratings[i].repeats, repeats[i]);
      BOOST_REQUIRE(ratings[i].record == i + 1 && ratings[i].solutions == oracle::rating_of(puzzles[i]).solutions);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_bad_puzzle_is_named_and_the_rest_go_on) {
  const std::vector<test::Rated> ratings = rated(R"({"id": "several", "n": 8}
{"n": 3}
{"n": 4, "queens": [[0, 1]], "solution": [2, 0, 3, 1]}
{"id": 4, "n": 33}
{"n": 4,

{"n": 4, "queens": [[0, 2]], "solution": [2, 0, 3, 1]}
)");
  BOOST_REQUIRE_EQUAL(ratings.size(), 6);
  BOOST_CHECK(ratings[0].solutions == 2 && ratings[0].difficulty == 0 && ratings[0].id_text == "\"several\"");
  BOOST_CHECK(ratings[1].solutions == 0 && ratings[1].error_text.empty());
  BOOST_CHECK(ratings[2].solutions == 1 && ratings[2].stored == NQ_STORED_WRONG);
  BOOST_CHECK(test::mentions(ratings[3].error_text, "up to 32") && ratings[3].id_text == "4");
  BOOST_CHECK(!ratings[4].error_text.empty() && ratings[4].line == 5);
  BOOST_CHECK(ratings[5].stored == NQ_STORED_RIGHT && ratings[5].repeats == 3 && ratings[5].line == 7);
}

BOOST_AUTO_TEST_CASE(a_callback_or_a_timeout_ends_the_rating) {
  std::string text;
  for (int record = 0; record < 2000; ++record) text += "{\"n\": 31, \"rules\": \"torus\"}\n";
  const auto status_of = [](const std::string& pack, nq_rating_fn visit, const nq_options* options) {
    return nq_rate_pack(pack.data(), pack.size(), nullptr, options, visit, nullptr, nullptr);
  };
  const test::Options brief = test::Options().on_threads(2).with(&nq_options::timeout, 0.05);
  BOOST_CHECK_EQUAL(status_of(
                        text, [](void*, const nq_rating*) { return 0; }, brief),
                    NQ_TIMED_OUT);
  BOOST_CHECK_EQUAL(status_of(R"({"n": 4})", [](void*, const nq_rating*) { return 1; }, nullptr), NQ_STOPPED);
  BOOST_CHECK_EQUAL(status_of(text, nullptr, nullptr), NQ_ERROR_ARGUMENT);
}

BOOST_AUTO_TEST_SUITE_END()
