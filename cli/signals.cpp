#include "signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

#include "errors.hpp"

namespace cli {
namespace {

// A plugin that never polls must not trap its user. Two signals are not yet impatience: timeout(1)
// and some schedulers send one to the process and one to its group.
constexpr int kSignalsToLeaveAtOnce = 3;

nq_cancel* token = nullptr;
std::atomic<int> signals_seen = 0;

void on_signal(int) {
  if (++signals_seen >= kSignalsToLeaveAtOnce) _exit(kInterrupted);
  nq_cancel_request(token);
}

}  // namespace

nq_cancel* cancel_on_signals() {
  if (token != nullptr) return token;
  nq_error error;
  if (nq_cancel_new(&token, &error) != NQ_OK) refuse(error.message);

  struct sigaction action {};  // without SA_RESTART, so that a wait for a pipe ends too
  action.sa_handler = on_signal;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return token;
}

bool interrupted() { return signals_seen > 0; }

}  // namespace cli
