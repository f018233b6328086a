// Counts of 128 bits, and random numbers that are the same on every machine.
#pragma once

#include <nqueens/types.h>

#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <random>
#include <string>

#include "base/failure.hpp"

namespace nq {

__extension__ using Count = unsigned __int128;

inline Count from_c(const nq_u128& value) { return Count{value.high} << 64 | value.low; }
inline nq_u128 to_c(Count value) { return {static_cast<uint64_t>(value), static_cast<uint64_t>(value >> 64)}; }

inline Count checked_sum(Count a, Count b) {
  if (a + b < a) throw Failure(NQ_ERROR_LIMIT, "the count does not fit in 128 bits");
  return a + b;
}

/// Writes at most 39 digits, and returns their end.
inline char* write_decimal(Count value, char* out) {
  if (value <= UINT64_MAX) return std::to_chars(out, out + NQ_DECIMAL_SIZE / 2, static_cast<uint64_t>(value)).ptr;
  out = write_decimal(value / 10, out);
  *out = static_cast<char>('0' + static_cast<int>(value % 10));
  return out + 1;
}

inline std::string decimal(Count value) {
  std::array<char, NQ_DECIMAL_SIZE> digits{};
  return {digits.data(), write_decimal(value, digits.data())};
}

/// Exactly uniform in [0, bound), by rejection. The standard fixes mt19937_64, but not its distributions.
inline Count random_below(std::mt19937_64& random, Count bound) {
  const auto [low, high] = to_c(bound);
  const Count mask = ~Count{0} >> (high != 0 ? std::countl_zero(high) : 64 + std::countl_zero(low));
  for (;;) {
    const Count upper = random();
    const Count drawn = (upper << 64 | random()) & mask;
    if (drawn < bound) return drawn;
  }
}

}  // namespace nq
