#include "platform/cpu.hpp"

#include <algorithm>
#include <bit>

#include "platform/windows/system.hpp"

namespace nq::platform {

// A process that spans several groups of 64 CPUs has no mask.
unsigned usable_cpus() noexcept {
  DWORD_PTR own = 0, all = 0;
  if (GetProcessAffinityMask(GetCurrentProcess(), &own, &all) != 0 && own != 0) return std::popcount(own);
  return std::max<unsigned>(1, GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
}

}  // namespace nq::platform
