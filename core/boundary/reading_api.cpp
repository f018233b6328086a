// The C functions that read and check boards.
#include "boundary/boundary.hpp"
#include "search/checking.hpp"
#include "text/read/characters.hpp"
#include "text/read/reader.hpp"
#include "text/svg.hpp"

using namespace nq;

namespace {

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

std::shared_ptr<const BoardList> list_for(const nq_boards* boards, const Problem& problem) {
  const BoardList& list = *required(boards, "boards").list;
  if (list.size() > 0 && list.n != problem.n) {
    throw Failure(NQ_ERROR_ARGUMENT, "the boards are ", list.n, " wide, but the problem's n is ", problem.n);
  }
  return boards->list;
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

nq_status nq_boards_read(const char* text, size_t length, const nq_reading* reading, nq_boards** boards,
                         nq_error* error) {
  return guarded(error, [&] {
    required(boards, "boards") = nullptr;
    if (length > 0) required(text, "text");
    *boards = new nq_boards{std::make_shared<BoardList>(read_boards({text, length}, reading_of(reading)))};
  });
}

void nq_boards_free(nq_boards* boards) { delete boards; }

size_t nq_boards_count(const nq_boards* boards) { return boards != nullptr ? boards->list->size() : 0; }

uint32_t nq_boards_size(const nq_boards* boards) { return boards != nullptr ? boards->list->n : 0; }

nq_status nq_boards_problem(const nq_boards* boards, size_t index, nq_context* context, nq_problem** problem,
                            nq_error* error) {
  return guarded(error, [&] {
    required(problem, "problem") = nullptr;
    const BoardList& list = *required(boards, "boards").list;
    if (index >= list.size()) throw Failure(NQ_ERROR_ARGUMENT, "no board ", index, ": there are ", list.size());
    const auto queens = list.queens(index), blocked = list.blocked(index);
    *problem = new nq_problem{required(context, "context").context,
                              {list.n, {queens.begin(), queens.end()}, {blocked.begin(), blocked.end()}}};
  });
}

nq_status nq_boards_draw(const nq_boards* boards, const nq_problem* problem, nq_text_fn write, void* user,
                         nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    draw_sheet(*list_for(boards, asked), asked, sink_of(write, user));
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
    const auto list = list_for(boards, asked);
    return checked(asked, verdict, [&](Checker& checker) { return checker.check_all(call, *list, complete != 0); });
  });
}

nq_status nq_check_problem(const nq_problem* problem, nq_verdict* verdict, nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    return checked(asked, verdict, [](Checker& checker) { return checker.check_givens(); });
  });
}
