// Long loops below search/ know nothing of calls, yet a cancel has to reach them.
#pragma once

#include <cstdint>
#include <functional>

namespace nq {

/// Throws Interrupted if the work should end. An empty function never does.
using Poll = std::function<void()>;

/// Polls once in some thousands of cheap steps.
class Poller {
 public:
  explicit Poller(const Poll& poll) : poll_(poll) {}

  void step() {
    if (++steps_ % kStepsBetween == 0 && poll_) poll_();
  }

 private:
  static constexpr uint32_t kStepsBetween = 1 << 13;

  const Poll& poll_;
  uint32_t steps_ = 0;
};

}  // namespace nq
