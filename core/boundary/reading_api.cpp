// The C functions that read boards, and tell what was read.
#include "boundary/reading.hpp"
#include "read/board_file.hpp"
#include "text/convert.hpp"

using namespace nq;

namespace {

// Runs `read` on the checked arguments, and turns its refusal into an error.
template <class Read>
auto reading_text(const char* text, size_t length, const nq_reading* reading, Read read) {
  const nq_reading given = read_sized(reading, "reading");
  require_readable(text, length, given);
  Call call(nullptr, control_of(given.options));
  Reading checked = reading_of(given);
  const Squares queens = given.problem != nullptr ? given.problem->problem.queens : Squares();
  checked.given = queens;
  if (given.problem != nullptr && checked.n == 0 && checked.last) checked.n = given.problem->problem.n;
  call.poll();
  try {
    return read({text, length}, checked, call.poll_function());
  } catch (const Refusal& refusal) {
    throw failure_of(refusal, given);
  }
}

}  // namespace

nq_status nq_boards_read(const char* text, size_t length, const nq_reading* reading, nq_boards** boards,
                         nq_error* error) {
  return guarded(error, [&] {
    required(boards, "boards") = nullptr;
    *boards = new nq_boards{std::make_shared<BoardFile>(reading_text(text, length, reading, read_boards))};
  });
}

nq_status nq_weights_read(const char* text, size_t length, const nq_reading* reading, double* weights, size_t capacity,
                          uint32_t* n, nq_error* error) {
  return guarded(error, [&] {
    required(n, "n") = 0;
    const Weights table = reading_text(text, length, reading, read_weights);
    if (table.values.size() > capacity) {
      throw Failure(NQ_ERROR_LIMIT, "the table has {} by {} weights, but there is room for only {}", table.n, table.n,
                    capacity);
    }
    std::ranges::copy(table.values, &required(weights, "weights"));
    *n = table.n;
  });
}

void nq_boards_free(nq_boards* boards) { delete boards; }

size_t nq_boards_count(const nq_boards* boards) { return boards != nullptr ? boards->file->boards.size() : 0; }

uint32_t nq_boards_size(const nq_boards* boards) { return boards != nullptr ? boards->file->boards.n : 0; }

uint64_t nq_boards_line(const nq_boards* boards, size_t index) {
  return index < nq_boards_count(boards) ? boards->file->boards.line(index) : 0;
}

uint32_t nq_boards_has_rules(const nq_boards* boards, size_t index) {
  const Problem* const puzzle = index < nq_boards_count(boards) ? boards->file->boards.puzzle(index) : nullptr;
  return puzzle != nullptr && puzzle->rule ? 1 : 0;
}

nq_status nq_boards_columns(const nq_boards* boards, uint32_t* columns, nq_error* error) {
  return guarded(error, [&]() -> nq_status {
    const BoardList& list = required(boards, "boards").file->boards;
    const std::span<uint32_t> all = columns_at(columns, list.size(), std::max(list.n, 1U));
    for (size_t board = 0; board < list.size(); ++board) {
      if (!list.is_whole(board)) return NQ_INVALID;
      for (uint32_t row = 0; row < list.n; ++row) all[board * list.n + row] = list.column(board, row);
    }
    return NQ_OK;
  });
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
