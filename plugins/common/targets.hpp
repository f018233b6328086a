// Include this before Highway. A kernel is compiled once for each instruction set, and the job
// says which to run, so nothing here touches the process-wide switch that the host may use.
//
// "Full" AVX-512 is that of Ice Lake and Zen 4, which can count bits and pack bytes. A plugin that defines
// NQ_WANTS_VECTOR_POPCOUNT first gets such a version too of the functions that it calls through NQ_POPCOUNT_KERNEL.
// With NQ_WANTS_ONLY_FULL_AVX512 that version takes the place of the one for plain AVX-512.
#pragma once

#include <nqueens/plugin.h>

#ifdef __x86_64__
#include <cpuid.h>
#endif

#include "common/unroll.hpp"

#define HWY_COMPILE_ALL_ATTAINABLE  // the portable version too, where a better one is a given
#define HWY_BROKEN_EMU128 1         // makes the portable version plain scalar code with every compiler
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C

#ifdef NQ_WANTS_VECTOR_POPCOUNT
#define HWY_WANT_AVX3_DL
#define NQ_X86_TARGETS (HWY_AVX2 | HWY_AVX3 | HWY_AVX3_DL)
#elif defined(NQ_WANTS_ONLY_FULL_AVX512)
#define HWY_WANT_AVX3_DL
#define NQ_X86_TARGETS (HWY_AVX2 | HWY_AVX3_DL)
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

/// All that Highway's AVX3_DL adds to AVX-512, since the compiler may use any of it. Highway 1.0.3 also names
/// AVX-VNNI, which Ice Lake and Zen 4 lack. No kernel has a dot product that could become one of its instructions, and
/// tests/embedding/test_instructions.py checks that none did.
inline bool has_full_avx512() {
#ifdef __x86_64__
  static const bool has_all = [] {
    constexpr unsigned kWanted = bit_AVX512VBMI | bit_AVX512VBMI2 | bit_AVX512BITALG | bit_AVX512VPOPCNTDQ |
                                 bit_AVX512VNNI | bit_GFNI | bit_VAES | bit_VPCLMULQDQ;
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
    return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) != 0 && (ecx & kWanted) == kWanted;
  }();
  return has_all;
#else
  return false;
#endif
}

/// `baseline` has the vectors that every CPU of the architecture has. A version that was not compiled is null.
template <class Kernel>
Kernel choose_kernel(uint32_t simd, Kernel portable, Kernel baseline, Kernel avx2, Kernel avx512,
                     Kernel avx512_popcount) {
  if (simd >= NQ_SIMD_AVX512 && avx512_popcount != nullptr && has_full_avx512()) return avx512_popcount;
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
