// Several neighbouring bytes as one number, with the first byte lowest.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace nq {

static_assert(std::endian::native == std::endian::little);

template <class Number = uint64_t>
Number word_at(const uint8_t* bytes) {
  Number number = 0;
  std::memcpy(&number, bytes, sizeof number);
  return number;
}

inline void put_word(uint64_t word, uint8_t* bytes) { std::memcpy(bytes, &word, sizeof word); }

}  // namespace nq
