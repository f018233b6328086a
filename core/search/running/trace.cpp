#include "search/running/trace.hpp"

#include "search/running/runner.hpp"

namespace nq {

void trace(Call& call, const Problem& problem, const std::function<bool(const nq_step&)>& watch) {
  const Board board = call.board_of(problem);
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
