// A solution up to n = 16 in one word: a column in each 4 bits, row 0 lowest. The digits past n are
// columns too, but mean nothing. Taking 16 columns whatever n is leaves the loops without branches.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace nq {

static_assert(std::endian::native == std::endian::little);

using Packed = uint64_t;
constexpr uint32_t kPackedColumns = 16;

/// Reads 16 columns, two at a time.
inline Packed packed_from(const uint32_t* columns) {
  const auto eight_from = [](const uint32_t* first) {
    uint64_t halves = 0;  // the even rows' digits in the low one, the odd rows' in the high one
#pragma GCC unroll 4
    for (size_t pair = 0; pair < 4; ++pair) {
      uint64_t two = 0;
      std::memcpy(&two, first + 2 * pair, sizeof two);
      halves |= two << 8 * pair;
    }
    return Packed{static_cast<uint32_t>(halves | halves >> 28)};
  };
  return eight_from(columns) | eight_from(columns + 8) << 32;
}

/// Writes 16 columns, the same way back.
inline void unpack(Packed packed, uint32_t* columns) {
  const auto eight_to = [](uint64_t digits, uint32_t* first) {
    const uint64_t halves = digits | digits << 28;
#pragma GCC unroll 4
    for (size_t pair = 0; pair < 4; ++pair) {
      const uint64_t two = halves >> 8 * pair & 0xF'0000'000F;
      std::memcpy(first + 2 * pair, &two, sizeof two);
    }
  };
  eight_to(packed & UINT32_MAX, columns);
  eight_to(packed >> 32, columns + 8);
}

inline Packed mirror_image(Packed packed, uint32_t n) { return (n - 1) * 0x1111'1111'1111'1111U - packed; }

}  // namespace nq
