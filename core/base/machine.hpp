// What this process may use.
#pragma once

#include <cstdint>

#include "platform/cpu.hpp"

namespace nq {

using platform::usable_cpus;

/// The widest NQ_SIMD_* that the CPU has, capped by the variable NQUEENS_SIMD.
uint32_t usable_simd();

/// `simd`, or the widest set of this architecture that `cap` allows.
uint32_t capped_simd(uint32_t simd, uint32_t cap);

}  // namespace nq
