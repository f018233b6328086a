#include "support/puzzle.hpp"

#include "support/errors.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

std::optional<Problem> problem_in_files(Session& session, uint32_t n) {
  std::optional<Problem> all;
  for (const std::string& path : session.arguments().boards) {
    Problem part = read_puzzle(session, path, all ? all->size() : n);
    if (!all) {
      all = std::move(part);
      continue;
    }
    for (const nq_square square : part.queens()) all->add_queen(square.row, square.column);
    for (const nq_square square : part.blocked()) all->block(square.row, square.column);
  }
  return all;
}

nq_square counted_from_zero(const std::string& option, nq_square typed, uint32_t base, uint32_t n) {
  const nq_square square{typed.row - base, typed.column - base};
  if (square.row < n && square.column < n) return square;
  refuse(option + ' ' + decimal(typed.row) + ',' + decimal(typed.column) +
         " is off the board: rows and columns run from " + decimal(base) + " to " + decimal(n - 1 + base) +
         " (see --base)");
}

}  // namespace

Problem problem_of(Session& session) { return problem_of(session, session.arguments().n); }

Problem problem_of(Session& session, uint32_t n) {
  std::optional<Problem> from_files = problem_in_files(session, n);
  if (!from_files && n == 0) refuse("the size of the board is missing: give N, such as 8, or --board FILE");
  Problem problem = from_files ? std::move(*from_files) : session.context().problem(n);
  for (const nq_square typed : session.arguments().queens) {
    const auto [row, column] = counted_from_zero("--queen", typed, session.base(), problem.size());
    problem.add_queen(row, column);
  }
  for (const nq_square typed : session.arguments().blocked) {
    const auto [row, column] = counted_from_zero("--block", typed, session.base(), problem.size());
    problem.block(row, column);
  }
  return problem;
}

bool is_restricted(const Problem& problem) { return !problem.queens().empty() || !problem.blocked().empty(); }

}  // namespace cli
