#include "search/running/choice.hpp"

#include <algorithm>
#include <limits>

#include "search/running/board_job.hpp"
#include "search/running/ratings.hpp"

namespace nq {
namespace {

// A listing with this many open rows, and this forecast, is never read to its end.
constexpr size_t kRowsOfEndlessListing = 26;
constexpr double kCostOfEndlessListing = 1e12;

const char* verb_of(uint32_t task) {
  switch (task) {
    case NQ_CAN_LIST: return "list solutions";
    case NQ_CAN_COUNT: return "count";
    case NQ_CAN_FIND: return "find a solution";
    default: return "report its steps";
  }
}

bool knows(const Solver& solver, const Rules& rules) { return (rules.knowledge() & ~solver.entry.knows) == 0; }

// Nothing of the machine shows in this job, so that `auto` chooses alike everywhere.
BoardJob job_to_judge(const Call& call, const Board& board) {
  BoardJob job;
  job.set_board(board);
  job.seed = call.settings().seed;
  job.memory = kDefaultMemoryBytes;
  job.simd = NQ_SIMD_SCALAR;
  job.poll = [](const nq_job*) { return 0; };
  job.progress = [](const nq_job*, double) {};
  job.log = [](const nq_job*, uint32_t, const char*) {};
  job.fail = [](const nq_job*, nq_status status, const char*) { return status; };
  return job;
}

double cost_of(const nq_solver& entry, const nq_job& job, uint32_t task) {
  const bool has_own_function = task == NQ_CAN_COUNT ? entry.count != nullptr || entry.count_piece != nullptr
                                                     : task == NQ_CAN_FIND && entry.find != nullptr;
  if (has_own_function) return entry.cost(&job, task);
  // A listing's first board ignores the seed, and when it comes is not forecast, so it is the last way to find one.
  const double listing = entry.cost(&job, NQ_CAN_LIST);
  return task == NQ_CAN_FIND && listing >= 0 ? std::numeric_limits<double>::infinity() : listing;
}

// Nothing if the solver declines the board.
std::optional<Candidate> ask(const SolverPtr& solver, const nq_job& job, uint32_t task) {
  try {
    Candidate candidate{solver, std::nullopt, rating_of(*solver, job, task)};
    if (candidate.rating < 0) return std::nullopt;
    if (solver->entry.cost != nullptr) candidate.cost = cost_of(solver->entry, job, task);
    if (candidate.cost.value_or(0) >= 0) return candidate;  // which NaN is not
  } catch (const std::bad_alloc&) {
    throw;
  } catch (...) {
    return std::nullopt;
  }
  return std::nullopt;
}

// The candidates are in the order of their ratings. Those without a forecast keep their places, and the others are
// dealt into the remaining places, cheapest first.
void reorder_by_cost(std::vector<Candidate>& able, const Board& board, uint32_t task) {
  std::vector<Candidate> forecasting;
  std::copy_if(able.begin(), able.end(), std::back_inserter(forecasting),
               [](const Candidate& candidate) { return candidate.cost.has_value(); });
  if (forecasting.size() < 2) return;
  std::stable_sort(forecasting.begin(), forecasting.end(),
                   [](const Candidate& a, const Candidate& b) { return a.cost < b.cost; });

  // Of an endless listing only the start matters. That lies in a corner of the search with few solutions, where a
  // solver that can find is the quickest, since it prunes.
  if (task == NQ_CAN_LIST && forecasting.front().cost > kCostOfEndlessListing &&
      board.open_rows().size() >= kRowsOfEndlessListing) {
    std::stable_partition(forecasting.begin(), forecasting.end(),
                          [](const Candidate& candidate) { return candidate.solver->entry.find != nullptr; });
  }
  auto next = forecasting.begin();
  for (Candidate& place : able) {
    if (place.cost) place = *next++;
  }
}

}  // namespace

std::vector<Candidate> able_solvers(const Call& call, const std::vector<SolverPtr>& solvers, const Board& board,
                                    uint32_t task, Order order) {
  const BoardJob job = job_to_judge(call, board);
  std::vector<Candidate> able;
  able.reserve(solvers.size());
  for (const SolverPtr& solver : solvers) {
    if ((solver->abilities() & task) == 0 || board.n() > solver->entry.max_n || !knows(*solver, board.rules()))
      continue;
    if (auto candidate = ask(solver, job, task)) able.push_back(std::move(*candidate));
  }
  std::stable_sort(able.begin(), able.end(),
                   [](const Candidate& a, const Candidate& b) { return a.rating > b.rating; });
  if (order == Order::kByCost) reorder_by_cost(able, board, task);
  return able;
}

std::vector<Candidate> candidates(Call& call, const Board& board, uint32_t task, Order order) {
  call.poll();
  const Settings& settings = call.settings();
  if (!settings.automatic) return {require_able(call, settings.solvers.front(), board, task)};
  std::vector<Candidate> able = able_solvers(call, settings.solvers, board, task, order);
  if (able.empty()) {
    throw Failure(NQ_ERROR_SOLVER, "no loaded solver can {} at n = {}{}", verb_of(task), board.n(),
                  board.rules().classic() ? "" : " under " + board.rules().description());
  }
  if (call.logs(NQ_LOG_DEBUG)) {
    std::string forecasts;
    for (const Candidate& each : able) {
      if (each.cost)
        forecasts +=
            formatted("{} {} {:.2g} s", forecasts.empty() ? "; forecasts:" : ",", each.solver->name, *each.cost / 1e9);
    }
    call.log(NQ_LOG_DEBUG, formatted("auto chose {} to {}{}", able.front().solver->name, verb_of(task), forecasts));
  }
  return able;
}

Candidate require_able(const Call& call, const SolverPtr& solver, const Board& board, uint32_t task) {
  if ((solver->abilities() & task) == 0) {
    throw Failure(NQ_ERROR_SOLVER, "solver \"{}\" cannot {}", solver->name, verb_of(task));
  }
  if (!knows(*solver, board.rules())) {
    throw Failure(NQ_ERROR_SOLVER, "solver \"{}\" does not know {}", solver->name, board.rules().description());
  }
  if (board.n() > solver->entry.max_n) {
    throw Failure(NQ_ERROR_LIMIT, "solver \"{}\" takes n up to {}, not {}", solver->name, solver->entry.max_n,
                  board.n());
  }
  if (const auto candidate = ask(solver, job_to_judge(call, board), task)) return *candidate;
  throw Failure(NQ_ERROR_SOLVER, "solver \"{}\" cannot take this board: {}", solver->name, solver->summary);
}

}  // namespace nq
