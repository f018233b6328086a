#include "search/running/choice.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "search/running/board_job.hpp"
#include "search/running/ratings.hpp"

namespace nq {
namespace {

// Nanoseconds. A quicker job is done about as soon as the other solvers have made their forecasts.
constexpr double kCostWorthComparing = 2e5;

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

// What a plugin's function returns, or a refusal if it throws.
template <class Ask>
auto answer_or_refusal(Ask ask) -> decltype(ask()) {
  try {
    return ask();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (...) {
    return -1;
  }
}

/// Asks solvers about one task.
class Inquiry {
 public:
  Inquiry(const Call& call, const Board& board, uint32_t task)
      : job_(job_to_judge(call, board)), board_(board), task_(task) {}

  /// Those that can do the task and are not rated negative, the highest first.
  std::vector<Candidate> rated(const std::vector<SolverPtr>& solvers) const {
    std::vector<Candidate> able;
    able.reserve(solvers.size());
    for (const SolverPtr& solver : solvers) {
      if ((solver->abilities() & task_) == 0 || board_.n() > solver->entry.max_n || !knows(*solver, board_.rules()))
        continue;
      const int32_t rating = answer_or_refusal([&] { return rating_of(*solver, job_, task_); });
      if (rating < 0) continue;
      const auto lower = std::find_if(able.begin(), able.end(), [=](const Candidate& c) { return c.rating < rating; });
      able.insert(lower, {solver, std::nullopt, rating});
    }
    return able;
  }

  /// Fills in the candidate's cost, if it has a forecast. False if it declines the board.
  bool forecast(Candidate& candidate) const {
    const nq_solver& entry = candidate.solver->entry;
    if (entry.cost == nullptr) return true;
    const double cost = answer_or_refusal([&] { return cost_of(entry, job_, task_); });
    const bool halved = task_ == NQ_CAN_COUNT && entry.split == nullptr && board_.is_mirror_symmetric();
    candidate.cost = halved ? cost / 2 : cost;
    return cost >= 0;  // which NaN is not
  }

  /// Of two candidates with forecasts.
  bool is_better(const Candidate& a, const Candidate& b) const {
    // Of an endless listing only the start matters. That lies in a corner of the search with few solutions, where a
    // solver that can find is the quickest, since it prunes.
    const bool a_prunes = a.solver->entry.find != nullptr, b_prunes = b.solver->entry.find != nullptr;
    const bool endless = task_ == NQ_CAN_LIST && std::min(a.cost, b.cost) > kCostOfEndlessListing &&
                         board_.open_rows().size() >= kRowsOfEndlessListing;
    return endless && a_prunes != b_prunes ? a_prunes : a.cost < b.cost;
  }

 private:
  BoardJob job_;
  const Board& board_;
  uint32_t task_;
};

[[noreturn]] void refuse_board(const Board& board, uint32_t task) {
  throw Failure(NQ_ERROR_SOLVER, "no loaded solver can {} at n = {}{}", verb_of(task), board.n(),
                board.rules().classic() ? "" : " under " + board.rules().description());
}

void log_choice(Call& call, const Candidate& chosen, uint32_t task) {
  if (!call.logs(NQ_LOG_DEBUG)) return;
  const std::string forecast = chosen.cost ? formatted(", with a forecast of {:.2g} s", *chosen.cost / 1e9) : "";
  call.log(NQ_LOG_DEBUG, formatted("auto chose {} to {}{}", chosen.solver->name, verb_of(task), forecast));
}

}  // namespace

std::optional<Candidate> best_solver(const Call& call, const Board& board, uint32_t task, Order order) {
  const Inquiry inquiry(call, board, task);
  std::optional<Candidate> best;
  for (Candidate& candidate : inquiry.rated(call.settings().solvers)) {
    if (!inquiry.forecast(candidate)) continue;
    if (!best || (candidate.cost && inquiry.is_better(candidate, *best))) best = std::move(candidate);
    if (order == Order::kByRating || best->cost.value_or(0) < kCostWorthComparing) break;
  }
  return best;
}

std::vector<Candidate> able_solvers(const Call& call, const std::vector<SolverPtr>& solvers, const Board& board,
                                    uint32_t task, Order order) {
  const Inquiry inquiry(call, board, task);
  std::vector<Candidate> able;
  for (Candidate& candidate : inquiry.rated(solvers)) {
    if (inquiry.forecast(candidate)) able.push_back(std::move(candidate));
  }
  // The last resorts come after all others, whatever their ratings.
  const auto is_preferred = [](const Candidate& each) { return !std::isinf(each.cost.value_or(0)); };
  if (task == NQ_CAN_FIND) std::stable_partition(able.begin(), able.end(), is_preferred);
  // Those without a forecast keep their places, and the others are sorted among the remaining ones.
  for (auto place = able.begin(); order == Order::kByCost && place != able.end(); ++place) {
    for (auto later = place + 1; place->cost && later != able.end(); ++later) {
      if (later->cost && inquiry.is_better(*later, *place)) std::iter_swap(place, later);
    }
  }
  return able;
}

Candidate chosen_solver(Call& call, const Board& board, uint32_t task, Order order) {
  call.poll();
  if (!call.settings().automatic) return require_able(call, call.settings().solvers.front(), board, task);
  std::optional<Candidate> best = best_solver(call, board, task, order);
  if (!best) refuse_board(board, task);
  log_choice(call, *best, task);
  return std::move(*best);
}

std::vector<Candidate> candidates(Call& call, const Board& board, uint32_t task) {
  if (!call.settings().automatic) return {chosen_solver(call, board, task)};
  call.poll();
  std::vector<Candidate> able = able_solvers(call, call.settings().solvers, board, task);
  if (able.empty()) refuse_board(board, task);
  log_choice(call, able.front(), task);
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
  const Inquiry inquiry(call, board, task);
  for (Candidate& candidate : inquiry.rated({solver})) {
    if (inquiry.forecast(candidate)) return std::move(candidate);
  }
  throw Failure(NQ_ERROR_SOLVER, "solver \"{}\" cannot take this board: {}", solver->name, solver->summary);
}

}  // namespace nq
