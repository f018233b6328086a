// Grading files of records: the verdicts against brute force, and the same verdicts however the file arrives.
#include <boost/test/unit_test.hpp>

#include "records.hpp"

using test::graded;
using test::mentions;
using test::repeated;
using test::sized;
using test::verdicts_of;

namespace {

const std::string kRight = R"({"n": 4, "solution": [1, 3, 0, 2]})";
const std::string kWrong = R"({"n": 4, "solution": [0, 1, 2, 3]})";
const std::string kSilent = R"({"n": 4, "response": "I cannot solve \"this\" ]} \\"})";

std::string lines(const std::vector<std::string>& records) {
  std::string text;
  for (const std::string& record : records) text += record + '\n';
  return text;
}

template <class Items, class TextOf>
std::string json_list(const Items& items, TextOf text_of) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ", ") + text_of(item);
  return '[' + text + ']';
}

std::string record_of(const test::Puzzle& puzzle, const test::Solution& board, bool in_words) {
  const auto pair = [](nq_square at) { return '[' + std::to_string(at.row) + ',' + std::to_string(at.column) + ']'; };
  const std::string columns = json_list(board, [](uint32_t column) { return std::to_string(column); });
  return R"({"base": 0, "n": )" + std::to_string(puzzle.n) + R"(, "queens": )" + json_list(puzzle.queens, pair) +
         R"(, "blocked": )" + json_list(puzzle.blocked, pair) +
         (in_words ? R"(, "response": "Let me think.\nThe answer is )" + columns + R"(."})"
                   : R"(, "solution": )" + columns + '}');
}

uint64_t attacks_on(const test::Solution& board) {
  uint64_t pairs = 0;
  for (size_t a = 0; a < board.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      pairs += board[a] == board[b] || board[a] + a == board[b] + b || board[a] + b == board[b] + a ? 1 : 0;
    }
  }
  return pairs;
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : u"\uFEFF" + std::u16string(text)) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

