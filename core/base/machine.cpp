#include "base/machine.hpp"

#include <sched.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>
#include <thread>

#include "base/failure.hpp"

namespace nq {
namespace {

uint32_t cpu_simd() {
#if defined(__x86_64__)
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) {
    return NQ_SIMD_SCALAR;
  }
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  return avx512 ? NQ_SIMD_AVX512 : NQ_SIMD_AVX2;
#elif defined(__aarch64__)
  return NQ_SIMD_NEON;
#else
  return NQ_SIMD_SCALAR;
#endif
}

}  // namespace

unsigned usable_cpus() {
  cpu_set_t cpus;
  if (sched_getaffinity(0, sizeof cpus, &cpus) == 0) return CPU_COUNT(&cpus);
  return std::max(1U, std::thread::hardware_concurrency());
}

uint32_t capped_simd(uint32_t simd, uint32_t cap) {
  if (cap == NQ_SIMD_BEST || cap >= simd) return simd;
  return cap == NQ_SIMD_NEON ? uint32_t{NQ_SIMD_SCALAR} : cap;
}

uint32_t usable_simd() {
  constexpr std::array<std::string_view, 5> kNames{"", "scalar", "neon", "avx2", "avx512"};  // by NQ_SIMD_*
  const char* const variable = std::getenv("NQUEENS_SIMD");
  const auto* const name = std::ranges::find(kNames, variable != nullptr ? variable : "");
  if (name == kNames.end()) {
    throw Failure(NQ_ERROR_ARGUMENT, "NQUEENS_SIMD is \"", variable, "\"; use scalar, neon, avx2 or avx512");
  }
  return capped_simd(cpu_simd(), static_cast<uint32_t>(name - kNames.begin()));
}

}  // namespace nq
