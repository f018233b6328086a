#include "platform/clock.hpp"

#include <ctime>

namespace nq::platform {
namespace {

#if defined(__APPLE__)
constexpr clockid_t kCoarseClock = CLOCK_MONOTONIC_RAW_APPROX;
#else
constexpr clockid_t kCoarseClock = CLOCK_MONOTONIC_COARSE;
#endif

double seconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

}  // namespace

double coarse_seconds() { return seconds_on(kCoarseClock); }

double thread_cpu_seconds() { return seconds_on(CLOCK_THREAD_CPUTIME_ID); }

}  // namespace nq::platform
