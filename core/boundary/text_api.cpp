// The C functions that write, draw, read and check boards.
#include "boundary/boundary.hpp"
#include "search/checking.hpp"
#include "text/read/characters.hpp"
#include "text/svg.hpp"

using namespace nq;

namespace {

TextSink sink_of(nq_text_fn write, void* user) {
  required(write, "write");
  return [write, user](std::string_view text) {
    if (!text.empty() && write(user, text.data(), text.size()) != 0) throw Interrupted{NQ_STOPPED};
  };
}

std::unique_ptr<Writer> writer_of(const Problem& problem, const nq_output* output) {
  const nq_output given = read_sized(&required(output, "output"), "output");
  if (given.base > 1 || given.reserved != 0) throw Failure(NQ_ERROR_ARGUMENT, "base must be 0 or 1, and reserved 0");
  return Writer::make(problem, given.format, given.base, sink_of(given.write, given.user));
}

std::string one_character(const char* mark) {
  if (mark == nullptr) return {};
  std::string_view rest = mark;
  std::string character = rest.empty() ? "" : utf8(take_character(rest));
  if (character.empty() || !rest.empty() || count_tokens(character) == 0) {
    throw Failure(NQ_ERROR_ARGUMENT, "a mark must be one character, and no separator: ", in_quotes(mark));
  }
  return character;
}

Reading reading_of(const nq_reading* reading) {
  const nq_reading given = read_sized(reading, "reading");
  if (given.base > NQ_BASE_ONE) throw Failure(NQ_ERROR_ARGUMENT, "reading.base must be one of NQ_BASE_*");
  Reading checked{given.name != nullptr ? given.name : "text",
                  given.n != 0 ? checked_size(given.n) : 0,
                  given.base,
                  given.answers != 0,
                  one_character(given.queen_mark),
                  one_character(given.blocked_mark)};
  if (!checked.queen_mark.empty() && checked.queen_mark == checked.blocked_mark) {
    throw Failure(NQ_ERROR_ARGUMENT, "one mark cannot mean both a queen and a blocked square");
  }
  return checked;
}

std::shared_ptr<const Drawings> drawings_for(const nq_boards* boards, const Problem& problem) {
  const Drawings& drawings = *required(boards, "boards").drawings;
  if (drawings.size() > 0 && drawings.n != problem.n) {
    throw Failure(NQ_ERROR_ARGUMENT, "the boards are ", drawings.n, " wide, but the problem's n is ", problem.n);
  }
  return boards->drawings;
}

template <class Check>
nq_status checked(const Problem& problem, nq_verdict* verdict, Check check) {
  nq_verdict known = read_sized(verdict, "verdict");
  if (known.base > 1) throw Failure(NQ_ERROR_ARGUMENT, "verdict.base must be 0 or 1");
  if (verdict != nullptr && known.size == 0)
    throw Failure(NQ_ERROR_ARGUMENT, "verdict.size is 0; set it to its sizeof");
  Checker checker(problem, known);
  const bool passed = check(checker);
  if (verdict != nullptr) write_sized(*verdict, known);
  return passed ? NQ_OK : NQ_INVALID;
}

}  // namespace

nq_status nq_write(const nq_problem* problem, const nq_options* options, const nq_output* output, uint64_t* written,
                   nq_error* error) {
  if (written != nullptr) *written = 0;
  return searching(problem, options, kListing, error, [&](Call& call, const Problem& asked) {
    const auto writer = writer_of(asked, output);
    nq_status status = NQ_OK;
    try {
      Listing listing(call, asked);
      writer->write(call, listing);
    } catch (const Interrupted& interruption) {
      status = interruption.status;
    }
    if (written != nullptr) *written = writer->written();
    if (status != NQ_STOPPED) writer->finish();
    return status;
  });
}

nq_status nq_format(const nq_problem* problem, const uint32_t* columns, size_t count, const nq_output* output,
                    nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    const auto writer = writer_of(asked, output);
    writer->write(checked_columns(asked.n, columns_at(columns, count, asked.n)));
    writer->finish();
  });
}

nq_status nq_rows(uint32_t n, const uint32_t* columns, char* rows, size_t rows_size, nq_error* error) {
  return guarded(error, [&] {
    const Columns board = checked_columns(n, columns_at(columns, 1, checked_size(n)));
    required(rows, "rows");
    const uint64_t needed = uint64_t{n} * (n + 1);
    if (rows_size < needed) throw Failure(NQ_ERROR_ARGUMENT, "rows needs ", needed, " bytes, but has ", rows_size);
    for (const uint32_t column : board) {
      *std::fill_n(rows, n, '.') = '\0';
      rows[column] = 'Q';
      rows += n + 1;
    }
  });
}

nq_status nq_draw(const nq_problem* problem, const nq_u128* counts, nq_text_fn write, void* user, nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    require_drawable(asked.n, 1);
    if (counts != nullptr) {
      std::vector<Count> heat(size_t{asked.n} * asked.n);
      std::transform(counts, counts + heat.size(), heat.begin(), from_c);
      return draw_heat_map(asked, heat, sink_of(write, user));
    }
    Drawings board;
    for (const Square queen : asked.queens) board.add_queen(queen);
    board.end_board(0);
    draw_sheet(board, asked, sink_of(write, user));
  });
}

nq_status nq_boards_read(const char* text, size_t length, const nq_reading* reading, nq_boards** boards,
                         nq_error* error) {
  return guarded(error, [&] {
    required(boards, "boards") = nullptr;
    if (length > 0) required(text, "text");
    *boards = new nq_boards{std::make_shared<Drawings>(read_drawings({text, length}, reading_of(reading)))};
  });
}

void nq_boards_free(nq_boards* boards) { delete boards; }

size_t nq_boards_count(const nq_boards* boards) { return boards != nullptr ? boards->drawings->size() : 0; }

uint32_t nq_boards_size(const nq_boards* boards) { return boards != nullptr ? boards->drawings->n : 0; }

nq_status nq_boards_problem(const nq_boards* boards, size_t index, nq_context* context, nq_problem** problem,
                            nq_error* error) {
  return guarded(error, [&] {
    required(problem, "problem") = nullptr;
    const Drawings& drawings = *required(boards, "boards").drawings;
    if (index >= drawings.size()) throw Failure(NQ_ERROR_ARGUMENT, "no board ", index, ": there are ", drawings.size());
    const auto queens = drawings.queens(index), blocked = drawings.blocked(index);
    *problem = new nq_problem{required(context, "context").context,
                              {drawings.n, {queens.begin(), queens.end()}, {blocked.begin(), blocked.end()}}};
  });
}

nq_status nq_boards_draw(const nq_boards* boards, const nq_problem* problem, nq_text_fn write, void* user,
                         nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    draw_sheet(*drawings_for(boards, asked), asked, sink_of(write, user));
  });
}

nq_status nq_check(const nq_problem* problem, const uint32_t* columns, nq_verdict* verdict, nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    const Squares queens = squares_of(checked_columns(asked.n, columns_at(columns, 1, asked.n)));
    return checked(asked, verdict, [&](Checker& checker) { return checker.check_board(queens, {}, 0); });
  });
}

nq_status nq_boards_check(const nq_boards* boards, const nq_problem* problem, const nq_options* options,
                          uint32_t complete, nq_verdict* verdict, nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    const auto drawings = drawings_for(boards, asked);
    return checked(asked, verdict, [&](Checker& checker) { return checker.check_all(call, *drawings, complete != 0); });
  });
}