void check_in_any_chunks(const std::string& text, const std::string& verdicts) {
  BOOST_TEST_CONTEXT(text) {
    const std::vector<test::Grade> whole = graded(text);
    BOOST_CHECK_EQUAL(verdicts_of(whole), verdicts);
    for (const size_t chunk_size : {1, 2, 3, 7, 40}) BOOST_CHECK(graded(text, chunk_size) == whole);
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(grading)

BOOST_AUTO_TEST_CASE(each_record_is_judged_alone_as_brute_force_does) {
  test::Dice dice(22);
  std::vector<test::Puzzle> puzzles;
  test::Solutions boards;
  std::string text;
  for (uint32_t record = 0; record < sized(3000, 300); ++record) {
    const test::Puzzle& puzzle = puzzles.emplace_back(dice.puzzle(5 + dice.below(4)));
    const test::Solutions solutions = test::brute_force(dice.one_in(2) ? puzzle : test::Puzzle{puzzle.n});
    const bool any_board = solutions.empty() || dice.one_in(3);
    boards.push_back(any_board ? dice.permutation(puzzle.n) : solutions[dice.below(solutions.size())]);
    text += record_of(puzzle, boards.back(), dice.one_in(2)) + '\n';
  }
  const std::vector<test::Grade> grades = graded(text, SIZE_MAX, nullptr, test::Options().on_threads(1));
  BOOST_REQUIRE_EQUAL(grades.size(), puzzles.size());
  for (size_t i = 0; i < grades.size(); ++i) {
    BOOST_TEST_INFO(record_of(puzzles[i], boards[i], false) << grades[i].reason);
    BOOST_REQUIRE_EQUAL(grades[i].verdict, test::solves(puzzles[i], boards[i]) ? "right" : "wrong");
    BOOST_REQUIRE(grades[i].record == i + 1 && grades[i].line == i + 1 && grades[i].columns == boards[i]);
    BOOST_REQUIRE_EQUAL(grades[i].attacks, attacks_on(boards[i]));
    BOOST_REQUIRE_EQUAL(grades[i].reason.empty(), grades[i].verdict == "right");
  }
  BOOST_CHECK(graded(text, 50'000, nullptr, test::Options().on_threads(5)) == grades);
}

BOOST_AUTO_TEST_CASE(a_record_has_its_own_rules_and_regions) {
  const std::string regions = R"("regions": ["AABB", "CABB", "CCDB", "CCDD"])";
  const auto grades = graded(
      lines({R"({"n": 5, "solution": [0, 2, 4, 1, 3], "rules": "torus"})",
             R"({"n": 5, "solution": [0, 2, 4, 1, 3], "rules": "super"})",
             R"({"n": 4, "solution": [1, 3, 0, 2], "rules": "torus"})",
             '{' + regions + R"(, "solution": [1, 3, 0, 2]})", '{' + regions + R"(, "solution": [2, 0, 3, 1]})"}));
  BOOST_REQUIRE_EQUAL(verdicts_of(grades), "right wrong wrong right wrong");
  BOOST_CHECK(grades[1].fault == NQ_FAULT_KNIGHT && grades[4].fault == NQ_FAULT_REGION);
}

BOOST_AUTO_TEST_CASE(wrong_is_kept_apart_from_no_answer_and_from_error) {
  const auto grades = graded(
      lines({R"({"id": "a", "n": 8, "response": "It is [1, 3, 0, 2]."})",
             R"({"id": 2, "n": 4, "solution": [".Q..", "...Q", "Q...", "...."]})", kSilent, R"({"n": 4})",
             R"({"response": "[1, 3, 0, 2]"})", R"({"id": [7], "n": 4, "rules": "chess", "solution": [1, 3, 0, 2]})"}));
  BOOST_REQUIRE_EQUAL(verdicts_of(grades), "wrong wrong no-answer no-answer error error");
  BOOST_CHECK(grades[0].id == "\"a\"" && grades[1].id == "2" && grades[2].id.empty() && grades[5].id == "[7]");
  BOOST_CHECK_EQUAL(grades[0].fault, NQ_FAULT_WRONG_SIZE);
  BOOST_CHECK(grades[1].fault == NQ_FAULT_MISSING_QUEEN && grades[1].columns.empty() && grades[1].queens == 3);
  BOOST_CHECK(mentions(grades[3].reason, "response") && mentions(grades[5].reason, "chess"));
}

BOOST_AUTO_TEST_CASE(defaults_and_fields_give_what_a_record_lacks) {
  const test::Problem defaults({4, {{0, 1}}});
  const char* const fields[] = {"response=output.text"};
  test::Records records;
  records.defaults = defaults;
  records.fields = fields;
  records.field_count = 1;
  records.base = 1;
  const std::string chat =
      R"([{"role": "user", "content": "[0,1,2,3]?"}, {"role": "assistant", "content": "[1,3,0,2]"}])";
  const auto grades =
      graded(lines({R"({"output": {"text": "[1, 3, 0, 2]"}})", R"({"output": {"text": "[2, 0, 3, 1]"}})",
                    R"({"output": {"text": )" + chat + "}}"}),
             SIZE_MAX, &records);
  BOOST_REQUIRE_EQUAL(verdicts_of(grades), "right wrong right");
  BOOST_CHECK_EQUAL(grades[1].reason, "the given queen on (1, 2) is missing");

  records = {};
  records.rules = "torus";
  BOOST_CHECK_EQUAL(
      verdicts_of(graded(lines({kRight, R"({"n":4,"rules":"queens","solution":[1,3,0,2]})"}), SIZE_MAX, &records)),
      "wrong right");
}

BOOST_AUTO_TEST_CASE(numbers_that_only_python_writes_break_no_record) {
  const auto grades = graded(R"({"id": "\" NaN", "p": [NaN, -Infinity], "n": 4, "solution": [1, 3, 0, 2]})");
  BOOST_REQUIRE_EQUAL(verdicts_of(grades), "right");
  BOOST_CHECK_EQUAL(grades[0].id, R"("\" NaN")");
}

BOOST_AUTO_TEST_CASE(no_reasoning_before_it_changes_the_answer) {
  const std::string thoughts[] = {R"(I place a queen in row 2, column 1.\n)", R"(So far [0, 2, 4, 1].\n\n)",
                                  "Perhaps the answer is (0, 0), (1, 2) and so on. ", R"(Then I go back one row.\n)"};
  const std::string answers[] = {
      "Final answer: [0, 2, 4, 1, 3]",
      R"(Answer: 0 2 4 1 3\nCheck the diagonals: 0 3 6 4 7)",
      R"(**The answer is**\nQ....\n..Q..\n....Q\n.Q...\n...Q.)",
      "My answer is (0, 0), (1, 2), (2, 4), (3, 1), (4, 3).",
      R"(Pairs are (column, row).\n)" + repeated(thoughts[3], 20) + "Answer: (0,0), (2,1), (4,2), (1,3), (3,4)",
      repeated(thoughts[3], 20) + R"([0, 2, 4, 1, 3]\nThat uses columns 0, 1, 2, 3, 4 once each.)"};
  test::Dice dice(5);
  for (uint32_t round = 0; round < sized(1000, 100); ++round) {
    std::string response;
    for (uint32_t left = dice.below(40); left > 0; --left) response += thoughts[dice.below(std::size(thoughts))];
    response += answers[round % std::size(answers)];
    BOOST_TEST_INFO(response);
    BOOST_REQUIRE(graded(R"({"n": 5, "response": ")" + response + "\"}").at(0).columns ==
                  test::Solution({0, 2, 4, 1, 3}));
  }
}

// A key's string has a quicker reader than one in a list.
BOOST_AUTO_TEST_CASE(a_string_reads_the_same_under_a_key_and_in_a_list) {
  const std::string pieces[] = {
      "a",       "abcdefghij",     " ",        "\\n",  "\\\"",    "\\\\",  "\\/", "\\b", "\\u00e9",
      "\\u0000", "\\ud83d\\uDC51", "\xC3\xA9", "\x7F", "\\ud83d", "\\u12", "\\x", "\t",  "\xFF"};
  test::Dice dice(6);
  for (uint32_t round = 0; round < sized(3000, 300); ++round) {
    std::string id = "\"";
    for (uint32_t left = dice.below(8); left > 0; --left) id += pieces[dice.below(std::size(pieces))];
    const test::Grade bare = graded(R"({"n": 4, "id": )" + id + "\"}").at(0);
    const test::Grade listed = graded(R"({"n": 4, "id": [)" + id + "\"]}").at(0);
    BOOST_TEST_INFO(id);
    BOOST_REQUIRE_EQUAL(bare.verdict, listed.verdict);
    BOOST_REQUIRE_EQUAL(bare.id.empty() ? "" : '[' + bare.id + ']', listed.id);
  }
}

BOOST_AUTO_TEST_CASE(every_layout_gives_the_same_verdicts_in_any_chunks) {
  const std::string indented = "{\n  \"n\": 4,\n  \"solution\": [\n    1, 3, 0, 2\n  ]\n}";
  const std::string flat = "{\"response\": [\n{\"content\": \"no\"},\n{\"content\": \"[0,1,2,3]\"}\n],\n\"n\": 4\n}";
  const std::vector<std::string> texts{lines({kRight, kWrong, kSilent}),
                                       kRight + "\r\n\r\n" + kWrong + " \r\n" + kSilent,
                                       "\xEF\xBB\xBF" + lines({kRight, kWrong, kSilent, ""}),
                                       '[' + kRight + ',' + kWrong + ',' + kSilent + ']',
                                       " [\n" + indented + ",\n" + flat + "\n,  " + kSilent + "\n]\n",
                                       lines({indented, flat, kSilent}),
                                       '[' + kRight + "]\n[]\n[" + kWrong + ',' + kSilent + "]\n"};
  for (const std::string& text : texts) check_in_any_chunks(text, "right wrong no-answer");
  for (const char* const nothing : {"", " \n", "[]", "[\n]\n", "\xEF\xBB\xBF"}) check_in_any_chunks(nothing, "");
  BOOST_CHECK_EQUAL(graded("[\n" + indented + ",\n" + indented + "]").at(1).line, 8);
}

BOOST_AUTO_TEST_CASE(utf16_is_read_wherever_its_chunks_end) {
  for (const bool big_endian : {false, true}) {
    const std::string text =
        as_utf16(u"{\"id\": \"\U0001F451\", \"n\": 4, \"solution\": [1, 3, 0, 2]}\r\n", big_endian);
    check_in_any_chunks(text, "right");
    BOOST_CHECK_EQUAL(graded(text, 1).at(0).id, "\"\xF0\x9F\x91\x91\"");
  }
  BOOST_CHECK_EQUAL(test::Grader().feed(as_utf16(std::u16string{0xDC00, u'{'}, false)), NQ_ERROR_TEXT);
}

BOOST_AUTO_TEST_CASE(a_line_that_is_cut_anywhere_costs_only_its_own_record) {
  const std::string whole = R"({"n": 4, "response": [{"content": "a \"b\""}, {"content": "[1, 3, 0, 2]"}]})";
  for (size_t length = 1; length < whole.size(); ++length) {
    const std::string cut = whole.substr(0, length);
    check_in_any_chunks(lines({cut, kRight, kWrong, kRight}), "error right wrong right");
    check_in_any_chunks(lines({cut, cut, kRight}), "error error right");
    check_in_any_chunks(lines({kRight, cut, "no JSON", kWrong}), "right error error wrong");
    check_in_any_chunks((kRight + '\n').append(cut), "right error");
  }
  check_in_any_chunks(lines({"started", "[1, 2]", "}", "\xFF", kRight}), "error error error error right");
}

