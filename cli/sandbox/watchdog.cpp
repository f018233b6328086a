#include "sandbox/watchdog.hpp"

#include "platform/process.hpp"
#include "sandbox/sandbox.hpp"

namespace cli::sandbox {

Watchdog::Watchdog(double seconds) : thread_([this, seconds] { watch(seconds); }) {}

Watchdog::~Watchdog() {
  dismissed_ = true;
  thread_.join();
}

void Watchdog::watch(double seconds) const {
  uint64_t feeds_seen = 0;
  double fed_at = platform::user_cpu_seconds();
  while (!dismissed_) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    const double now = platform::user_cpu_seconds();
    const char* const finding = finding_;
    if (finding == nullptr || feeds_ != feeds_seen) {
      feeds_seen = feeds_;
      fed_at = platform::user_cpu_seconds();
    } else if (now - fed_at > seconds) {
      give_up(finding);
    }
  }
}

}  // namespace cli::sandbox
