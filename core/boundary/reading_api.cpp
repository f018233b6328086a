// The C functions that read boards, and tell what was read.
#include "boundary/boundary.hpp"
#include "text/convert.hpp"
#include "text/read/board_file.hpp"
#include "text/read/characters.hpp"

using namespace nq;

namespace {

constexpr uint32_t kReadingFlags =
    NQ_READ_TRANSPOSE | NQ_READ_LISTING | NQ_READ_LAST | NQ_READ_PUZZLE | NQ_READ_REGIONS;

char32_t one_character(const char* mark) {
  if (mark == nullptr) return 0;
  std::string_view rest = mark;
  const char32_t character = rest.empty() ? 0 : take_character(rest);
  if (character == 0 || !rest.empty() || has_any_of(mark, " \t\n,;|\"'")) {
    throw Failure(NQ_ERROR_ARGUMENT, "a mark must be one character, and no separator: {}", in_quotes(mark));
  }
  return character;
}

Reading reading_of(const nq_reading& given, TextPace& poller) {
  if (given.base > NQ_BASE_ONE) throw Failure(NQ_ERROR_ARGUMENT, "reading.base must be one of NQ_BASE_*");
  if ((given.flags & ~kReadingFlags) != 0 || given.reserved != 0) {
    throw Failure(NQ_ERROR_ARGUMENT, "reading.flags must be NQ_READ_* bits, and reserved 0");
  }
  const std::string_view form = given.form != nullptr ? given.form : "";
  const Reading checked{.name = given.name != nullptr ? given.name : "text",
                        .form = form == "auto"    ? ""
                                : form == "jsonl" ? "json"
                                                  : form,
                        .n = given.n != 0 ? checked_size(given.n) : 0,
                        .base = given.base,
                        .queen_mark = one_character(given.queen_mark),
                        .blocked_mark = one_character(given.blocked_mark),
                        .answers = given.answers != 0,
                        .puzzle = (given.flags & NQ_READ_PUZZLE) != 0,
                        .regions = (given.flags & NQ_READ_REGIONS) != 0,
                        .transpose = (given.flags & NQ_READ_TRANSPOSE) != 0,
                        .listing = (given.flags & NQ_READ_LISTING) != 0,
                        .last = (given.flags & NQ_READ_LAST) != 0,
                        .poller = &poller};
  if (checked.queen_mark != 0 && checked.queen_mark == checked.blocked_mark) {
    throw Failure(NQ_ERROR_ARGUMENT, "one mark cannot mean both a queen and a blocked square");
  }
  return checked;
}

// For a call that runs no solver: the timeout, the cancel token and the progress callback.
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

}  // namespace

nq_status nq_boards_read(const char* text, size_t length, const nq_reading* reading, nq_boards** boards,
                         nq_error* error) {
  return guarded(error, [&] {
    required(boards, "boards") = nullptr;
    if (length > 0) required(text, "text");
    const nq_reading given = read_sized(reading, "reading");
    Call call(nullptr, control_of(given.options));
    TextPace poller(call.poll_function());
    const Reading checked = reading_of(given, poller);
    call.poll();
    *boards = new nq_boards{std::make_shared<BoardFile>(read_boards({text, length}, checked))};
  });
}

void nq_boards_free(nq_boards* boards) { delete boards; }

size_t nq_boards_count(const nq_boards* boards) { return boards != nullptr ? boards->file->boards.size() : 0; }

uint32_t nq_boards_size(const nq_boards* boards) { return boards != nullptr ? boards->file->boards.n : 0; }

uint64_t nq_boards_line(const nq_boards* boards, size_t index) {
  return index < nq_boards_count(boards) ? boards->file->boards.line(index) : 0;
}

nq_status nq_boards_account(const nq_boards* boards, nq_account* account, nq_line_fn passed, void* user,
                            nq_error* error) {
  return guarded(error, [&] {
    const std::shared_ptr<const BoardFile> file = required(boards, "boards").file;
    if (required(account, "account").size < sizeof account->size) {
      throw Failure(NQ_ERROR_ARGUMENT, "account.size is {}; set it to its sizeof", account->size);
    }
    write_sized(*account, {0, file->base, file->form.c_str(), file->taken, file->blank, file->passed.size(),
                           file->reason.c_str(), file->fault, 0});
    if (passed == nullptr) return;
    for (const BoardFile::Passed& line : file->passed) passed(user, line.line, line.why, &file->passed_text[line.text]);
  });
}

nq_status nq_boards_problem(const nq_boards* boards, size_t index, nq_context* context, nq_problem** problem,
                            nq_error* error) {
  return guarded(error, [&] {
    required(problem, "problem") = nullptr;
    const BoardList& list = required(boards, "boards").file->boards;
    if (index >= list.size()) throw Failure(NQ_ERROR_ARGUMENT, "no board {}: there are {}", index, list.size());
    *problem = new nq_problem{required(context, "context").context, list.problem(index)};
  });
}

nq_status nq_boards_write(const nq_boards* boards, const nq_options* options, const nq_output* output,
                          nq_error* error) {
  return guarded(error, [&] {
    const std::shared_ptr<const BoardFile> file = required(boards, "boards").file;
    const nq_output given = read_sized(&required(output, "output"), "output");
    if (given.base > 1 || given.reserved != 0) throw Failure(NQ_ERROR_ARGUMENT, "base must be 0 or 1, and reserved 0");
    Call call(nullptr, control_of(options));
    write_boards(file->boards, given.format, given.base, sink_of(given.write, given.user), call.poll_function());
  });
}
