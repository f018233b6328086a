#include "boundary/reading.hpp"

#include <utf8/core.h>

#include "read/characters.hpp"
#include "read/forms/forms.hpp"

namespace nq {
namespace {

constexpr uint32_t kReadingFlags =
    NQ_READ_TRANSPOSE | NQ_READ_LISTING | NQ_READ_LAST | NQ_READ_PUZZLE | NQ_READ_REGIONS | NQ_READ_PLAY;

char32_t one_character(const char* mark) {
  if (mark == nullptr) return 0;
  const std::string_view text = mark;
  if (!utf8::is_valid(text.begin(), text.end())) throw Failure(NQ_ERROR_ARGUMENT, "a mark must be in UTF-8");
  const std::u32string characters = read::characters_of(text);
  if (characters.size() != 1 || characters[0] <= ' ' || read::is_one_of(characters[0], U",;|\"'")) {
    throw Failure(NQ_ERROR_ARGUMENT, "a mark must be one character, and no separator: {}", read::in_quotes(text));
  }
  return characters[0];
}

}  // namespace

Reading reading_of(const nq_reading& given) {
  if (given.base > NQ_BASE_ONE) throw Failure(NQ_ERROR_ARGUMENT, "reading.base must be one of NQ_BASE_*");
  if ((given.flags & ~kReadingFlags) != 0 || given.reserved != 0) {
    throw Failure(NQ_ERROR_ARGUMENT, "reading.flags must be NQ_READ_* bits, and reserved 0");
  }
  const std::string_view form = given.form != nullptr ? given.form : "";
  const Reading checked{.form = form == "auto"    ? ""
                                : form == "jsonl" ? "json"
                                                  : form,
                        .n = given.n != 0 ? checked_size(given.n) : 0,
                        .base = given.base,
                        .queen_mark = one_character(given.queen_mark),
                        .blocked_mark = one_character(given.blocked_mark),
                        .answers = given.answers != 0,
                        .puzzle = (given.flags & NQ_READ_PUZZLE) != 0,
                        .regions = (given.flags & NQ_READ_REGIONS) != 0,
                        .play = (given.flags & NQ_READ_PLAY) != 0,
                        .transpose = (given.flags & NQ_READ_TRANSPOSE) != 0,
                        .listing = (given.flags & NQ_READ_LISTING) != 0,
                        .last = (given.flags & NQ_READ_LAST) != 0};
  if (!checked.form.empty()) read::require_form(checked.form);
  if (checked.queen_mark != 0 && checked.queen_mark == checked.blocked_mark) {
    throw Failure(NQ_ERROR_ARGUMENT, "one mark cannot mean both a queen and a blocked square");
  }
  return checked;
}

std::string name_of_text(const nq_reading& given) { return given.name != nullptr ? given.name : "text"; }

void require_readable(const char* text, size_t length, const nq_reading& given) {
  if (length > 0) required(text, "text");
  if (length > NQ_MAX_TEXT) {
    throw Failure(NQ_ERROR_LIMIT, "{}: the text is past the limit of {} bytes", name_of_text(given), int{NQ_MAX_TEXT});
  }
  if (given.refusal != nullptr && given.refusal->size < sizeof given.refusal->size) {
    throw Failure(NQ_ERROR_ARGUMENT, "refusal.size is {}; set it to its sizeof", given.refusal->size);
  }
}

Failure failure_of(const Refusal& refusal, const nq_reading& given) {
  nq_refusal where{0, refusal.setting, refusal.line, refusal.cell, {}};
  refusal.values.copy(where.values, sizeof where.values - 1);
  if (given.refusal != nullptr) write_sized(*given.refusal, where);
  return refusal.in_file(name_of_text(given));
}

Settings control_of(const nq_options* options) {
  const nq_options given = read_sized(options, "options");
  if (!(given.timeout >= 0)) throw Failure(NQ_ERROR_ARGUMENT, "timeout must be 0 or more seconds");
  Settings settings;
  settings.timeout = given.timeout;
  if (given.cancel != nullptr) settings.cancelled = given.cancel->requested;
  settings.progress = given.progress;
  settings.progress_user = given.progress_user;
  return settings;
}

}  // namespace nq
