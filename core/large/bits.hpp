// Sets of bits in 64-bit words.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace nq::large {

/// Calls `visit` with the index of each set bit.
template <class Visit>
void for_each_bit(uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<uint32_t>(std::countr_zero(bits)));
}

template <class Visit>
void for_each_bit(std::span<const uint64_t> words, Visit visit) {
  for (uint32_t word = 0; word < words.size(); ++word) {
    for_each_bit(words[word], [&](uint32_t bit) { visit(64 * word + bit); });
  }
}

inline void set_bit(uint64_t* words, size_t bit) { words[bit / 64] |= uint64_t{1} << bit % 64; }

/// The 64 bits from `first` on. Always reads two words.
inline uint64_t bits_from(const uint64_t* words, uint32_t first) {
  return words[first / 64] >> first % 64 | words[first / 64 + 1] << 1 << (63 - first % 64);
}

}  // namespace nq::large
