#include "text/read/board_file.hpp"

#include "text/read/characters.hpp"
#include "text/read/forms.hpp"
#include "text/read/forms/objects.hpp"
#include "text/read/last/last.hpp"
#include "text/read/reader.hpp"

namespace nq {
namespace {

constexpr size_t kBytesKept = 200;  // of a line that was passed over

void record_lines(const Text& text, const std::vector<Use>& uses, const Reading& reading, BoardFile& file) {
  std::string_view rest = text.all;
  uint32_t next_in_rest = 1;
  for (uint32_t line = 1; line <= text.lines; ++line) {
    reading.poller->step(0);
    if (uses[line] == Use::kOpen)
      throw reading.refusal(line, {"this line is no part of a board in the form ", file.form});
    if (uses[line] == Use::kTaken || uses[line] == Use::kBlank) {
      ++(uses[line] == Use::kTaken ? file.taken : file.blank);
      continue;
    }
    std::string_view passed;
    for (; next_in_rest <= line; ++next_in_rest) {
      passed = take_until(rest, '\n');
      reading.poller->step(passed.size());
    }
    file.passed.push_back({line, static_cast<uint32_t>(uses[line]), file.passed_text.size()});
    file.passed_text.append(start_of(passed, kBytesKept)).push_back('\0');
  }
}

Attempt read_as_asked(const Text& text, const Reading& reading) {
  Attempt best = best_reading(text, reading);
  if (reading.puzzle && best.boards.size() != 1) {
    throw reading.refusal(
        0, {reading.regions ? "--regions" : "--board", " takes one board, but this holds ", best.boards.size(),
            best.boards.size() > 1 ? "; put each puzzle in a file of its own" : ""});
  }
  return best;
}

// A map of numbers looks like lists of columns, so a text is a map only if it is said to be, or is nothing else.
Attempt read_whole(const Text& text, Reading reading) {
  reading.regions |= reading.form == "regions";
  try {
    return read_as_asked(text, reading);
  } catch (const Refusal&) {
    const uint32_t line =
        reading.regions || !reading.form.empty() || starts_object(text.all) ? 0 : find_regions(text, reading);
    if (line == 0) throw;
    if (reading.puzzle || reading.answers)
      throw reading.refusal(line, {"this is a map of coloured regions; give it with --regions"});
  }
  reading.regions = true;
  return read_as_asked(text, reading);
}

}  // namespace

BoardFile read_boards(std::string_view bytes, const Reading& reading) {
  if (bytes.size() > NQ_MAX_TEXT) {
    throw Failure(NQ_ERROR_LIMIT, "{}: the text is past the limit of {} bytes", reading.name, int{NQ_MAX_TEXT});
  }
  if (!reading.form.empty()) require_form(reading.form);
  std::string storage;
  const Text text = decode(bytes, reading, storage);
  BoardFile file;
  Attempt best = reading.last ? read_last(text, reading, file) : read_whole(text, reading);
  file.boards = std::move(best.boards);
  file.boards.n = best.reading.n;
  file.form = file.boards.size() > 0 ? best.form : "";
  file.base = best.base;
  record_lines(text, best.uses, reading, file);
  return file;
}

}  // namespace nq
