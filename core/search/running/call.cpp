#include "search/running/call.hpp"

#include <algorithm>

#include "base/printable.hpp"
#include "search/running/choice.hpp"
#include "search/running/exception_state.hpp"

namespace nq {
namespace {

constexpr double kTickSeconds = 0.02;
constexpr size_t kMostUnsentMessages = 10000;  // bounds memory when workers log faster than the sink reads

}  // namespace

Call::Call(std::shared_ptr<Context> context, Settings settings)
    : context_(std::move(context)), settings_(std::move(settings)) {
  reserve_exception_state();
  forget_solver_used();
}

SolverPtr Call::choose(const Board& board, uint32_t task) { return chosen_solver(*this, board, task).solver; }

void Call::note_solver_used(const Solver& solver) {
  if (settings_.solver_used == nullptr) return;
  const std::lock_guard lock(mutex_);
  if (settings_.solver_used[0] == '\0') std::copy_n(solver.name.c_str(), solver.name.size() + 1, settings_.solver_used);
}

void Call::forget_solver_used() {
  const std::lock_guard lock(mutex_);
  if (settings_.solver_used != nullptr) settings_.solver_used[0] = '\0';
}

Problem Call::copy_of(const Problem& problem) const {
  const Poll stop_check = [this] { throw_if_stopped(); };
  return {problem.n, nq::copy_of(problem.queens, stop_check), nq::copy_of(problem.blocked, stop_check), problem.rule,
          problem.regions};
}

double Call::throw_if_stopped() const {
  if (is_cancelled()) throw Interrupted{NQ_CANCELLED};
  const double now = coarse_now();
  if (settings_.timeout > 0 && now - started_ > settings_.timeout) throw Interrupted{NQ_TIMED_OUT};
  return now;
}

void Call::poll() {
  const double now = throw_if_stopped();
  if (std::this_thread::get_id() != calling_thread_ || now - last_tick_ < kTickSeconds) return;
  last_tick_ = now;
  flush_log();
  if (settings_.progress != nullptr && settings_.progress(settings_.progress_user, progress_) != 0) {
    throw Interrupted{NQ_CANCELLED};
  }
  if (on_tick_) on_tick_();
}

void Call::set_progress(double done) {
  const double overall = stage_.first + std::clamp(done, 0.0, 1.0) * (stage_.second - stage_.first);
  double before = progress_;
  while (overall > before && !progress_.compare_exchange_weak(before, overall)) {
  }
}

void Call::log(uint32_t level, std::string message) {
  if (!logs(level)) return;
  const std::lock_guard lock(mutex_);
  if (unsent_log_.size() < kMostUnsentMessages) unsent_log_.emplace_back(level, std::move(message));
}

void Call::flush_log() {
  std::unique_lock lock(mutex_);
  const auto messages = std::exchange(unsent_log_, {});
  lock.unlock();
  for (const auto& [level, message] : messages) context_->log().write(level, printable(message));
}

}  // namespace nq
