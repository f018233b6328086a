// How the program ends: its exit statuses, and the exception that carries one to main.
#pragma once

#include <exception>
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

/// No exception may cross the library, so one from a callback waits here until the call has returned.
class CallbackGuard {
 public:
  /// Runs the action unless an earlier one failed. Returns whether all went well.
  template <class Action>
  bool attempt(Action action) noexcept {
    try {
      if (!failure_) action();
    } catch (...) {
      failure_ = std::current_exception();
    }
    return !failure_;
  }

  void throw_if_failed() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::exception_ptr failure_;
};

/// Throws Exit with kBadInput.
[[noreturn]] void refuse(const std::string& message);

/// The same, followed by ": " and the text of errno.
[[noreturn]] void refuse_with_errno(const std::string& message);

/// Prints a verdict and returns its status. A reader that left must not turn a failure into success.
int status_despite_closed_pipe(int status, const std::function<void()>& print_verdict);

/// Runs the body of a main, and turns any exception into a message and an exit status.
int exit_status_of(const std::function<int()>& program);

}  // namespace cli
