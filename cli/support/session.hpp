// What every command is given: the arguments, the solvers, and the options for its calls.
#pragma once

#include "arguments/arguments.hpp"
#include "support/library.hpp"
#include "support/progress.hpp"

namespace cli {

class Session {
 public:
  /// Takes over interrupts, starts the clock of --timeout, and loads the user's plugins if the command
  /// runs those in this process.
  explicit Session(Arguments arguments);

  const Arguments& arguments() const { return arguments_; }
  Context& context() { return context_; }
  Progress& progress() { return progress_; }
  double seconds() const { return since_start_.seconds(); }
  uint32_t base() const { return arguments_.base.value_or(0); }

  /// Starts the bar and `seconds` afresh, for the next size of A..B.
  void begin_size(uint32_t n);

  /// The solver that ran in the last library call. Empty if none had to.
  std::string solver_used() const { return solver_used_.data(); }

  /// Has one note say so if this work on the board will not end soon.
  void warn_if_endless(Work work, const Problem& problem);

  /// For a command that draws at random. Without --seed, takes a fresh seed and tells it.
  void choose_seed();

  /// For the next library call: solver, threads, seed, memory, the interrupts' cancel token, the
  /// progress bar, and what is left of --timeout. Limit, skip, unique and shard stay zero.
  Options options();

  /// The same, with --shard.
  Options options_for_shard();

 private:
  Arguments arguments_;
  Stopwatch since_start_;
  nq_cancel* cancel_;
  Progress progress_;
  Context context_;
  nqueens::SolverName solver_used_{};
};

}  // namespace cli
