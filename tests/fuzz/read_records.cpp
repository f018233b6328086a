// Any bytes are graded alike in one chunk and in two. As a pack or as weights, they are read or refused with a message.
#include <nqueens/grade.h>
#include <nqueens/puzzle.h>

#include <array>
#include <cstdlib>
#include <string>
#include <string_view>

namespace {

void require(bool promise) {
  if (!promise) std::abort();
}

void require_no_breakdown(nq_status status, const nq_error& error) {
  require(status != NQ_ERROR_OTHER && (status >= 0 || error.message[0] != '\0'));
}

// A few bytes can name a vast n, or a hard puzzle.
nq_options quick_options() {
  nq_options options{};
  options.size = sizeof options;
  options.threads = 1;
  options.timeout = 0.5;
  return options;
}

int32_t note_verdict(void* verdicts, const nq_grade* grade) {
  require((grade->verdict == NQ_GRADE_RIGHT) == (grade->reason[0] == '\0'));
  static_cast<std::string*>(verdicts)->append(grade->name).append(" ");
  return 0;
}

// Empty at a timeout.
std::string verdicts_of(std::string_view text, size_t cut) {
  const nq_options options = quick_options();
  nq_grader* grader = nullptr;
  require(nq_grader_new(nullptr, &grader, nullptr) == NQ_OK);
  std::string verdicts;
  nq_error error{};
  nq_status status = NQ_OK;
  for (const std::string_view chunk : {text.substr(0, cut), text.substr(cut)}) {
    if (status != NQ_OK) break;
    status = nq_grader_feed(grader, chunk.data(), chunk.size(), &options, note_verdict, &verdicts, &error);
  }
  nq_summary summary{};
  summary.size = sizeof summary;
  if (status == NQ_OK) status = nq_grader_finish(grader, &options, note_verdict, &verdicts, &summary, &error);
  nq_grader_free(grader);
  require_no_breakdown(status, error);
  return status == NQ_TIMED_OUT ? "" : status < 0 ? "refused" : verdicts;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* text, size_t length) {
  const std::string whole = verdicts_of({text, length}, 0), in_two = verdicts_of({text, length}, length / 2);
  require(whole == in_two || whole.empty() || in_two.empty());

  const nq_options options = quick_options();
  nq_error error{};
  const nq_rating_fn ignore = [](void*, const nq_rating*) { return 0; };
  require_no_breakdown(nq_rate_pack(text, length, nullptr, &options, ignore, nullptr, &error), error);

  std::array<double, 1024> weights{};
  uint32_t n = 0;
  require_no_breakdown(nq_weights_read(text, length, nullptr, weights.data(), weights.size(), &n, &error), error);
  return 0;
}
