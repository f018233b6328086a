// Random numbers that are the same on every system. The standard fixes mt19937_64, but neither its distributions nor
// its shuffle.
#pragma once

#include <cstdint>
#include <random>
#include <span>

namespace nq::puzzle {

class Random {
 public:
  explicit Random(uint64_t seed) : engine_(seed) {}

  /// From 0 to bound - 1. The bounds are small, so the bias is far below anything that could be seen.
  uint32_t below(size_t bound) { return static_cast<uint32_t>((engine_() >> 32) * bound >> 32); }

  template <class Item>
  void shuffle(std::span<Item> items) {
    for (size_t i = 1; i < items.size(); ++i) std::swap(items[i], items[below(i + 1)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace nq::puzzle
