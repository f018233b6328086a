#include "text/read/last/last.hpp"

#include <algorithm>

#include "text/read/characters.hpp"

namespace nq {
namespace {

struct Lines {
  uint32_t first = 0, last = 0;
};

void keep_last_board(Attempt& attempt, uint32_t line) {
  if (attempt.boards.size() == 0) throw attempt.reading.refusal(0, {"found no board"});
  BoardList last;
  last.n = attempt.reading.n;
  last.add_from(attempt.boards, attempt.boards.size() - 1);
  last.end_board(line != 0 ? line : attempt.boards.line(attempt.boards.size() - 1), attempt.reading.poller->poll());
  attempt.boards = std::move(last);
}

// A SAT model is no running text, and has lines of comments of its own.
std::optional<Attempt> last_model(const Text& text, Reading reading) {
  if (reading.form != "sat" && !(reading.form.empty() && has(text.all, "\nv ") && has(text.all, "SATISFIABLE")))
    return std::nullopt;
  reading.form = "sat";
  reading.last = false;
  Attempt attempt = best_reading(text, reading);
  keep_last_board(attempt, 0);
  return attempt;
}

Attempt last_in_words(const Text& text, Reading reading, Lines& lines) {
  TextPace& poller = *reading.poller;
  const std::optional<std::string_view> marked = last_marked_answer(text.all, poller);
  const std::string_view answer = marked.value_or(text.all);
  std::string plain = without_markup(answer, poller);
  std::ranges::replace(plain, kSoftLineEnd, '\n');

  Candidate found = last_candidate(plain, marked.has_value(), reading);
  Candidate spelled = last_spelled_out(plain, marked.has_value(), reading);
  const auto end_of = [](const Candidate& candidate) { return candidate.place.data() + candidate.place.size(); };
  const bool is_small = found.board.size() < least_answer(reading.n);
  if (!spelled.board.empty() && (found.board.empty() || is_small || end_of(spelled) >= end_of(found)))
    found = std::move(spelled);
  if (found.board.empty()) throw reading.refusal(0, {marked ? "the marked answer holds no board" : "found no board"});

  const size_t start = (answer.data() - text.all.data()) + (found.place.data() - plain.data());
  lines.first = 1 + static_cast<uint32_t>(std::ranges::count(text.all.substr(0, start), '\n'));
  lines.last =
      lines.first + static_cast<uint32_t>(std::ranges::count(text.all.substr(start, found.place.size()), '\n'));
  if (is_listed(reading.form, " json facts ")) reading.form = {};  // their syntax is gone by now
  Attempt attempt = best_reading(text_of(found.board, poller), reading);
  keep_last_board(attempt, lines.first);
  return attempt;
}

}  // namespace

Attempt read_last(const Text& text, const Reading& given, BoardFile& file) {
  Reading reading = given;
  reading.answers = true;
  reading.listing = false;
  Lines lines;
  std::optional<Attempt> attempt;
  try {
    if (auto model = last_model(text, reading)) return std::move(*model);
    attempt = last_in_words(text, reading, lines);
  } catch (const Refusal& refusal) {
    file.fault = refusal.fault;
    file.fault_line = lines.first;
    file.reason = refusal.reason;
    attempt.emplace(reading, std::vector<Use>());
  }
  attempt->uses.assign(text.lines + 1, Use::kTaken);
  std::string_view rest = text.all;
  for (uint32_t line = 1; line <= text.lines; ++line) {
    const std::string_view words = take_until(rest, '\n');
    reading.poller->step(words.size());
    if (line < lines.first || line > lines.last)
      attempt->uses[line] = trimmed(words).empty() ? Use::kBlank : Use::kIgnored;
  }
  return std::move(*attempt);
}

}  // namespace nq