BOOST_AUTO_TEST_CASE(a_broken_array_never_loses_a_record_without_an_error) {
  check_in_any_chunks('[' + kRight + ", null, " + kWrong + ']', "right error wrong");
  check_in_any_chunks("[\n " + kRight + ",\n {\"n\": [4,\n " + kWrong + "\n]", "right error wrong");
  const std::string array = '[' + kRight + ", " + kRight + ']';
  for (size_t length = 1; length < array.size(); ++length) {
    BOOST_CHECK_EQUAL(graded(array.substr(0, length)).back().verdict, "error");
  }
}

BOOST_AUTO_TEST_CASE(the_summary_has_shares_by_n_and_the_commonest_reasons) {
  test::Grader grader;
  const std::string larger = R"({"n": 5, "solution": [0, 2, 4, 1, 3]})";
  grader.feed(lines({larger, "broken"}) + repeated(kRight + '\n', 81) + repeated(kSilent + '\n', 2) +
              repeated(kWrong + '\n', 180));
  const nq_summary summary = grader.finish();
  BOOST_CHECK(std::ranges::equal(summary.total->verdicts, std::array<uint64_t, 4>{82, 180, 2, 1}));
  BOOST_REQUIRE(summary.total->records == 265 && summary.by_n_count == 2 && summary.keys == nullptr);

  // 81 of 263 is an example in Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
  BOOST_CHECK(summary.by_n[0].n == 4 && summary.by_n[0].records == 263);
  BOOST_CHECK_SMALL(summary.by_n[0].low - 0.2553, 5e-5);
  BOOST_CHECK_SMALL(summary.by_n[0].high - 0.3662, 5e-5);
  BOOST_CHECK(summary.by_n[1].n == 5 && summary.by_n[1].high == 1);

  BOOST_REQUIRE_EQUAL(summary.reason_count, 3);
  BOOST_CHECK_EQUAL(summary.reasons[0].text, "two queens share a diagonal");
  BOOST_CHECK(summary.reasons[0].records == 180 && summary.reasons[0].first == 86 && summary.reasons[2].first == 2);

  test::Grader of_nothing;
  const nq_share none = *of_nothing.finish().total;
  BOOST_CHECK(none.records == 0 && none.low == 0 && none.high == 1);
}

