#pragma once

#include <atomic>
#include <thread>

namespace cli::sandbox {

/// Ends the child once it has computed for too long without feeding this. Time on the CPU is what
/// counts, so a busy machine fails no plugin.
class Watchdog {
 public:
  explicit Watchdog(double seconds);
  ~Watchdog();

  /// Starts the time afresh. `finding` is the reason to give if it runs out; with null it never does.
  void feed(const char* finding) {
    finding_ = finding;
    ++feeds_;
  }

 private:
  void watch(double seconds) const;

  std::atomic<const char*> finding_ = nullptr;
  std::atomic<uint64_t> feeds_ = 0;
  std::atomic<bool> dismissed_ = false;
  std::thread thread_;
};

}  // namespace cli::sandbox
