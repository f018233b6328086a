#include "support/errors.hpp"

#include "support/library.hpp"
#include "support/output.hpp"
#include "support/stopping.hpp"

namespace cli {
namespace {

Exit exit_for(const nqueens::Error& error) {
  switch (error.status()) {
    case NQ_CANCELLED: return {kInterrupted, "interrupted"};
    case NQ_TIMED_OUT: return {kUnfinished, timeout_message()};
    case NQ_GAVE_UP: return {kUnfinished, error.what()};
    case NQ_INVALID: return {kAnswerIsNo, error.what()};
    case NQ_ERROR_SOLVER: return {kBadInput, error.what() + std::string(" (see: nqueens solvers)")};
    case NQ_ERROR_MEMORY: return {kBadInput, error.what() + std::string(" (see --threads and --memory)")};
    default: return {kBadInput, error.what()};
  }
}

}  // namespace

void exit_if_stopped(nq_status status, std::string_view remark) {
  if (status != NQ_CANCELLED && status != NQ_TIMED_OUT) return;
  const Exit exit = exit_for(nqueens::Error(status, ""));
  throw Exit(exit.status, fmt::format("{}; {}", exit.what(), remark));
}

int status_despite_closed_pipe(int status, const std::function<void()>& print_verdict) {
  try {
    print_verdict();
  } catch (const Exit& exit) {
    if (exit.status != kDone) throw;
  }
  return status;
}

int exit_status_of(const std::function<int()>& program) {
  try {
    return program();
  } catch (const Exit& exit) {
    if (*exit.what() != '\0') note("{}", exit.what());
    return exit.status;
  } catch (const nqueens::Error& error) {
    const Exit exit = exit_for(error);
    note("{}", exit.what());
    return exit.status;
  } catch (const std::bad_alloc&) {
    note("out of memory");
  } catch (const std::exception& failure) {
    note("{}", failure.what());
  }
  return kBadInput;
}

}  // namespace cli
