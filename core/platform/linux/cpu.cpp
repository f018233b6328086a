#include "platform/cpu.hpp"

#include <sched.h>

#include <algorithm>
#include <thread>

#include "platform/linux/cgroup.hpp"

namespace nq::platform {

unsigned usable_cpus() noexcept {
  cpu_set_t mask;
  const unsigned cpus = sched_getaffinity(0, sizeof mask, &mask) == 0
                            ? CPU_COUNT(&mask)
                            : std::max(1U, std::thread::hardware_concurrency());
  try {
    static const unsigned quota = cgroup_cpus("");  // read once, since it takes longer than a small count
    return std::min(cpus, quota);
  } catch (const std::bad_alloc&) {
    return cpus;
  }
}

}  // namespace nq::platform
