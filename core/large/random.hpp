// SplitMix64, which costs nothing to seed and is the same on every system.
#pragma once

#include <cstdint>

namespace nq::large {

/// 2^64 over the golden ratio. Its multiples spread more evenly than random numbers do.
constexpr uint64_t kGoldenStep = 0x9E3779B97F4A7C15;

class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  /// An independent stream for each number, so that a job's result does not depend on its thread.
  Random stream(uint64_t number) const { return Random(mixed(mixed(state_ + kGoldenStep) + number * kGoldenStep)); }

  uint64_t bits() { return mixed(state_ += kGoldenStep); }
  double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }  // below 1
  uint32_t below(uint32_t bound) { return static_cast<uint32_t>((bits() >> 32) * bound >> 32); }

 private:
  static uint64_t mixed(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  uint64_t state_;
};

}  // namespace nq::large
