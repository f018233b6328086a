// Reading and checking through the C++ wrapper: the account, grading, other rules, and stopping.
#include <boost/test/unit_test.hpp>
#include <cstring>
#include <nqueens/nqueens.hpp>

#include "client.hpp"

using test::repeated;

namespace {

nq_status status_of_reading(const std::string& text, const nqueens::Reading& reading) {
  nq_boards* boards = nullptr;
  const nq_status status = nq_boards_read(text.data(), text.size(), &reading, &boards, nullptr);
  BOOST_CHECK_EQUAL(boards != nullptr, status == NQ_OK);
  nq_boards_free(boards);
  return status;
}

bool attack_each_other(uint32_t rule, int n, nq_square a, nq_square b) {
  const int down = std::abs(static_cast<int>(a.row - b.row)), across = std::abs(static_cast<int>(a.column - b.column));
  if (down == 0 || across == 0) return true;
  if (rule == NQ_RULES_TOUCH) return down == 1 && across == 1;
  return down == across || (rule == NQ_RULES_TORUS && down + across == n) ||
         (rule == NQ_RULES_SUPER && down * across == 2);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reading)

BOOST_AUTO_TEST_CASE(each_line_is_taken_blank_or_passed_over) {
  const nqueens::Boards boards("Solutions\n\n2 4 1 3 first\n# and\n=====\n3 1 4 2\n");
  const nqueens::Account account = boards.account();
  BOOST_CHECK(account.form == "columns" && account.base == NQ_BASE_ONE && account.taken == 2 && account.blank == 1);
  BOOST_CHECK(boards.line(0) == 3 && boards.line(1) == 6 && boards.line(2) == 0);
  std::string passed;
  for (const auto& [line, why, text] : account.passed)
    passed += std::to_string(line) + ' ' + std::to_string(why) + ' ' + text + ';';
  BOOST_CHECK_EQUAL(passed, "1 1 Solutions;4 2 # and;5 3 =====;");
  std::string squares;
  boards.write([&](std::string_view text) { squares += text; }, {NQ_FORMAT_SQUARES});
  BOOST_CHECK_EQUAL(squares, "b4 d3 a2 c1\nc4 a3 d2 b1\n");
}

BOOST_AUTO_TEST_CASE(a_grade_is_a_verdict_whatever_the_text) {
  const nqueens::Problem four = nqueens::Context().problem(4);
  BOOST_CHECK(nqueens::grade("Not [0, 1, 2, 3] but **[2, 4, 1, 3]**.", four));
  const std::pair<std::string, uint32_t> answers[] = {{std::string("\0\xFF", 2), NQ_FAULT_NO_BOARD},
                                                      {"[1, 3, 0]", NQ_FAULT_WRONG_SIZE},
                                                      {"[1, 3, 0, 7]", NQ_FAULT_OFF_BOARD},
                                                      {"[0, 2, 3, 1]", NQ_FAULT_FALLING}};
  for (const auto& [text, kind] : answers) {
    const nqueens::Verdict verdict = nqueens::grade(text, four);
    BOOST_CHECK(!verdict && verdict.invalid_boards == 1 && verdict.faults.size() == 1 &&
                verdict.faults[0].kind == kind);
  }
}

BOOST_AUTO_TEST_CASE(unknown_flags_and_forms_are_refused) {
  nqueens::Reading flagged, named;
  flagged.flags = 1 << 10;
  named.form = "gird";
  BOOST_CHECK_EQUAL(status_of_reading("Q", flagged), NQ_ERROR_ARGUMENT);
  BOOST_CHECK_EQUAL(status_of_reading("Q", named), NQ_ERROR_ARGUMENT);
}

// Each text takes far longer than the timeout, so a loop that never looks at it returns another status.
BOOST_AUTO_TEST_CASE(a_timeout_ends_the_reading_of_any_form) {
  for (const char* part :
       {"1 3 0 2\n", "1 ", "# ", "words\n", "Q.\n", "(0, 1) ", "b4\r\n", "queen(1,1). ", "{\"solution\":[0]}\n"}) {
    for (const uint32_t flags : {0, +NQ_READ_LAST}) {
      nqueens::Options options;
      options.timeout = 0.005;
      nqueens::Reading reading;
      reading.options = &options;
      reading.flags = flags;
      BOOST_CHECK_MESSAGE(
          status_of_reading(repeated(repeated(part, 1000), 20000 / std::strlen(part)), reading) == NQ_TIMED_OUT, part);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_cancel_ends_a_check_between_two_faults) {
  const nqueens::Boards boards(repeated("1 3 0 2\n", 1000));
  const test::Cancel cancel;
  nqueens::Options options;
  options.cancel = cancel;
  size_t faults = 0;
  const auto hear = [&](const nqueens::Fault&) {
    ++faults;
    nq_cancel_request(cancel);
  };
  BOOST_CHECK_THROW(boards.check_with(hear, nqueens::Context().problem(4), false, 0, options), nqueens::Error);
  BOOST_CHECK_EQUAL(faults, 1U);
}

BOOST_AUTO_TEST_CASE(under_every_rule_the_check_agrees_with_comparing_every_pair) {
  test::Dice dice(24);
  const nqueens::Context context;
  size_t valid = 0;
  for (uint32_t round = 0; round < test::sized(4000, 1000); ++round) {
    const uint32_t n = 4 + dice.below(4), rule = round % 4;
    nqueens::Problem problem = context.problem(n);
    problem.set_rules(rule);
    std::vector<uint32_t> regions(n * n);
    for (uint32_t at = 0; at < n * n; ++at) regions[at] = at % n == 0 || !dice.one_in(5) ? at / n : dice.below(n);
    const bool has_regions = dice.one_in(2);
    if (has_regions) problem.set_regions(regions);

    const uint32_t step = 1 + dice.below(n - 1);
    std::vector<nq_square> queens;
    std::string text = "n = " + std::to_string(n) + '\n';
    for (uint32_t row = 0; row < n; ++row) {
      queens.push_back({row, dice.one_in(8) ? dice.below(n) : row * step % n});
      text += std::to_string(queens.back().column) + ' ';
    }
    uint64_t pairs = 0;
    for (size_t a = 0; a < n; ++a) {
      for (size_t b = 0; b < a; ++b) {
        const bool share_region = has_regions && regions[a * n + queens[a].column] == regions[b * n + queens[b].column];
        pairs += share_region || attack_each_other(rule, static_cast<int>(n), queens[a], queens[b]) ? 1 : 0;
      }
    }
    nqueens::Reading reading;
    reading.base = NQ_BASE_ZERO;
    const nqueens::Verdict verdict = nqueens::Boards(text, reading).check(problem);
    BOOST_CHECK_MESSAGE(verdict.attacking_pairs == pairs && verdict.valid == (pairs == 0), text << "rule " << rule);
    valid += verdict.valid ? 1 : 0;
  }
  BOOST_CHECK_GT(valid, 10U);
}

BOOST_AUTO_TEST_SUITE_END()
