#include "search/running/finding.hpp"

#include "search/checking/checking.hpp"
#include "search/running/choice.hpp"
#include "search/running/runner.hpp"

namespace nq {

nq_status find(Call& call, const Problem& problem, std::span<uint32_t> columns) {
  const Board board = call.board_of(problem);
  for (const Candidate& candidate : candidates(call, board, NQ_CAN_FIND)) {
    const SolverPtr& solver = candidate.solver;
    call.forget_solver_used();
    const nq_status status = Runner(call, solver).find(board, columns);
    if (status == NQ_OK && !solves(call, problem, columns)) {
      throw Failure(NQ_ERROR_PLUGIN, "solver \"{}\" found a board that is not a solution", solver->name);
    }
    if (status != NQ_GAVE_UP) return status;
    call.log(NQ_LOG_INFO, formatted("{} gave up", solver->name));
  }
  return NQ_GAVE_UP;
}

}  // namespace nq
