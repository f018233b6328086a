// The C functions for contexts, problems, cancel tokens, plugins and the log.
#include "base/machine.hpp"
#include "boundary/boundary.hpp"

using namespace nq;

namespace {

const nq_square* squares_in(const nq_problem* problem, Squares Problem::*list, size_t* count) {
  if (count != nullptr) *count = problem != nullptr ? (problem->problem.*list).size() : 0;
  return problem != nullptr ? (problem->problem.*list).data() : nullptr;
}

// A copy, since a log sink may free the handle.
std::shared_ptr<Context> held(const nq_context* context) { return required(context, "context").context; }

bool replaces(uint32_t flags) {
  if (flags > NQ_LOAD_REPLACE) throw Failure(NQ_ERROR_ARGUMENT, "unknown flags {}", flags);
  return flags == NQ_LOAD_REPLACE;
}

nq_status add_square(nq_problem* handle, Squares Problem::*list, uint32_t row, uint32_t column, nq_error* error) {
  return guarded(error, [&] {
    Problem& problem = required(handle, "problem").problem;
    (problem.*list).push_back(checked_square(problem.n, row, column));
  });
}

}  // namespace

const char* nq_version() { return NQUEENS_VERSION; }

const char* nq_status_text(nq_status status) {
  switch (status) {
    case NQ_OK: return "done";
    case NQ_MORE: return "more to come";
    case NQ_STOPPED: return "stopped by the callback";
    case NQ_CANCELLED: return "cancelled";
    case NQ_TIMED_OUT: return "timed out";
    case NQ_GAVE_UP: return "gave up";
    case NQ_NONE: return "no solution";
    case NQ_INVALID: return "not valid";
    case NQ_ERROR_ARGUMENT: return "bad argument";
    case NQ_ERROR_LIMIT: return "past a limit";
    case NQ_ERROR_SOLVER: return "no such solver for this job";
    case NQ_ERROR_PLUGIN: return "plugin error";
    case NQ_ERROR_MEMORY: return "out of memory";
    case NQ_ERROR_TEXT: return "unreadable board";
    case NQ_ERROR_CHECKPOINT: return "unusable checkpoint";
    default: return status < 0 ? "error" : "unknown status";
  }
}

char* nq_decimal(const nq_u128* value, char* text) {
  if (value == nullptr || text == nullptr) return nullptr;
  *write_decimal(from_c(*value), text) = '\0';
  return text;
}

nq_status nq_context_new(nq_context** context, nq_error* error) {
  return guarded(error, [&] {
    required(context, "context") = nullptr;
    *context = new nq_context{std::make_shared<Context>()};
  });
}

void nq_context_free(nq_context* context) { delete context; }

nq_status nq_problem_new(nq_context* context, uint32_t n, nq_problem** problem, nq_error* error) {
  return guarded(error, [&] {
    required(problem, "problem") = nullptr;
    *problem = new nq_problem{required(context, "context").context, {checked_size(n), {}, {}}};
  });
}

void nq_problem_free(nq_problem* problem) { delete problem; }

nq_status nq_problem_add_queen(nq_problem* problem, uint32_t row, uint32_t column, nq_error* error) {
  return add_square(problem, &Problem::queens, row, column, error);
}

nq_status nq_problem_block(nq_problem* problem, uint32_t row, uint32_t column, nq_error* error) {
  return add_square(problem, &Problem::blocked, row, column, error);
}

uint32_t nq_problem_size(const nq_problem* problem) { return problem != nullptr ? problem->problem.n : 0; }

const nq_square* nq_problem_queens(const nq_problem* problem, size_t* count) {
  return squares_in(problem, &Problem::queens, count);
}

const nq_square* nq_problem_blocked(const nq_problem* problem, size_t* count) {
  return squares_in(problem, &Problem::blocked, count);
}

nq_status nq_cancel_new(nq_cancel** cancel, nq_error* error) {
  return guarded(error, [&] {
    required(cancel, "cancel") = nullptr;
    *cancel = new nq_cancel{std::make_shared<std::atomic<bool>>(false)};
  });
}

void nq_cancel_free(nq_cancel* cancel) { delete cancel; }

void nq_cancel_request(nq_cancel* cancel) {
  if (cancel != nullptr) cancel->requested->store(true);
}

nq_status nq_solvers(const nq_context* context, nq_solver_fn visit, void* user, nq_error* error) {
  return guarded(error, [&] {
    required(visit, "visit");
    for (const SolverPtr& solver : required(context, "context").context->solvers()) {
      const nq_solver_info info{sizeof info,
                                solver->entry.max_n,
                                solver->name.c_str(),
                                solver->summary.c_str(),
                                solver->path.c_str(),
                                solver->abilities(),
                                0,
                                solver->entry.knows};
      visit(user, &info);
    }
  });
}

nq_status nq_load(nq_context* context, const char* path, uint32_t flags, nq_error* error) {
  return guarded(error, [&] {
    if (required(path, "path") == '\0') throw Failure(NQ_ERROR_ARGUMENT, "the plugin's path is empty");
    held(context)->load(path, Loading::kCopy, replaces(flags));
  });
}

nq_status nq_add_solver(nq_context* context, const nq_solver* solver, uint32_t flags, nq_error* error) {
  return guarded(error, [&] { held(context)->add_solver(required(solver, "solver"), replaces(flags)); });
}

nq_status nq_unload(nq_context* context, const char* solver, nq_error* error) {
  return guarded(error, [&] { held(context)->unload(&required(solver, "solver")); });
}

uint32_t nq_default_threads() { return usable_cpus(); }

uint32_t nq_simd(const nq_context* context) { return context != nullptr ? context->context->simd() : 0; }

nq_status nq_set_log(nq_context* context, uint32_t level, nq_log_fn sink, void* user, nq_error* error) {
  return guarded(error, [&] {
    if (level > NQ_LOG_DEBUG) throw Failure(NQ_ERROR_ARGUMENT, "unknown log level {}", level);
    required(context, "context").context->log().direct_to(level, sink, user);
  });
}
