// Long loops below search/ know nothing of calls, yet a cancel has to reach them.
#pragma once

#include <cstdint>
#include <functional>

namespace nq {

/// Throws Interrupted if the work should end. It may be empty.
using Attend = std::function<void()>;

/// Attends once in some thousands of cheap steps.
class Pace {
 public:
  explicit Pace(const Attend& attend) : attend_(attend) {}

  void step() {
    if (++steps_ % kStepsBetween == 0 && attend_) attend_();
  }

 private:
  static constexpr uint32_t kStepsBetween = 1 << 13;

  const Attend& attend_;
  uint32_t steps_ = 0;
};

}  // namespace nq
