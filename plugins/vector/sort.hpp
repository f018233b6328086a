// It gains nothing from vectors, so it stands apart from the code that is compiled for each instruction set.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace nq {

/// Writes the keys' indexes in the order of the keys. Equal ones keep their order.
template <class Key>
[[gnu::noinline]] void sort_indexes(const Key* keys, size_t size, uint32_t* order) {
  std::iota(order, order + size, 0);
  std::stable_sort(order, order + size, [keys](uint32_t a, uint32_t b) { return keys[a] < keys[b]; });
}

}  // namespace nq
