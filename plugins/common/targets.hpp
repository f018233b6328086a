// Include this before Highway. A kernel is compiled once for each instruction set, and the job
// says which to run, so nothing here touches the process-wide switch that the host may use.
//
// A plugin that counts bits in vectors defines NQ_WANTS_VECTOR_POPCOUNT first, and gets one more version
// of the functions that it calls through NQ_POPCOUNT_KERNEL.
#pragma once

#include <nqueens/plugin.h>

#include "common/unroll.hpp"

#define HWY_COMPILE_ALL_ATTAINABLE  // the portable version too, where a better one is a given
#define HWY_BROKEN_EMU128 1         // makes the portable version plain scalar code with every compiler
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C

#ifdef NQ_WANTS_VECTOR_POPCOUNT
#define HWY_WANT_AVX3_DL
#define NQ_X86_TARGETS (HWY_AVX2 | HWY_AVX3 | HWY_AVX3_DL)
#elif defined(NQ_WANTS_NO_AVX512)
#define NQ_X86_TARGETS HWY_AVX2
#else
#define NQ_X86_TARGETS (HWY_AVX2 | HWY_AVX3)
#endif

// Each release of Highway adds targets, so these are the ones to keep. Of its kinds of NEON, one is
// enough, and it must be one that every CPU of the build's architecture has.
#define NQ_NEON_TARGET ((HWY_BASELINE_NEON & HWY_NEON) != 0 ? HWY_NEON : HWY_BASELINE_NEON)
#define HWY_DISABLED_TARGETS (~(HWY_SCALAR | NQ_X86_TARGETS | NQ_NEON_TARGET | HWY_WASM))

namespace nq {

/// All that Highway's AVX3_DL adds to AVX-512, since the compiler may use any of it.
inline bool has_vector_popcount() {
#if defined(__x86_64__) && defined(NQ_WANTS_VECTOR_POPCOUNT)
  return __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq") &&
         __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
         __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("gfni") && __builtin_cpu_supports("vpclmulqdq");
#else
  return false;
#endif
}

/// `baseline` has the vectors that every CPU of the architecture has. A version that was not compiled is null.
template <class Kernel>
Kernel choose_kernel(uint32_t simd, Kernel portable, Kernel baseline, Kernel avx2, Kernel avx512,
                     Kernel avx512_popcount) {
  if (simd >= NQ_SIMD_AVX512 && avx512_popcount != nullptr && has_vector_popcount()) return avx512_popcount;
  if (simd >= NQ_SIMD_AVX512 && avx512 != nullptr) return avx512;
  if (simd >= NQ_SIMD_AVX2 && avx2 != nullptr) return avx2;
  return simd == NQ_SIMD_SCALAR ? portable : baseline;
}

}  // namespace nq

#if defined(__x86_64__)
#define NQ_BASELINE(name) HWY_CHOOSE_FALLBACK(name)
#else
#define NQ_BASELINE(name) &HWY_STATIC_DISPATCH(name)
#endif

#define NQ_CHOOSE(job, name, with_popcount)                                                                         \
  nq::choose_kernel<decltype(HWY_CHOOSE_FALLBACK(name))>((job)->simd, HWY_CHOOSE_FALLBACK(name), NQ_BASELINE(name), \
                                                         HWY_CHOOSE_AVX2(name), HWY_CHOOSE_AVX3(name), with_popcount)

/// The job's version of a function.
#define NQ_KERNEL(job, name) NQ_CHOOSE(job, name, nullptr)
#define NQ_POPCOUNT_KERNEL(job, name) NQ_CHOOSE(job, name, HWY_CHOOSE_AVX3_DL(name))
