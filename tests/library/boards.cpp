// One board at a time: finding it, checking it, and writing it as text that reads back.
#include <boost/test/unit_test.hpp>
#include <set>

#include "client.hpp"

using namespace test;

namespace {

struct Boards : Handle<nq_boards, nq_boards_free> {
  explicit Boards(const std::string& text, uint32_t n = 0, uint32_t base = NQ_BASE_INFER) {
    nq_reading reading{};
    reading.size = sizeof reading;
    reading.n = n;
    reading.base = base;
    reading.answers = 1;
    make(nq_boards_read, text.data(), text.size(), &reading);
  }

  Solutions solutions() const {
    Solutions all;
    for (size_t index = 0; index < nq_boards_count(*this); ++index) {
      nq_problem* problem = nullptr;
      must(nq_boards_problem, static_cast<nq_boards*>(*this), index, static_cast<nq_context*>(bundled()), &problem);
      size_t count = 0;
      const nq_square* queens = nq_problem_queens(problem, &count);
      Solution& board = all.emplace_back(count);
      for (size_t i = 0; i < count; ++i) board.at(queens[i].row) = queens[i].column;
      nq_problem_free(problem);
    }
    return all;
  }
};

/// A verdict that keeps the faults that it hears.
struct Verdict : nq_verdict {
  struct Fault {
    nq_fault fields;
    std::string message;
  };

  Verdict() : nq_verdict{} {
    size = sizeof(nq_verdict);
    user = &faults;
    report = [](void* kept, const nq_fault* fault) {
      static_cast<std::vector<Fault>*>(kept)->push_back({*fault, fault->message});
    };
  }
  Verdict(const Verdict&) = delete;
  Verdict& operator=(const Verdict&) = delete;

  size_t heard(uint32_t kind) const {
    return std::count_if(faults.begin(), faults.end(),
                         [kind](const Fault& fault) { return fault.fields.kind == kind; });
  }

  std::vector<Fault> faults;
};

std::string written(const Problem& problem, uint32_t format, const Options& options = {}, uint32_t base = 0) {
  std::string text;
  const nq_output output = output_to(text, format, base);
  must(nq_write, problem.raw(), options, &output, nullptr);
  return text;
}

std::string formatted(uint32_t n, const Solutions& boards, uint32_t format, uint32_t base = 0) {
  std::vector<uint32_t> columns;
  for (const Solution& board : boards) columns.insert(columns.end(), board.begin(), board.end());
  std::string text;
  const nq_output output = output_to(text, format, base);
  must(nq_format, Problem(n).raw(), columns.data(), boards.size(), &output);
  return text;
}

constexpr std::array<uint32_t, 6> kReadableFormats{NQ_FORMAT_GRID,  NQ_FORMAT_COLUMNS, NQ_FORMAT_JSON,
                                                   NQ_FORMAT_JSONL, NQ_FORMAT_SQUARES, NQ_FORMAT_FEN};

}  // namespace

BOOST_AUTO_TEST_SUITE(finding)

BOOST_AUTO_TEST_CASE(auto_finds_a_solution_or_proves_that_there_is_none) {
  Dice dice(20);
  std::set<nq_status> outcomes;
  for (uint32_t round = 0; round < sized(300, 100); ++round) {
    Puzzle puzzle = round % 10 == 0 ? dice.nearly_solved(60 + round / 5, 10) : dice.puzzle(round % 10);
    for (uint32_t i = 0; i < puzzle.n * puzzle.n / 1000; ++i) puzzle.blocked.push_back(dice.square(puzzle.n));
    const Found found = Problem(puzzle).find(Options().seeded(round));
    const bool right = found.status == NQ_OK ? solves(puzzle, found.board) : brute_force(puzzle).empty();
    BOOST_CHECK_MESSAGE(right, puzzle);
    outcomes.insert(found.status);
  }
  BOOST_CHECK(outcomes == std::set<nq_status>({NQ_OK, NQ_NONE}));
}

BOOST_AUTO_TEST_CASE(giving_up_is_not_a_proof) {
  const Context context;
  context.load(test_plugin("special"));
  BOOST_CHECK_EQUAL(Problem(3, context).find(by("gives-up")).status, NQ_GAVE_UP);
  BOOST_CHECK_EQUAL(Problem({8, {}, {{0, 0}}}, context).find(by("gives-up")).status, NQ_GAVE_UP);
}

