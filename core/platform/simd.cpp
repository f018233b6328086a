#include <nqueens/nqueens.h>

#include "platform/cpu.hpp"

namespace nq::platform {

// A set counts only with every extension that Highway compiles its target for. Virtual machines can
// hide any one of them.
uint32_t cpu_simd() {
#if defined(__x86_64__)
  __builtin_cpu_init();  // a host's static constructor may get here first
  const bool avx2 = __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("sse4.1") &&
                    __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt") &&
                    __builtin_cpu_supports("avx") && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  if (!avx2) return NQ_SIMD_SCALAR;
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512bw");
  return avx512 ? NQ_SIMD_AVX512 : NQ_SIMD_AVX2;
#elif defined(__aarch64__) || defined(__wasm_simd128__)
  return NQ_SIMD_NEON;  // which stands for vectors of 128 bits
#else
  return NQ_SIMD_SCALAR;
#endif
}

}  // namespace nq::platform
