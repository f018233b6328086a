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

/// The same for a handful, by insertion, with no buffer to allocate.
template <class Key>
[[gnu::noinline]] void sort_few_indexes(const Key* keys, size_t size, uint32_t* order) {
  for (size_t i = 0; i < size; ++i) {
    size_t place = i;
    for (; place > 0 && keys[i] < keys[order[place - 1]]; --place) order[place] = order[place - 1];
    order[place] = i;
  }
}

}  // namespace nq
