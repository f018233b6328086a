// One call into the library: its settings, its clock, and the duties of its calling thread.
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
};

/// Seconds on a clock that is cheap to read, and good to a few milliseconds.
inline double coarse_now() { return platform::coarse_seconds(); }

class Call {
 public:
  Call(std::shared_ptr<Context> context, Settings settings);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  const Settings& settings() const { return settings_; }
  const Context& context() const { return *context_; }

  /// The solvers that may do a task (one NQ_CAN_* bit) on this board, best first; never none.
  /// It polls first, so that a call that is already cancelled starts no work.
  std::vector<SolverPtr> candidates(const Board& board, uint32_t task);
  SolverPtr choose(const Board& board, uint32_t task) { return candidates(board, task).front(); }

  /// For a count whose pieces nobody sees. Those of shards and checkpoints tie the ratings for counting to what
  /// they were on release, so here a solver may also win by its rating for listing, which is free to improve.
  SolverPtr choose_for_whole_count(const Board& board);

  /// Those of the solvers that can do the task here, by their ratings.
  std::vector<SolverPtr> best_first(const std::vector<SolverPtr>& solvers, const Board& board, uint32_t task) const;

  /// Returns the solver, or throws why it cannot do the task here.
  SolverPtr require_able(const SolverPtr& solver, const Board& board, uint32_t task) const;

  /// A copy of the caller's, which a callback may change or free once this has returned.
  Problem copy_of(const Problem& problem) const;

  /// It polls meanwhile, since a problem may have millions of squares.
  Board board_of(const Problem& problem) { return Board(problem, poll_function()); }

  /// Throws Interrupted after a cancel or a timeout. Any thread may call it; on the calling
  /// thread it also delivers progress and log messages that are due.
  void poll();
  Poll poll_function() {
    return [this] { poll(); };
  }

  /// Runs with each report of progress, and may throw Interrupted.
  void on_wake(std::function<void()> duty) { on_wake_ = std::move(duty); }

  /// Any thread.
  void log(uint32_t level, std::string message);
  void flush_log();

  /// Progress within the current stage. Any thread.
  void set_progress(double done);

  /// Makes the work that follows stand for this stretch of the whole call's progress.
  void begin_stage(double from, double to) { stage_ = {from, to}; }
  std::pair<double, double> stage() const { return stage_; }

 private:
  /// Throws like poll, but runs no callback. Returns the time.
  double throw_if_stopped() const;

  int32_t rating(const Solver& solver, const Board& board, uint32_t task) const;

  std::shared_ptr<Context> context_;
  Settings settings_;
  std::thread::id calling_thread_ = std::this_thread::get_id();
  double started_ = coarse_now();
  double last_wake_ = started_;
  std::function<void()> on_wake_;
  std::pair<double, double> stage_{0, 1};
  std::atomic<double> progress_ = 0;
  std::mutex log_mutex_;
  std::vector<std::pair<uint32_t, std::string>> unsent_log_;
};

}  // namespace nq
