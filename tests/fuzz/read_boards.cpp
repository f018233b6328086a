// Any bytes either read as boards or are refused with a message, and boards that read can be checked and drawn.
#include <nqueens/nqueens.h>

#include <cstdlib>
#include <memory>

namespace {

constexpr uint32_t kLargestChecked = 2000;  // a few bytes can name a vast n, and a check is linear in it
constexpr uint32_t kLargestDrawn = 16;

void require(bool promise) {
  if (!promise) std::abort();
}

int32_t discard(void* /*user*/, const char* /*text*/, size_t /*length*/) { return 0; }

void check(const nq_boards* boards) {
  // Only its problems are used, so it is made once.
  static nq_context* const context = [] {
    nq_context* made = nullptr;
    require(nq_context_new(&made, nullptr) == NQ_OK);
    return made;
  }();
  const uint32_t n = nq_boards_size(boards);
  if (nq_boards_count(boards) == 0 || n > kLargestChecked) return;

  nq_problem* first = nullptr;
  require(nq_boards_problem(boards, 0, context, &first, nullptr) == NQ_OK);
  const std::unique_ptr<nq_problem, void (*)(nq_problem*)> owner(first, nq_problem_free);
  for (const auto squares_of : {nq_problem_queens, nq_problem_blocked}) {
    size_t count = 0;
    const nq_square* const squares = squares_of(first, &count);
    for (size_t i = 0; i < count; ++i) require(squares[i].row < n && squares[i].column < n);
  }

  nq_verdict verdict{};
  verdict.size = sizeof verdict;
  const nq_status status = nq_boards_check(boards, first, nullptr, 0, &verdict, nullptr);
  require(status == (verdict.invalid_boards + verdict.repeats == 0 ? NQ_OK : NQ_INVALID));
  if (n > kLargestDrawn) return;
  const nq_status drawn = nq_boards_draw(boards, first, discard, nullptr, nullptr);
  require(drawn == NQ_OK || drawn == NQ_ERROR_LIMIT);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* text, size_t length) {
  // The options come from the length, so that every seed is a plain board file.
  const auto choice = static_cast<uint32_t>(length);
  const nq_reading inferred{sizeof inferred, 0, NQ_BASE_INFER, choice % 2, nullptr, nullptr, nullptr};
  const nq_reading settled{sizeof settled,
                           choice % 9,
                           choice / 9 % 3,
                           1 - choice % 2,
                           "fuzz",
                           choice % 5 == 0 ? "*" : nullptr,
                           choice % 7 == 0 ? "x" : nullptr};
  for (const nq_reading& reading : {inferred, settled}) {
    nq_boards* boards = nullptr;
    nq_error error{};
    const nq_status status = nq_boards_read(text, length, &reading, &boards, &error);
    if (status != NQ_OK) {
      require((status == NQ_ERROR_TEXT || status == NQ_ERROR_LIMIT) && boards == nullptr && error.message[0] != '\0');
      continue;
    }
    require(reading.n == 0 || nq_boards_size(boards) == reading.n);
    check(boards);
    nq_boards_free(boards);
  }
  return 0;
}
