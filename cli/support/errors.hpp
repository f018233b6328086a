// How the program ends: its exit statuses, and the exception that carries one to main.
#pragma once

#include <fmt/format.h>
#include <nqueens/types.h>

#include <functional>
#include <stdexcept>
#include <string>

namespace cli {

enum ExitStatus : int {
  kDone = 0,
  kAnswerIsNo = 1,  ///< `find` proved that there is none, or a check failed.
  kBadInput = 2,    ///< Or an I/O error.
  kUnfinished = 3,  ///< Timed out, or gave up.
  kInterrupted = 130,
};

/// Ends the program. The message goes to standard error, unless it is empty.
class Exit : public std::runtime_error {
 public:
  Exit(int status, const std::string& message) : std::runtime_error(message), status(status) {}
  const int status;
};

/// Throws Exit with kBadInput.
template <class... Values>
[[noreturn]] void refuse(fmt::format_string<Values...> message, Values&&... values) {
  throw Exit(kBadInput, fmt::format(message, std::forward<Values>(values)...));
}

/// For a call that has a result even after a cancel or a timeout. If it ended so, throws the Exit, with the remark.
void exit_if_stopped(nq_status status, std::string_view remark);

/// Prints a verdict and returns its status. A reader that left must not turn a failure into success.
int status_despite_closed_pipe(int status, const std::function<void()>& print_verdict);

/// Runs the body of a main, and turns any exception into a message and an exit status.
int exit_status_of(const std::function<int()>& program);

}  // namespace cli
