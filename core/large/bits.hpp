// Sets of bits in a word.
#pragma once

#include <bit>
#include <cstdint>

namespace nq::large {

/// Calls `visit` with the index of each set bit.
template <class Visit>
void for_each_bit(uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<uint32_t>(std::countr_zero(bits)));
}

}  // namespace nq::large
