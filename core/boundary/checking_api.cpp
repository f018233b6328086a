// The C functions that check boards.
#include "boundary/boundary.hpp"
#include "read/board_file.hpp"
#include "search/checking/checking.hpp"

using namespace nq;

namespace {

template <class Check>
nq_status checked(const Problem& problem, nq_verdict* verdict, Poll poll, Check check) {
  nq_verdict known = read_sized(verdict, "verdict");
  if (known.base > 1) throw Failure(NQ_ERROR_ARGUMENT, "verdict.base must be 0 or 1");
  if (verdict != nullptr && known.size == 0)
    throw Failure(NQ_ERROR_ARGUMENT, "verdict.size is 0; set it to its sizeof");
  Checker checker(problem, known, std::move(poll));
  const bool passed = check(checker);
  if (verdict != nullptr) write_sized(*verdict, known);
  return passed ? NQ_OK : NQ_INVALID;
}

}  // namespace

nq_status nq_check(const nq_problem* problem, const uint32_t* columns, nq_verdict* verdict, nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    const Squares queens = squares_of(checked_columns(asked.n, columns_at(columns, 1, asked.n)));
    return checked(asked, verdict, {}, [&](Checker& checker) { return checker.check_board(queens, {}, 0); });
  });
}

nq_status nq_boards_check(const nq_boards* boards, const nq_problem* problem, const nq_options* options,
                          uint32_t complete, nq_verdict* verdict, nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    const std::shared_ptr<const BoardFile> file = required(boards, "boards").file;
    file->require_size(asked.n);
    return checked(asked, verdict, call.poll_function(), [&](Checker& checker) {
      return file->fault != 0 ? checker.fail(file->fault, file->fault_line, file->reason)
                              : checker.check_all(call, file->boards, complete != 0);
    });
  });
}

nq_status nq_check_problem(const nq_problem* problem, nq_verdict* verdict, nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    return checked(asked, verdict, {}, [](Checker& checker) { return checker.check_givens(); });
  });
}
