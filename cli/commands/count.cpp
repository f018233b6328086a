#include "commands/commands.hpp"
#include "commands/count_output.hpp"
#include "commands/long_count.hpp"

namespace cli {
namespace {

void count_in_ledger(Session& session, Problem problem) {
  LongCount count(session, std::move(problem));
  try {
    count.ledger().run(session.options());
  } catch (const nqueens::Error& error) {
    if (error.status() != NQ_CANCELLED && error.status() != NQ_TIMED_OUT) throw;
    return count.conclude(error.status());
  }
  count.conclude(NQ_OK);
}

void count_at_once(Session& session, const Problem& problem) {
  const Arguments& arguments = session.arguments();
  prepare_to_count(session, problem);
  nqueens::Tally tally{};
  tally.n = problem.size();
  if (arguments.by_square) {
    tally.by_square = problem.by_square(session.options());
    Count through_first_row = 0;
    for (uint32_t column = 0; column < tally.n; ++column) through_first_row += from_c(tally.by_square[column]);
    tally.solutions = to_c(through_first_row);
  } else {
    tally.solutions = problem.count(session.options_for_shard());
  }
  tally.solver = session.solver_used();
  print_count(session, problem, tally, 0);
}

}  // namespace

int run_count(Session& session) {
  const Arguments& arguments = session.arguments();
  if (arguments.is_range && !arguments.checkpoint.empty())
    refuse("a checkpoint holds the count of one size, not of A..B");
  const bool needs_ledger = !arguments.checkpoint.empty() || arguments.verify || arguments.unique;
  for_each_size(session, [&](Problem problem) {
    needs_ledger ? count_in_ledger(session, std::move(problem)) : count_at_once(session, problem);
  });
  return kDone;
}

}  // namespace cli