BOOST_AUTO_TEST_CASE(a_file_without_answers_names_its_keys) {
  test::Grader grader;
  grader.feed(lines({R"({"prompt": "?", "output": {"text": "[1, 3, 0, 2]"}})", R"({"id": 1, "n": 4})"}));
  const char* const keys = grader.finish().keys;
  BOOST_REQUIRE(keys != nullptr);
  BOOST_CHECK_EQUAL(keys, "id, n, output.text, prompt");
}

BOOST_AUTO_TEST_CASE(a_stopped_grader_takes_no_more_and_sums_up_what_it_has) {
  const std::string text = repeated(kRight + '\n', 1000);
  for (const uint32_t threads : {1, 4}) {
    test::Grader grader;
    grader.stop_after = 70;
    BOOST_CHECK_EQUAL(grader.feed(text, test::Options().on_threads(threads)), NQ_STOPPED);
    BOOST_CHECK_EQUAL(grader.feed(text), NQ_ERROR_ARGUMENT);
    BOOST_CHECK(grader.finish().total->records == 70 && grader.grades.size() == 70);
  }
  test::Grader at_the_end;
  at_the_end.feed(kRight);
  nq_summary summary{};
  summary.size = sizeof summary;
  const auto stop = [](void*, const nq_grade*) { return 1; };
  BOOST_CHECK_EQUAL(nq_grader_finish(at_the_end, nullptr, stop, nullptr, &summary, nullptr), NQ_STOPPED);
  BOOST_CHECK(summary.total != nullptr && summary.total->records == 1);

  const test::Cancel cancel;
  nq_cancel_request(cancel);
  BOOST_CHECK_EQUAL(test::Grader().feed(text, test::Options().with(&nq_options::cancel, cancel)), NQ_CANCELLED);
}

BOOST_AUTO_TEST_CASE(bad_arguments_are_refused) {
  const auto refusal = [](auto change) {
    test::Records records;
    change(records);
    nq_grader* grader = nullptr;
    nq_error error{};
    BOOST_CHECK(nq_grader_new(&records, &grader, &error) == NQ_ERROR_ARGUMENT && grader == nullptr);
    return std::string(error.message);
  };
  const char* const fields[] = {"reply=text"};
  BOOST_CHECK(mentions(refusal([](nq_records& records) { records.base = 2; }), "base"));
  BOOST_CHECK(mentions(refusal([](nq_records& records) { records.rules = "chess"; }), "chess"));
  BOOST_CHECK(mentions(refusal([](nq_records& records) { records.field_count = 1; }), "NULL"));
  BOOST_CHECK(mentions(refusal([&](nq_records& records) {
                         records.fields = fields;
                         records.field_count = 1;
                       }),
                       "reply"));
  BOOST_CHECK_EQUAL(nq_grader_feed(nullptr, "", 0, nullptr, nullptr, nullptr, nullptr), NQ_ERROR_ARGUMENT);
  BOOST_CHECK_EQUAL(nq_grader_feed(test::Grader(), nullptr, 1, nullptr, nullptr, nullptr, nullptr), NQ_ERROR_ARGUMENT);
}

BOOST_AUTO_TEST_SUITE_END()
