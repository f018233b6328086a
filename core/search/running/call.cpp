#include "search/running/call.hpp"

#include <algorithm>
#include <map>

namespace nq {
namespace {

constexpr double kWakeSeconds = 0.02;
constexpr size_t kMostUnsentMessages = 10000;   // bounds memory when workers log faster than the sink reads
constexpr double kBreadthWorthRating = 0x1p24;  // below it, any solver is done before all are rated again

const char* verb_of(uint32_t task) {
  switch (task) {
    case NQ_CAN_LIST: return "list solutions";
    case NQ_CAN_COUNT: return "count";
    case NQ_CAN_FIND: return "find a solution";
    default: return "report its steps";
  }
}

bool knows(const Solver& solver, const Rules& rules) { return (rules.knowledge() & ~solver.entry.knows) == 0; }

}  // namespace

Call::Call(std::shared_ptr<Context> context, Settings settings)
    : context_(std::move(context)), settings_(std::move(settings)) {}

int32_t Call::rating(const Solver& solver, const Board& board, uint32_t task) const {
  if (solver.entry.rate == nullptr) return 1;
  // Nothing of the machine shows in this job, so that `auto` chooses alike everywhere.
  nq_job job{};
  job.size = sizeof job;
  job.seed = settings_.seed;
  job.simd = NQ_SIMD_SCALAR;
  job.poll = [](const nq_job*) { return 0; };
  job.log = [](const nq_job*, uint32_t, const char*) {};
  board.describe(job);
  try {
    return solver.entry.rate(&job, task);
  } catch (...) {
    return -1;
  }
}

SolverPtr Call::require_able(const SolverPtr& solver, const Board& board, uint32_t task) const {
  if ((solver->abilities() & task) == 0) {
    throw Failure(NQ_ERROR_SOLVER, "solver \"{}\" cannot {} (see: nqueens solvers)", solver->name, verb_of(task));
  }
  if (!knows(*solver, board.rules())) {
    throw Failure(NQ_ERROR_SOLVER, "solver \"{}\" does not know {} (see: nqueens solvers)", solver->name,
                  board.rules().description());
  }
  if (board.n() > solver->entry.max_n) {
    throw Failure(NQ_ERROR_LIMIT, "solver \"{}\" takes n up to {}, not {}", solver->name, solver->entry.max_n,
                  board.n());
  }
  if (rating(*solver, board, task) < 0) {
    throw Failure(NQ_ERROR_SOLVER, "solver \"{}\" cannot take this board: {}", solver->name, solver->summary);
  }
  return solver;
}

std::vector<SolverPtr> Call::best_first(const std::vector<SolverPtr>& solvers, const Board& board,
                                        uint32_t task) const {
  std::multimap<int32_t, SolverPtr, std::greater<>> rated;
  for (const SolverPtr& solver : solvers) {
    if ((solver->abilities() & task) == 0 || board.n() > solver->entry.max_n || !knows(*solver, board.rules()))
      continue;
    if (const int32_t score = rating(*solver, board, task); score >= 0) rated.emplace(score, solver);
  }
  std::vector<SolverPtr> able;
  for (const auto& entry : rated) able.push_back(entry.second);
  return able;
}

std::vector<SolverPtr> Call::candidates(const Board& board, uint32_t task) {
  poll();
  if (!settings_.automatic) return {require_able(settings_.solvers.front(), board, task)};
  std::vector<SolverPtr> able = best_first(settings_.solvers, board, task);
  if (able.empty())
    throw Failure(NQ_ERROR_SOLVER, "no loaded solver can {} at n = {}{}", verb_of(task), board.n(),
                  board.rules().classic() ? "" : " under " + board.rules().description());
  log(NQ_LOG_DEBUG, formatted("auto chose {} to {}", able.front()->name, verb_of(task)));
  return able;
}

SolverPtr Call::choose_for_whole_count(const Board& board) {
  const std::vector<SolverPtr> counters = candidates(board, NQ_CAN_COUNT);
  const SolverPtr& counter = counters.front();
  if (counters.size() == 1 || !board.rules().classic() || board.breadth() < kBreadthWorthRating) return counter;
  // A counter's rating for listing tells how well it searches, and is free to change between releases.
  SolverPtr best = counter;
  int32_t best_rating = rating(*counter, board, NQ_CAN_COUNT);
  for (const SolverPtr& other : counters) {
    if (other->entry.count == nullptr && other->entry.count_piece == nullptr) continue;
    if (const int32_t offered = rating(*other, board, NQ_CAN_LIST); offered > best_rating) {
      best = other;
      best_rating = offered;
    }
  }
  return best;
}

Problem Call::copy_of(const Problem& problem) const {
  const Poll heed = [this] { throw_if_stopped(); };
  return {problem.n, nq::copy_of(problem.queens, heed), nq::copy_of(problem.blocked, heed), problem.rule,
          problem.regions};
}

double Call::throw_if_stopped() const {
  if (settings_.cancelled && settings_.cancelled->load(std::memory_order_relaxed)) throw Interrupted{NQ_CANCELLED};
  const double now = coarse_now();
  if (settings_.timeout > 0 && now - started_ > settings_.timeout) throw Interrupted{NQ_TIMED_OUT};
  return now;
}

void Call::poll() {
  const double now = throw_if_stopped();
  if (std::this_thread::get_id() != calling_thread_ || now - last_wake_ < kWakeSeconds) return;
  last_wake_ = now;
  flush_log();
  if (settings_.progress != nullptr && settings_.progress(settings_.progress_user, progress_) != 0) {
    throw Interrupted{NQ_CANCELLED};
  }
  if (on_wake_) on_wake_();
}

void Call::set_progress(double done) {
  const double overall = stage_.first + std::clamp(done, 0.0, 1.0) * (stage_.second - stage_.first);
  double before = progress_;
  while (overall > before && !progress_.compare_exchange_weak(before, overall)) {
  }
}

void Call::log(uint32_t level, std::string message) {
  if (!context_->log().wants(level)) return;
  const std::lock_guard lock(log_mutex_);
  if (unsent_log_.size() < kMostUnsentMessages) unsent_log_.emplace_back(level, std::move(message));
}

void Call::flush_log() {
  std::unique_lock lock(log_mutex_);
  const auto messages = std::exchange(unsent_log_, {});
  lock.unlock();
  for (const auto& [level, message] : messages) context_->log().write(level, message);
}

}  // namespace nq
