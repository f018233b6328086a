// What the machine offers to this process.
#pragma once

#include <cstdint>

namespace nq::platform {

/// The CPUs that the process may keep busy: at least 1.
unsigned usable_cpus() noexcept;

/// The widest NQ_SIMD_* that the CPU has.
uint32_t cpu_simd();

}  // namespace nq::platform
