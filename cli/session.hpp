// What every command works with: the arguments, a context with its plugins, and the problem.
#pragma once

#include <nqueens/nqueens.h>

#include <memory>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "errors.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "signals.hpp"
#include "text.hpp"

namespace cli {

struct FreeHandle {
  void operator()(nq_context* context) const { nq_context_free(context); }
  void operator()(nq_problem* problem) const { nq_problem_free(problem); }
  void operator()(nq_boards* boards) const { nq_boards_free(boards); }
};

template <class Handle>
using Owned = std::unique_ptr<Handle, FreeHandle>;

struct Solver {
  std::string name, summary, path;
  uint32_t max_n, abilities;
};

struct CountResult {
  uint32_t n;
  std::string solver;
  Count total;
};

class Session {
 public:
  /// Takes over the signals, and loads NQUEENS_PLUGIN_PATH and each --plugin.
  explicit Session(Arguments arguments);

  const Arguments& arguments() const { return arguments_; }
  nq_context* context() const { return context_.get(); }
  Progress& progress() { return progress_; }
  double seconds() const { return since_start_.seconds(); }
  uint32_t base() const { return arguments_.base.value_or(0); }
  std::vector<Solver> solvers();

  /// For the next library call: solver, threads, seed, memory, the signals' cancel token, the
  /// progress bar, and what is left of --timeout. Limit, skip, unique and shard stay zero.
  nq_options options();

  /// The same, with --shard.
  nq_options options_for_shard();

  /// The last argument of a library call, as in: check(nq_count(..., error())).
  nq_error* error() { return &error_; }

  /// Throws Exit for an error, a cancel or a timeout. Returns any other status.
  nq_status check(nq_status status) const;

  /// The board of N, --queen, --block and --board, made on first use.
  const nq_problem* problem();

  /// The same restrictions on a board of size n. With 0, a --board file must tell the size.
  Owned<nq_problem> new_problem(uint32_t n);

  /// Reads a file as --base, --queen-char and --blocked-char say. With n = 0 the file tells.
  Owned<nq_boards> read_boards(const std::string& path, uint32_t n, bool answers);

  /// The number alone on a line, or with --format json an object. `more_json` is further members,
  /// each with a comma before it.
  void print_count(const CountResult& result, const std::string& more_json = "");

 private:
  void load_plugins(const std::string& path);
  void add_typed_squares(nq_problem* problem);

  Arguments arguments_;
  Stopwatch since_start_;
  nq_cancel* cancel_;
  nq_error error_{};
  Progress progress_;
  Owned<nq_context> context_;
  Owned<nq_problem> problem_;
};

/// The given queens, and the blocked squares, of a problem.
std::vector<nq_square> queens_of(const nq_problem* problem);
std::vector<nq_square> blocked_of(const nq_problem* problem);

}  // namespace cli
