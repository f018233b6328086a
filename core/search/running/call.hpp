// One call into the library: its settings, its clock, and the callbacks that its calling thread owes.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "base/board.hpp"
#include "base/number.hpp"
#include "platform/clock.hpp"
#include "registry/context.hpp"

namespace nq {

constexpr uint64_t kDefaultMemoryBytes = 256 << 20;

/// nq_options, checked, owned, and with the defaults filled in.
struct Settings {
  unsigned threads = 1;
  bool automatic = true;
  std::vector<SolverPtr> solvers;  // the named one, or all for auto; held, so that an unload does not reach the call
  uint64_t limit = 0;
  Count skip = 0;
  Solution after;
  double timeout = 0;
  std::shared_ptr<const std::atomic<bool>> cancelled;
  nq_progress_fn progress = nullptr;
  void* progress_user = nullptr;
  uint64_t seed = 0;
  uint64_t memory = 0;
  bool unique = false;
  uint32_t shard = 0, shards = 0;  // shard counts from 0 here
  uint32_t simd = NQ_SIMD_SCALAR;
  char* solver_used = nullptr;
};

/// Seconds on a clock that is cheap to read, and good to a few milliseconds.
inline double coarse_now() { return platform::coarse_seconds(); }

class Call {
 public:
  /// A call that runs no solver may have no context, and then logs nothing.
  Call(std::shared_ptr<Context> context, Settings settings);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  const Settings& settings() const { return settings_; }
  const Context& context() const { return *context_; }

  /// The best of the call's solvers for a task, which is one NQ_CAN_* bit. choice.hpp has the other ways to choose.
  SolverPtr choose(const Board& board, uint32_t task);

  /// The first solver that is noted is the one that the call reports. Any thread.
  void note_solver_used(const Solver& solver);
  void forget_solver_used();

  /// A copy of the caller's, which a callback may change or free once this has returned.
  Problem copy_of(const Problem& problem) const;

  /// Polls meanwhile, since a problem may have millions of squares.
  Board board_of(const Problem& problem) { return Board(problem, poll_function()); }

  bool is_cancelled() const { return settings_.cancelled && settings_.cancelled->load(std::memory_order_relaxed); }

  /// Throws Interrupted after a cancel or a timeout. Any thread may call it; on the calling
  /// thread it also delivers progress and log messages that are due.
  void poll();
  Poll poll_function() {
    return [this] { poll(); };
  }

  /// The action runs on the calling thread whenever progress is due, and may throw Interrupted.
  void on_tick(std::function<void()> action) { on_tick_ = std::move(action); }

  /// Any thread.
  bool logs(uint32_t level) const { return context_ && context_->log().wants(level); }
  void log(uint32_t level, std::string message);
  void flush_log();

  /// Progress within the current stage. Any thread.
  void set_progress(double done);

  /// Makes the work that follows stand for this part of the whole call's progress.
  void begin_stage(double from, double to) { stage_ = {from, to}; }
  std::pair<double, double> stage() const { return stage_; }

 private:
  /// Throws like poll, but runs no callback. Returns the time.
  double throw_if_stopped() const;

  std::shared_ptr<Context> context_;
  Settings settings_;
  std::thread::id calling_thread_ = std::this_thread::get_id();
  double started_ = coarse_now();
  double last_tick_ = started_;
  std::function<void()> on_tick_;
  std::pair<double, double> stage_{0, 1};
  std::atomic<double> progress_ = 0;
  std::mutex mutex_;  // for the log, and for `solver_used`
  std::vector<std::pair<uint32_t, std::string>> unsent_log_;
};

}  // namespace nq
