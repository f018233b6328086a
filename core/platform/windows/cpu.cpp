#include "platform/cpu.hpp"

#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>

namespace nq::platform {

// Windows keeps CPUs in groups of at most 64, and an affinity mask describes one group. Since Windows 11
// a process runs in all groups unless it has been given a mask.
unsigned usable_cpus() noexcept {
  alignas(DWORD) std::array<USHORT, 256> groups{};  // Windows refuses a less aligned buffer
  USHORT group_count = groups.size();
  if (GetProcessGroupAffinity(GetCurrentProcess(), &group_count, groups.data()) != 0 && group_count > 1) {
    unsigned cpus = 0;
    for (USHORT i = 0; i < group_count; ++i) cpus += GetActiveProcessorCount(groups[i]);
    return std::max(1U, cpus);
  }
  DWORD_PTR own = 0, all = 0;
  if (GetProcessAffinityMask(GetCurrentProcess(), &own, &all) != 0 && own != 0) return std::popcount(own);
  return std::max<unsigned>(1, GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
}

}  // namespace nq::platform
