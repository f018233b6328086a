// SplitMix64: small, quick, and the same on every machine.
#pragma once

#include <cstdint>

namespace nq {

class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint32_t below(uint32_t bound) {
    uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return static_cast<uint32_t>((mixed >> 32) * bound >> 32);
  }

 private:
  uint64_t state_;
};

}  // namespace nq
