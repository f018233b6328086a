// Any bytes either read as boards or are refused with a message. Of a text that reads, every line is
// accounted for, none that was passed over is a board, and the boards can be checked, written and drawn.
#include <nqueens/nqueens.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr uint32_t kLargestWritten = 16;  // a few bytes can name a vast n

using Boards = std::unique_ptr<nq_boards, void (*)(nq_boards*)>;
using Problem = std::unique_ptr<nq_problem, void (*)(nq_problem*)>;

void require(bool promise) {
  if (!promise) std::abort();
}

int32_t append(void* user, const char* text, size_t length) {
  static_cast<std::string*>(user)->append(text, length);
  return 0;
}

Boards read(std::string_view text, nq_reading reading) {
  nq_boards* boards = nullptr;
  nq_error error{};
  reading.size = sizeof reading;
  const nq_status status = nq_boards_read(text.data(), text.size(), &reading, &boards, &error);
  if (status != NQ_OK) {
    require(status == NQ_ERROR_TEXT && boards == nullptr && error.message[0] != '\0');
    require((reading.flags & NQ_READ_LAST) == 0);
  }
  return {boards, nq_boards_free};
}

Problem first_of(const nq_boards* boards) {
  // Only its problems are used, so it is made once.
  static nq_context* const context = [] {
    nq_context* made = nullptr;
    require(nq_context_new(&made, nullptr) == NQ_OK);
    return made;
  }();
  nq_problem* first = nullptr;
  require(nq_boards_problem(boards, 0, context, &first, nullptr) == NQ_OK);
  return {first, nq_problem_free};
}

// Each square as one number, after a check that it is on the board.
std::vector<uint64_t> squares_of(const nq_problem* problem) {
  const uint64_t n = nq_problem_size(problem);
  std::vector<uint64_t> numbers;
  for (const auto some_squares : {nq_problem_queens, nq_problem_blocked}) {
    size_t count = 0;
    const nq_square* const squares = some_squares(problem, &count);
    numbers.push_back(count);
    for (size_t i = 0; i < count; ++i) {
      require(squares[i].row < n && squares[i].column < n);
      numbers.push_back(squares[i].row * n + squares[i].column);
    }
  }
  return numbers;
}

struct PassedLines {
  uint64_t count = 0, last = 0;
  std::vector<std::string> words;
};

void account_for(std::string_view text, const nq_boards* boards, const nq_reading& reading) {
  const auto note_line = [](void* user, uint64_t line, uint32_t why, const char* start) {
    PassedLines& passed = *static_cast<PassedLines*>(user);
    require(line > passed.last && why >= NQ_LINE_WORDS && why <= NQ_LINE_IGNORED);
    passed.last = line;
    ++passed.count;
    if (why == NQ_LINE_WORDS && std::string_view(start).size() < 190) passed.words.emplace_back(start);
  };
  nq_account account{};
  account.size = sizeof account;
  PassedLines passed;
  require(nq_boards_account(boards, &account, note_line, &passed, nullptr) == NQ_OK && account.passed == passed.count);
  const uint64_t lines = account.taken + account.blank + account.passed;
  require(passed.last <= lines && nq_boards_line(boards, 0) <= lines);
  const auto is_plain = [](char c) { return c == '\n' || (c >= ' ' && c < 0x7F && c != '\\'); };
  if (std::ranges::all_of(text, is_plain)) {
    const uint64_t line_ends = std::ranges::count(text, '\n');
    require(lines == line_ends + (text.empty() || text.ends_with('\n') ? 0 : 1));
  }

  nq_reading alone = reading;
  alone.n = nq_boards_size(boards);
  alone.answers = 1;
  alone.flags = 0;
  for (const std::string& line : passed.words) {
    const Boards hidden = alone.n >= 4 ? read(line, alone) : Boards(nullptr, nq_boards_free);
    require(nq_boards_count(hidden.get()) == 0 || squares_of(first_of(hidden.get()).get()).front() < alone.n);
  }
}

void use(const nq_boards* boards, bool are_answers) {
  const Problem first = first_of(boards);
  const std::vector<uint64_t> squares = squares_of(first.get());
  nq_verdict verdict{};
  verdict.size = sizeof verdict;
  const nq_status status = nq_boards_check(boards, first.get(), nullptr, 0, &verdict, nullptr);
  require(status == (verdict.invalid_boards + verdict.repeats == 0 ? NQ_OK : NQ_INVALID));
  if (nq_boards_size(boards) > kLargestWritten) return;

  std::string text;
  const nq_output output{sizeof output, NQ_FORMAT_JSONL, append, &text, 0, 0};
  require(nq_boards_write(boards, nullptr, &output, nullptr) == NQ_OK);
  const std::string record = text.substr(0, text.find('\n'));
  nq_reading as_written{};
  as_written.answers =
      are_answers && record.find("solution") != std::string::npos ? 1 : 0;  // else the puzzle beside it is read
  const Boards again = read(record, as_written);
  require(nq_boards_count(again.get()) == 1 && squares_of(first_of(again.get()).get()) == squares);
  const nq_status drawn = nq_boards_draw(boards, first.get(), append, &text, nullptr);
  require(drawn == NQ_OK || drawn == NQ_ERROR_LIMIT || drawn == NQ_ERROR_ARGUMENT);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* text, size_t length) {
  // The options come from the length, so that every seed is a plain board file.
  const auto choice = static_cast<uint32_t>(length);
  nq_reading inferred{}, settled{}, last{};
  inferred.answers = choice % 2;
  settled.n = choice % 9;
  settled.base = choice / 9 % 3;
  settled.answers = 1 - choice % 2;
  settled.queen_mark = choice % 5 == 0 ? "*" : nullptr;
  settled.blocked_mark = choice % 7 == 0 ? "x" : nullptr;
  settled.flags = choice / 2 % 32 & ~NQ_READ_LAST;
  last.n = choice % 3 == 0 ? choice % 7 : 4;
  last.flags = NQ_READ_LAST;
  for (const nq_reading& reading : {inferred, settled, last}) {
    const Boards boards = read({text, length}, reading);
    if (!boards) continue;
    require(reading.n == 0 || nq_boards_size(boards.get()) == reading.n);
    account_for({text, length}, boards.get(), reading);
    if (nq_boards_count(boards.get()) > 0) use(boards.get(), reading.answers != 0 || reading.flags == NQ_READ_LAST);
  }
  return 0;
}
