#include "large/kernels.hpp"

#include <cstring>

namespace nq::large {

constexpr uint32_t kMostRowWords = (NQ_MAX_APPROX_N + 31) / 32;

#define NQ_INLINE [[gnu::always_inline]] NQ_TARGET inline

namespace baseline {
constexpr uint32_t kWidth = 4;
#define NQ_TARGET
#include "large/kernels-inl.hpp"
#undef NQ_TARGET
}  // namespace baseline

#if defined(__x86_64__)
namespace avx2 {
constexpr uint32_t kWidth = 8;
#define NQ_TARGET [[gnu::target("avx2")]]
#include "large/kernels-inl.hpp"
#undef NQ_TARGET
}  // namespace avx2

namespace avx512 {
constexpr uint32_t kWidth = 16;
#define NQ_TARGET [[gnu::target("avx512f,avx512bw,avx512dq")]]
#include "large/kernels-inl.hpp"
#undef NQ_TARGET
}  // namespace avx512
#endif

#undef NQ_INLINE

const Kernels& kernels_for([[maybe_unused]] uint32_t simd) {
#if defined(__x86_64__)
  if (simd >= NQ_SIMD_AVX512) return avx512::kKernels;
  if (simd >= NQ_SIMD_AVX2) return avx2::kKernels;
#endif
  return baseline::kKernels;
}

}  // namespace nq::large
