#include "support/stopping.hpp"

#include <algorithm>
#include <atomic>

#include "platform/process.hpp"
#include "platform/streams.hpp"
#include "support/errors.hpp"
#include "support/library.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

// A plugin that never polls must not trap its user. Two signals are not yet a demand: timeout(1)
// and some schedulers send one to the process and one to its group.
constexpr int kInterruptsToLeaveAtOnce = 3;

// How long a write waits for its reader once it is time to stop. Whoever presses Ctrl-C is waiting too.
constexpr double kSilenceAfterInterrupt = 0.05, kSilenceAfterTimeout = 0.25;
constexpr double kLongestOvertime = 2;  // for a reader that is never silent, but slow

const nqueens::Cancel* token = nullptr;  // never freed, because an interrupt may come at any time
std::atomic<int> interrupts_seen = 0;

double timeout = 0;
Stopwatch since_timeout_was_set;

void on_interrupt() {
  if (++interrupts_seen >= kInterruptsToLeaveAtOnce) platform::leave_at_once(kInterrupted);
  token->request();
}

}  // namespace

nq_cancel* cancel_on_interrupt() {
  if (token == nullptr) {
    token = new nqueens::Cancel;
    platform::catch_interrupts(on_interrupt);
  }
  return token->handle();
}

bool interrupted() { return interrupts_seen > 0; }

void set_timeout(double seconds) {
  timeout = seconds;
  since_timeout_was_set = {};
  if (seconds > 0) platform::watch_writes();
}

double seconds_left() { return timeout > 0 ? std::max(timeout - since_timeout_was_set.seconds(), 1e-9) : 0; }

std::string timeout_message() { return "timed out after " + duration(timeout); }

bool is_due() { return interrupted() || (timeout > 0 && since_timeout_was_set.seconds() > timeout); }

bool should_abandon_write(double silent_seconds) {
  if (interrupted()) return silent_seconds > kSilenceAfterInterrupt;
  return is_due() &&
         (silent_seconds > kSilenceAfterTimeout || since_timeout_was_set.seconds() > timeout + kLongestOvertime);
}

void stop_if_due() {
  if (interrupted()) throw Exit(kInterrupted, "interrupted");
  if (is_due()) throw Exit(kUnfinished, timeout_message());
}

}  // namespace cli
