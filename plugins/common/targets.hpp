// Include this before Highway. A kernel is compiled once for each instruction set, and the job
// says which to run, so nothing here touches the process-wide switch that the host may use.
#pragma once

#include <nqueens/plugin.h>

#define HWY_COMPILE_ALL_ATTAINABLE  // the portable version too, where a better one is a given
#define HWY_BROKEN_EMU128 1         // makes the portable version plain scalar code with every compiler
#define HWY_WANT_AVX3_DL            // AVX-512 with a vector popcount
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

namespace nq {

inline bool has_vector_popcount() {
#if defined(__x86_64__)
  return __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq") &&
         __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2");
#else
  return false;
#endif
}

/// A version that was not compiled is null.
template <class Kernel>
Kernel choose_kernel(uint32_t simd, Kernel portable, Kernel neon, Kernel avx2, Kernel avx512, Kernel avx512_popcount) {
  if (simd >= NQ_SIMD_AVX512 && avx512_popcount != nullptr && has_vector_popcount()) return avx512_popcount;
  if (simd >= NQ_SIMD_AVX512 && avx512 != nullptr) return avx512;
  if (simd >= NQ_SIMD_AVX2 && avx2 != nullptr) return avx2;
  return simd == NQ_SIMD_NEON && neon != nullptr ? neon : portable;
}

}  // namespace nq

#define NQ_KERNEL(job, name)                                                                           \
  nq::choose_kernel<decltype(HWY_CHOOSE_FALLBACK(name))>((job)->simd, HWY_CHOOSE_FALLBACK(name),       \
                                                         HWY_CHOOSE_NEON(name), HWY_CHOOSE_AVX2(name), \
                                                         HWY_CHOOSE_AVX3(name), HWY_CHOOSE_AVX3_DL(name))
