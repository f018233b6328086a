#include "base/machine.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

#include "base/failure.hpp"

namespace nq {

uint32_t capped_simd(uint32_t simd, uint32_t cap) {
  if (cap == NQ_SIMD_BEST || cap >= simd) return simd;
  return cap == NQ_SIMD_NEON ? uint32_t{NQ_SIMD_SCALAR} : cap;
}

uint32_t usable_simd() {
  constexpr std::array<std::string_view, 5> kNames{"", "scalar", "neon", "avx2", "avx512"};  // by NQ_SIMD_*
  const char* const variable = std::getenv("NQUEENS_SIMD");
  const auto name = std::ranges::find(kNames, variable != nullptr ? variable : "");
  if (name == kNames.end()) {
    throw Failure(NQ_ERROR_ARGUMENT, "NQUEENS_SIMD is \"{}\"; use scalar, neon, avx2 or avx512", variable);
  }
  return capped_simd(platform::cpu_simd(), static_cast<uint32_t>(name - kNames.begin()));
}

}  // namespace nq
