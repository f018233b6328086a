#include "support/stopping.hpp"

#include <algorithm>
#include <atomic>

#include "platform/process.hpp"
#include "support/errors.hpp"
#include "support/library.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

// A plugin that never polls must not trap its user. Two signals are not yet impatience: timeout(1)
// and some schedulers send one to the process and one to its group.
constexpr int kInterruptsToLeaveAtOnce = 3;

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
}

double seconds_left() { return timeout > 0 ? std::max(timeout - since_timeout_was_set.seconds(), 1e-9) : 0; }

std::string timeout_message() { return "timed out after " + duration(timeout); }

bool is_due() { return interrupted() || (timeout > 0 && since_timeout_was_set.seconds() > timeout); }

void stop_if_due() {
  if (interrupted()) throw Exit(kInterrupted, "interrupted");
  if (is_due()) throw Exit(kUnfinished, timeout_message());
}

}  // namespace cli
