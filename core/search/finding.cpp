#include "search/finding.hpp"

#include "search/checking.hpp"
#include "search/runner.hpp"

namespace nq {

nq_status find(Call& call, const Problem& problem, std::span<uint32_t> columns) {
  const Board board(problem);
  for (const SolverPtr& solver : call.candidates(board, NQ_CAN_FIND)) {
    const nq_status status = Runner(call, solver).find(board, columns);
    if (status == NQ_OK && !solves(call, problem, columns)) {
      throw Failure(NQ_ERROR_PLUGIN, "solver \"", solver->name, "\" found a board that is not a solution");
    }
    if (status != NQ_GAVE_UP) return status;
    call.log(NQ_LOG_INFO, cat(solver->name, " gave up"));
  }
  return NQ_GAVE_UP;
}

void trace(Call& call, const Problem& problem, const std::function<bool(const nq_step&)>& watch) {
  const Board board(problem);
  uint32_t examined = 0;
  const auto report = [&](uint32_t kind, Square square, uint32_t reason, const uint32_t* columns) {
    if (!watch({sizeof(nq_step), kind, square, reason, std::exchange(examined, 0), columns})) {
      throw Interrupted{NQ_STOPPED};
    }
  };
  Runner runner(call, call.choose(board, NQ_CAN_TRACE));
  runner.on_step = [&](uint32_t kind, Square square, uint32_t reason) {
    if (kind == NQ_STEP_LOOK || kind == NQ_STEP_TRY) ++examined;
    if (kind >= NQ_STEP_TRY && kind <= NQ_STEP_TAKE_BACK) report(kind, square, reason, nullptr);
  };
  runner.each(board, [&](Columns batch) {
    for (size_t at = 0; at < batch.size(); at += problem.n) report(NQ_STEP_SOLUTION, {}, 0, &batch[at]);
    return true;
  });
}

}  // namespace nq