BOOST_AUTO_TEST_CASE(auto_tries_the_next_solver_when_one_gives_up) {
  const Context context;
  context.load(test_plugin("special"));  // where gives-up rates itself highest
  BOOST_CHECK(solves({8}, Problem(8, context).find().board));
  BOOST_CHECK_EQUAL(Problem(3, context).find().status, NQ_NONE);
}

BOOST_AUTO_TEST_CASE(huge_boards_are_solved_and_pass_the_check) {
  const uint32_t n = sized(300000, 20000);
  for (const char* solver : {"auto", "formula", "repair"}) {
    const Found found = Problem(n).find(by(solver));
    BOOST_CHECK_MESSAGE(found.status == NQ_OK && solves({n}, found.board), solver);
    BOOST_CHECK_EQUAL(nq_check(Problem(n), found.board.data(), nullptr, nullptr), NQ_OK);
  }
}

BOOST_AUTO_TEST_CASE(large_boards_are_completed_around_their_restrictions) {
  Dice dice(21);
  for (const uint32_t n : {65, 200, 5000}) {
    const Solution hidden = Problem(n).find(by("repair")).board;
    Puzzle puzzle{n};
    for (uint32_t row = 0; row < n; ++row) {
      const uint32_t column = dice.below(n);
      if (dice.one_in(10)) puzzle.queens.push_back({row, hidden[row]});
      if (column != hidden[row]) puzzle.blocked.push_back({row, column});
    }
    for (const char* solver : {"auto", "repair", n <= 200 ? "fewest" : "auto"}) {
      const Found found = Problem(puzzle).find(by(solver).seeded(5));
      BOOST_CHECK_MESSAGE(found.status == NQ_OK && solves(puzzle, found.board), solver << " at n = " << n);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_seed_chooses_the_board) {
  const Problem problem(1000);
  BOOST_CHECK(problem.find(by("repair").seeded(1)).board == problem.find(by("repair").seeded(1)).board);
  BOOST_CHECK(problem.find(by("repair").seeded(1)).board != problem.find(by("repair").seeded(2)).board);
}

BOOST_AUTO_TEST_CASE(a_timeout_ends_a_local_search_on_a_huge_board) {
  const Options timed = by("repair").with(&nq_options::timeout, 0.01);
  BOOST_CHECK_EQUAL(Problem(sized(10000000, 2000000)).find(timed).status, NQ_TIMED_OUT);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(checking)

BOOST_AUTO_TEST_CASE(each_main_diagonal_has_six_attacking_pairs) {
  Verdict verdict;
  BOOST_CHECK_EQUAL(nq_check(Problem(4), Solution{0, 1, 2, 3}.data(), &verdict, nullptr), NQ_INVALID);
  BOOST_CHECK_EQUAL(verdict.attacking_pairs, 6U);
  BOOST_CHECK_EQUAL(verdict.heard(NQ_FAULT_FALLING), verdict.faults.size());
  verdict.faults.clear();
  BOOST_CHECK_EQUAL(nq_check(Problem(4), Solution{3, 2, 1, 0}.data(), &verdict, nullptr), NQ_INVALID);
  BOOST_CHECK_EQUAL(verdict.attacking_pairs, 6U);
  BOOST_CHECK_EQUAL(verdict.heard(NQ_FAULT_RISING), verdict.faults.size());
}

BOOST_AUTO_TEST_CASE(check_agrees_with_comparing_every_pair) {
  Dice dice(22);
  for (uint32_t round = 0; round < 1000; ++round) {
    const Puzzle puzzle = dice.puzzle(1 + round % 8);
    const Solutions all = brute_force({puzzle.n});
    Solution board = all.empty() ? Solution(puzzle.n) : all[dice.below(all.size())];
    for (uint32_t changes = dice.below(3); changes > 0; --changes) board[dice.below(puzzle.n)] = dice.below(puzzle.n);
    uint64_t pairs = 0;
    for (uint32_t a = 0; a < puzzle.n; ++a) {
      for (uint32_t b = 0; b < a; ++b) {
        pairs += board[a] == board[b] || a + board[a] == b + board[b] || a + board[b] == b + board[a] ? 1 : 0;
      }
    }
    Verdict verdict;
    BOOST_CHECK_EQUAL(nq_check(Problem(puzzle), board.data(), &verdict, nullptr),
                      solves(puzzle, board) ? NQ_OK : NQ_INVALID);
    BOOST_CHECK_EQUAL(verdict.attacking_pairs, pairs);
    BOOST_CHECK_EQUAL(verdict.faults.empty(), solves(puzzle, board));
  }
}

BOOST_AUTO_TEST_CASE(a_flood_of_attacks_is_counted_in_full_and_named_five_times) {
  const uint32_t n = 100000;
  Verdict verdict;
  BOOST_CHECK_EQUAL(nq_check(Problem(n), Solution(n).data(), &verdict, nullptr), NQ_INVALID);
  BOOST_CHECK_EQUAL(verdict.attacking_pairs, uint64_t{n} * (n - 1) / 2);
  BOOST_CHECK_EQUAL(verdict.heard(NQ_FAULT_COLUMN), 5U);
}

BOOST_AUTO_TEST_CASE(broken_restrictions_are_named_in_the_callers_base) {
  Verdict verdict;
  verdict.base = 1;
  BOOST_CHECK_EQUAL(nq_check(Problem({4, {{0, 2}}, {{1, 3}}}), Solution{1, 3, 0, 2}.data(), &verdict, nullptr),
                    NQ_INVALID);
  BOOST_REQUIRE_EQUAL(verdict.faults.size(), 2U);
  BOOST_CHECK_EQUAL(verdict.faults[0].fields.kind, NQ_FAULT_BLOCKED);
  BOOST_CHECK_EQUAL(verdict.faults[0].fields.first.column, 3U);
  BOOST_CHECK(mentions(verdict.faults[0].message, "(2, 4)"));
  BOOST_CHECK_EQUAL(verdict.faults[1].fields.kind, NQ_FAULT_GIVEN);
  BOOST_CHECK(mentions(verdict.faults[1].message, "(1, 3)"));
}

BOOST_AUTO_TEST_CASE(missing_and_extra_queens_are_named_with_their_line) {
  const Boards boards(".Q..\n...Q\nQ...\n..Q.\n\n.Q.Q\n....\nQ...\n..Q.\n");
  Verdict verdict;
  BOOST_CHECK_EQUAL(nq_boards_check(boards, Problem(4), nullptr, 0, &verdict, nullptr), NQ_INVALID);
  BOOST_CHECK_EQUAL(verdict.invalid_boards, 1U);
  for (const uint32_t kind : {NQ_FAULT_MISSING_QUEEN, NQ_FAULT_EXTRA_QUEEN, NQ_FAULT_ROW}) {
    BOOST_CHECK_EQUAL(verdict.heard(kind), 1U);
  }
  for (const Verdict::Fault& fault : verdict.faults) BOOST_CHECK_EQUAL(fault.fields.line, 6U);
}

BOOST_AUTO_TEST_CASE(a_full_listing_in_any_order_is_complete) {
  Solutions all = brute_force({8});
  std::rotate(all.rbegin(), all.rbegin() + 30, all.rend());
  BOOST_CHECK_EQUAL(
      nq_boards_check(Boards(formatted(8, all, NQ_FORMAT_GRID)), Problem(8), nullptr, 1, nullptr, nullptr), NQ_OK);
  BOOST_CHECK_EQUAL(nq_boards_check(Boards("[]"), Problem(3), nullptr, 1, nullptr, nullptr), NQ_OK);
}

BOOST_AUTO_TEST_CASE(a_repeat_does_not_make_up_for_a_missing_solution) {
  Solutions all = brute_force({8});
  all[91] = all[3];
  const Boards boards(formatted(8, all, NQ_FORMAT_COLUMNS));
  Verdict verdict;
  BOOST_CHECK_EQUAL(nq_boards_check(boards, Problem(8), nullptr, 1, &verdict, nullptr), NQ_INVALID);
  BOOST_CHECK_EQUAL(verdict.repeats, 1U);
  BOOST_CHECK_EQUAL(decimal(verdict.missing_solutions), "1");
  BOOST_REQUIRE_EQUAL(verdict.faults.size(), 2U);
  BOOST_CHECK_EQUAL(verdict.faults[0].fields.line, 92U);
  BOOST_CHECK(mentions(verdict.faults[1].message, "7 3 0 2 5 1 6 4"));
}

BOOST_AUTO_TEST_CASE(missing_solutions_matter_only_when_asked_and_a_hundred_are_named) {
  const Boards boards(formatted(9, slice(brute_force({9}), 50, 2), NQ_FORMAT_JSON));
  Verdict verdict;
  BOOST_CHECK_EQUAL(nq_boards_check(boards, Problem(9), nullptr, 0, &verdict, nullptr), NQ_OK);
  BOOST_CHECK_EQUAL(nq_boards_check(boards, Problem(9), nullptr, 1, &verdict, nullptr), NQ_INVALID);
  BOOST_CHECK_EQUAL(decimal(verdict.missing_solutions), "350");
  BOOST_CHECK_EQUAL(verdict.heard(NQ_FAULT_MISSING_SOLUTION), 100U);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(text)

BOOST_AUTO_TEST_CASE(each_format_is_written_to_the_byte) {
  const Problem four(4);
  BOOST_CHECK_EQUAL(written(four, NQ_FORMAT_GRID), ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n");
  BOOST_CHECK_EQUAL(written(four, NQ_FORMAT_COLUMNS), "1 3 0 2\n2 0 3 1\n");
  BOOST_CHECK_EQUAL(written(four, NQ_FORMAT_COLUMNS, {}, 1), "2 4 1 3\n3 1 4 2\n");
  const std::string first = R"([".Q..","...Q","Q...","..Q."])", second = R"(["..Q.","Q...","...Q",".Q.."])";
  BOOST_CHECK_EQUAL(written(four, NQ_FORMAT_JSON), "[" + first + "," + second + "]\n");
  BOOST_CHECK_EQUAL(written(four, NQ_FORMAT_JSONL), first + "\n" + second + "\n");
  BOOST_CHECK_EQUAL(written(four, NQ_FORMAT_SQUARES), "b4 d3 a2 c1\nc4 a3 d2 b1\n");
  BOOST_CHECK_EQUAL(written(four, NQ_FORMAT_FEN), "1Q2/3Q/Q3/2Q1 w - - 0 1\n2Q1/Q3/3Q/1Q2 w - - 0 1\n");
  BOOST_CHECK_EQUAL(written(Problem(1), NQ_FORMAT_JSON), "[[\"Q\"]]\n");
  BOOST_CHECK_EQUAL(written(Problem(3), NQ_FORMAT_JSON), "[]\n");
  BOOST_CHECK_EQUAL(written(Problem(3), NQ_FORMAT_GRID), "");
}

BOOST_AUTO_TEST_CASE(rows_are_strings_of_dots_and_a_queen) {
  std::string rows(20, '?');
  must(nq_rows, 4, Solution{1, 3, 0, 2}.data(), rows.data(), rows.size());
  BOOST_CHECK(rows == std::string(".Q..\0...Q\0Q...\0..Q.\0", 20));
}

BOOST_AUTO_TEST_CASE(every_listing_reads_back) {
  for (const uint32_t n : {1, 4, 5, 6, 7, 8, 10}) {
    const Solutions all = brute_force({n});
    for (const uint32_t format : kReadableFormats) {
      for (const uint32_t base : {0, 1}) {
        BOOST_TEST_CONTEXT("n " << n << ", format " << format << ", base " << base) {
          BOOST_CHECK(Boards(written(Problem(n), format, {}, base)).solutions() == all);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(wide_boards_read_back) {
  Dice dice(23);
  for (const uint32_t n : {9U, 26U, 29U, 30U, 31U, 32U, 33U, 64U, 65U, sized(101, 10), sized(300, 11)}) {
    const Solutions boards{dice.solution(n), dice.solution(n), dice.solution(n)};
    for (const uint32_t format : kReadableFormats) {
      if (format == NQ_FORMAT_SQUARES && n > 26) continue;
      BOOST_TEST_CONTEXT("n " << n << ", format " << format) {
        BOOST_CHECK(Boards(formatted(n, boards, format, n % 2)).solutions() == boards);
        BOOST_CHECK(Boards(formatted(n, {boards[0]}, format), n, NQ_BASE_ZERO).solutions() == slice(boards, 0, 1));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(workers_write_the_same_text_as_the_caller) {
  const uint32_t n = sized(12, 11);
  const Solutions all = brute_force({n});
  for (const uint32_t format : kReadableFormats) {
    BOOST_CHECK(written(Problem(n), format, Options().on_threads(3)) == formatted(n, all, format));
    BOOST_CHECK(written(Problem(n), format, Options().skipping(2100).limited(9)) ==
                formatted(n, slice(all, 2100, 9), format));
  }
}

// `vector` hands over bytes and `bitmask` words. A board that is its own mirror image has its second half replayed.
BOOST_AUTO_TEST_CASE(columns_of_long_listings_are_the_plain_numbers) {
  Dice dice(24);
  for (uint32_t n = 13; n <= 32; n += sized(1, 5)) {
    Puzzle puzzle = n <= 16 ? Puzzle{n} : dice.nearly_solved(n, 12);
    for (uint32_t i = 0; n <= 16 && i < 3 * (n - 12) * (n - 12) + n; ++i) {
      const nq_square square = dice.square(n);
      puzzle.blocked.insert(puzzle.blocked.end(), {square, {square.row, n - 1 - square.column}});
    }
    const uint32_t base = n % 3 % 2;
    std::string expected;
    for (const Solution& board : brute_force(puzzle)) {
      for (const uint32_t column : board) expected += std::to_string(column + base) + ' ';
      expected.back() = '\n';
    }
    BOOST_CHECK(!expected.empty());
    for (const char* solver : {"vector", "bitmask"}) {
      BOOST_CHECK_MESSAGE(written(Problem(puzzle), NQ_FORMAT_COLUMNS, by(solver), base) == expected,
                          solver << ", " << puzzle);
    }
  }
}

BOOST_AUTO_TEST_CASE(text_is_well_formed_after_a_timeout) {
  for (const uint32_t threads : {1, 2}) {
    std::string text;
    const nq_output output = output_to(text, NQ_FORMAT_JSON);
    const Options timed = by("flags").on_threads(threads).with(&nq_options::timeout, 0.03);
    uint64_t count = 0;
    BOOST_CHECK_EQUAL(nq_write(Problem(16), timed, &output, &count, nullptr), NQ_TIMED_OUT);
    BOOST_CHECK(text == formatted(16, Problem(16).fill(count).solutions, NQ_FORMAT_JSON));
  }
}

BOOST_AUTO_TEST_CASE(text_is_well_formed_after_a_cancel_that_came_first) {
  const Cancel cancel;
  nq_cancel_request(cancel);
  std::string text;
  const nq_output output = output_to(text, NQ_FORMAT_JSON);
  BOOST_CHECK_EQUAL(nq_write(Problem(8), Options().with(&nq_options::cancel, cancel), &output, nullptr, nullptr),
                    NQ_CANCELLED);
  BOOST_CHECK_EQUAL(text, "[]\n");
}

BOOST_AUTO_TEST_CASE(a_writer_that_stops_as_on_a_full_disk_is_not_called_again) {
  for (uint32_t format = NQ_FORMAT_GRID; format <= NQ_FORMAT_CHECKERED; ++format) {
    size_t calls = 0;
    auto full_disk = [&](const char*, size_t) { return static_cast<int32_t>(++calls); };
    const nq_output output{sizeof output, format, thunk(full_disk), &full_disk, 0, 0};
    BOOST_CHECK_EQUAL(nq_write(Problem(format == NQ_FORMAT_SVG ? 6 : 13), nullptr, &output, nullptr, nullptr),
                      NQ_STOPPED);
    BOOST_CHECK_EQUAL(calls, 1U);
  }
}

BOOST_AUTO_TEST_CASE(every_drawing_is_one_svg_element) {
  const Problem problem({6, {{0, 1}}, {{3, 3}}});
  std::vector<nq_u128> counts(36);
  must(nq_count_by_square, problem.raw(), nullptr, counts.data());
  std::array<std::string, 4> drawings{written(problem, NQ_FORMAT_SVG)};
  must(nq_draw, problem.raw(), nullptr, append_text, &drawings[1]);
  must(nq_draw, problem.raw(), counts.data(), append_text, &drawings[2]);
  BOOST_CHECK_EQUAL(nq_boards_draw(Boards("0 1 2 3 4 5"), problem, append_text, &drawings[3], nullptr), NQ_OK);
  for (const std::string& svg : drawings) BOOST_CHECK(mentions(svg, "<svg") && svg.ends_with("</svg>\n"));
  BOOST_CHECK_EQUAL(std::set<std::string>(drawings.begin(), drawings.end()).size(), drawings.size());
}

BOOST_AUTO_TEST_SUITE_END()
