// Inspecting a board and giving hints, against brute force and the steps as they are defined.
#include <boost/test/unit_test.hpp>
#include <map>

#include "puzzle_oracle.hpp"

using oracle::Cells;
using test::sized;

namespace {

nqueens::Problem with_regions(const std::string& letters) {
  uint32_t n = 1;
  while (n * n < letters.size()) ++n;
  nqueens::Problem puzzle = oracle::context().problem(n);
  puzzle.set_regions({letters.begin(), letters.end()});
  return puzzle;
}

size_t conflicts_in(const oracle::Board& board) {
  size_t conflicts = 0;
  for (const int queen : board.queens) {
    conflicts += board.closed.count(queen);
    for (const int other : board.queens) conflicts += other < queen && board.attacks(queen, other) ? 1 : 0;
  }
  return conflicts;
}

void take(const nqueens::Hint& hint, nqueens::Play& play) {
  for (const nq_square square : hint.decides) {
    const auto same = [&](nq_square other) { return other.row == square.row && other.column == square.column; };
    if (hint.move == NQ_MOVE_PLACE) play.queens.push_back(square);
    if (hint.move == NQ_MOVE_MARK) play.marks.push_back(square);
    if (hint.move == NQ_MOVE_TAKE_BACK) BOOST_REQUIRE(std::erase_if(play.queens, same) > 0);
    if (hint.move == NQ_MOVE_ERASE) BOOST_REQUIRE(std::erase_if(play.marks, same) > 0);
  }
}

void check_hint(const nqueens::Hint& hint, const nqueens::Problem& puzzle, const nqueens::Play& play) {
  const oracle::Board board(puzzle, play);
  const std::vector<Cells> completions = board.solutions();
  BOOST_REQUIRE(hint.sentence.size() > 10 && std::isupper(hint.sentence.front()) && hint.sentence.back() == '.');
  BOOST_REQUIRE_EQUAL(hint.decides.empty(), hint.move == NQ_MOVE_NONE);
  if (completions.empty()) {
    BOOST_REQUIRE_EQUAL(hint.kind == NQ_HINT_NO_SOLUTION, oracle::Board(puzzle).solutions().empty());
    BOOST_REQUIRE(hint.kind == NQ_HINT_NO_SOLUTION || hint.move == NQ_MOVE_TAKE_BACK || hint.move == NQ_MOVE_ERASE);
    return;
  }
  BOOST_REQUIRE_EQUAL(hint.kind == NQ_HINT_SOLVED, std::ssize(board.queens) == board.n);
  const auto [difficulty, decidable] = board.easiest_steps();
  BOOST_REQUIRE_EQUAL(hint.difficulty, difficulty);
  BOOST_REQUIRE(difficulty == 0 || !hint.rests_on.empty());
  for (const int cell : board.cells_of(hint.decides)) {
    BOOST_REQUIRE(decidable.contains(cell));
    for (const Cells& completion : completions)
      BOOST_REQUIRE_EQUAL(completion.contains(cell), hint.move == NQ_MOVE_PLACE);
  }
  if (hint.kind == NQ_HINT_STUCK) BOOST_REQUIRE_EQUAL(test::mentions(hint.sentence, "several"), completions.size() > 1);
}

template <class Body>
std::string refusal(nq_status status, Body body) {
  try {
    body();
  } catch (const nqueens::Error& error) {
    BOOST_CHECK_EQUAL(error.status(), status);
    return error.what();
  }
  BOOST_ERROR("it was not refused");
  return "";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(puzzle_play)

BOOST_AUTO_TEST_CASE(an_inspection_agrees_with_brute_force) {
  test::Dice dice(1);
  std::map<uint32_t, int> met;
  for (uint32_t round = 0; round < sized(600, 100); ++round) {
    const auto [puzzle, play] = oracle::random_game(dice);
    const oracle::Board board(puzzle, play);
    const std::vector<Cells> completions = board.solutions();
    std::vector<uint8_t> squares;
    for (int cell = 0; cell < board.n * board.n; ++cell) {
      const auto through = std::ranges::count_if(completions, [&](const Cells& each) { return each.contains(cell); });
      squares.push_back(through == 0                        ? NQ_SQUARE_IMPOSSIBLE
                        : through < std::ssize(completions) ? NQ_SQUARE_POSSIBLE
                                                            : NQ_SQUARE_FORCED);
    }
    const nqueens::Inspection found = nqueens::inspect(puzzle, play);
    BOOST_REQUIRE_EQUAL(found.completions, std::min<size_t>(completions.size(), 2));
    BOOST_REQUIRE(found.squares == squares);
    BOOST_REQUIRE_EQUAL(found.conflicts.size(), conflicts_in(board));
    Cells completion;
    for (size_t row = 0; row < found.completion.size(); ++row) completion.insert(row * board.n + found.completion[row]);
    BOOST_REQUIRE_EQUAL(std::ranges::count(completions, completion), completions.empty() ? 0 : 1);
    ++met[found.completions];
  }
  BOOST_CHECK_EQUAL(met.size(), 3);
}

// These boards are large enough that a search uses up its allowance, and goes on with deductions.
BOOST_AUTO_TEST_CASE(a_large_inspection_agrees_with_the_counts_by_square) {
  test::Dice dice(2);
  for (uint32_t round = 0; round < sized(12, 2); ++round) {
    nqueens::Problem puzzle = oracle::context().problem(16);
    for (const nq_square queen : dice.nearly_solved(16, 10 + round % 3).queens)
      puzzle.add_queen(queen.row, queen.column);
    const std::vector<nqueens::Count> counts = puzzle.by_square();
    const std::vector<uint8_t> squares = nqueens::inspect(puzzle).squares;
    for (size_t cell = 0; cell < counts.size(); ++cell) BOOST_REQUIRE_EQUAL(squares[cell] != 0, counts[cell] != 0);
  }
}

BOOST_AUTO_TEST_CASE(every_conflict_is_reported_and_named) {
  nqueens::Play play{{}, {{7, 7}}, 1};
  for (uint32_t row = 0; row < 8; ++row) play.queens.push_back({row, row});
  const nqueens::Inspection found = nqueens::inspect(oracle::context().problem(8).block(0, 0), play);
  BOOST_REQUIRE_EQUAL(found.conflicts.size(), 28 + 2);
  BOOST_CHECK_EQUAL(found.conflicts[28].message, "the queen on (1, 1) is on a blocked square");
  BOOST_CHECK_EQUAL(found.conflicts[29].message, "the queen on (8, 8) is on a marked square");
  BOOST_CHECK(found.conflicts[0].kind == NQ_FAULT_FALLING && !found.solved);
}

BOOST_AUTO_TEST_CASE(crowded_rows_are_seen_without_trying_every_order) {
  nqueens::Play play;
  for (uint32_t row = 0; row < 20; ++row) {
    for (uint32_t column = 19; column < 32; ++column) play.marks.push_back({row, column});
  }
  nqueens::Options patient;
  patient.timeout = test::kPatienceSeconds;
  BOOST_CHECK_EQUAL(nqueens::inspect(oracle::context().problem(32), play, patient).completions, 0);
}

BOOST_AUTO_TEST_CASE(each_hint_is_the_easiest_step_and_contradicts_no_completion) {
  test::Dice dice(3);
  std::set<uint32_t> kinds;
  for (uint32_t round = 0; round < sized(300, 40); ++round) {
    auto [puzzle, play] = oracle::random_game(dice);
    if (round % 10 == 0) {
      const nqueens::Recipe hard{NQ_KIND_REGIONS, NQ_HARD};
      puzzle = std::move(nqueens::generate(oracle::context().problem(7), hard, oracle::seeded(round)).at(0).problem);
      play = {};
    }
    for (const nqueens::Hint& hint : oracle::all_hints(puzzle, play)) {
      check_hint(hint, puzzle, play);
      BOOST_REQUIRE_EQUAL(nqueens::hint(puzzle, play).sentence, hint.sentence);
      take(hint, play);
      kinds.insert(hint.kind);
    }
  }
  BOOST_CHECK_GE(kinds.size(), sized(NQ_HINT_NO_SOLUTION, 7));
}

BOOST_AUTO_TEST_CASE(only_wrong_moves_are_undone) {
  test::Dice dice(4);
  for (const nqueens::Puzzle& made : nqueens::generate(oracle::context().problem(8), {NQ_KIND_REGIONS, 0, 40})) {
    nqueens::Play play;
    for (int move = 0; move < 12; ++move) {
      nq_square square = dice.square(8);
      if (dice.one_in(2)) square.column = made.solution[square.row];
      (dice.one_in(2) ? play.queens : play.marks).push_back(square);
    }
    const std::vector<nqueens::Hint> hints = oracle::all_hints(made.problem, play);
    BOOST_REQUIRE_EQUAL(hints.back().kind, NQ_HINT_SOLVED);
    for (const nqueens::Hint& hint : hints) {
      const bool has_queen = hint.move == NQ_MOVE_PLACE || hint.move == NQ_MOVE_ERASE;
      for (const nq_square square : hint.decides)
        BOOST_REQUIRE_EQUAL(made.solution[square.row] == square.column, has_queen);
      take(hint, play);
    }
    BOOST_CHECK(nqueens::inspect(made.problem, play).solved);
  }
}

BOOST_AUTO_TEST_CASE(the_one_queen_that_spoils_the_rest_is_blamed_wherever_it_is_listed) {
  // The last three belong to 0 4 7 5 2 6 1 3. The first attacks two of them, but has solutions of its own.
  const nqueens::Hint hint = nqueens::hint(oracle::context().problem(8), {{{1, 7}, {0, 0}, {1, 4}, {2, 7}}});
  BOOST_CHECK(test::mentions(hint.sentence, "Take back the queen on (1, 7)"));
}

BOOST_AUTO_TEST_CASE(a_hint_calls_a_region_what_the_user_calls_it) {
  const nqueens::Problem puzzle = with_regions("zyxxzzxxzwwxwwwx");
  BOOST_CHECK_EQUAL(nqueens::hint(puzzle, {{}, {}, 1}).sentence,
                    "Region y is a single square, so place a queen on (1, 2).");
}

BOOST_AUTO_TEST_CASE(bad_input_is_refused_by_name) {
  using test::mentions;
  const nqueens::Problem eight = oracle::context().problem(8), huge = oracle::context().problem(NQ_MAX_N);
  BOOST_CHECK(mentions(refusal(NQ_ERROR_LIMIT, [&] { nqueens::inspect(huge); }), "up to 32"));
  BOOST_CHECK(mentions(refusal(NQ_ERROR_LIMIT, [&] { nqueens::hint(huge); }), "up to 32"));
  BOOST_CHECK(mentions(refusal(NQ_ERROR_LIMIT, [&] { nqueens::generate(huge); }), "up to 32"));
  BOOST_CHECK(mentions(refusal(NQ_ERROR_LIMIT, [&] { nqueens::to_text(huge); }), "up to 32"));
  BOOST_CHECK(mentions(refusal(NQ_ERROR_ARGUMENT, [&] { nqueens::hint(eight, {{}, {{0, 8}}}); }), "(0, 8) is off"));
  BOOST_CHECK(mentions(refusal(NQ_ERROR_ARGUMENT, [&] { nqueens::inspect(eight, {{}, {}, 2}); }), "base"));
  BOOST_CHECK(mentions(refusal(NQ_ERROR_ARGUMENT, [&] { nqueens::generate(eight, {3}); }), "kind"));
  BOOST_CHECK(mentions(refusal(NQ_ERROR_ARGUMENT, [&] { nqueens::generate(eight, {0, 4}); }), "difficulty"));
  BOOST_CHECK(mentions(refusal(NQ_ERROR_ARGUMENT, [&] { nqueens::to_text(eight, NQ_FORMAT_FEN); }), "jsonl"));
  BOOST_CHECK(
      mentions(refusal(NQ_ERROR_ARGUMENT, [] { nqueens::generate(with_regions("A"), {NQ_KIND_REGIONS}); }), "already"));

  const nq_play no_queens{sizeof(nq_play), 0, nullptr, 1, nullptr, 0};
  nq_inspection inspection{};
  nq_recipe for_nobody{};
  BOOST_CHECK_EQUAL(nq_inspect(eight.handle(), nullptr, nullptr, &inspection, nullptr), NQ_ERROR_ARGUMENT);
  inspection.size = sizeof inspection;
  BOOST_CHECK_EQUAL(nq_inspect(eight.handle(), nullptr, nullptr, &inspection, nullptr), NQ_OK);
  BOOST_CHECK_EQUAL(inspection.completions, 2);
  BOOST_CHECK_EQUAL(nq_inspect(eight.handle(), &no_queens, nullptr, &inspection, nullptr), NQ_ERROR_ARGUMENT);
  BOOST_CHECK_EQUAL(nq_inspect(nullptr, nullptr, nullptr, &inspection, nullptr), NQ_ERROR_ARGUMENT);
  BOOST_CHECK_EQUAL(nq_hint(eight.handle(), nullptr, nullptr, nullptr, nullptr, nullptr), NQ_ERROR_ARGUMENT);
  BOOST_CHECK_EQUAL(nq_generate(eight.handle(), &for_nobody, nullptr, nullptr, nullptr), NQ_ERROR_ARGUMENT);
}

BOOST_AUTO_TEST_CASE(a_hint_says_when_an_attack_wraps_round_the_torus) {
  nqueens::Problem torus = oracle::context().problem(5);
  torus.set_rules(NQ_RULES_TORUS).add_queen(0, 0);
  BOOST_CHECK(test::mentions(nqueens::hint(torus, {{{1, 4}}, {}}).sentence, "wraps round the edge"));
  BOOST_CHECK(!test::mentions(nqueens::hint(torus, {{{1, 1}}, {}}).sentence, "wraps"));
  BOOST_CHECK(test::mentions(nqueens::hint(torus.add_queen(1, 4), {}).sentence, "wraps round the edge"));
}

BOOST_AUTO_TEST_CASE(a_cancel_or_a_timeout_ends_each_call) {
  nqueens::Problem torus = oracle::context().problem(31);
  torus.set_rules(NQ_RULES_TORUS);
  const nqueens::Cancel cancel;
  cancel.request();
  nqueens::Options cancelled, brief;
  cancelled.cancel = cancel.handle();
  brief.timeout = 0.02;
  refusal(NQ_CANCELLED, [&] { nqueens::inspect(torus, {}, cancelled); });
  refusal(NQ_CANCELLED, [&] { nqueens::hint(torus, {}, cancelled); });
  refusal(NQ_CANCELLED, [&] { nqueens::generate(torus, {}, cancelled); });
  refusal(NQ_TIMED_OUT, [&] { nqueens::inspect(torus, {}, brief); });
  refusal(NQ_TIMED_OUT, [&] { nqueens::generate(oracle::context().problem(32), {NQ_KIND_BLOCKED, NQ_HARD}, brief); });
}

BOOST_AUTO_TEST_SUITE_END()
