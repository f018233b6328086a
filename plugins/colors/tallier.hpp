// Pairing, for code that is compiled only once: a colour's tallies for all its sets of columns.
#pragma once

#include "colors/matching.hpp"
#include "colors/tiles.hpp"

namespace nq::colors {

class Tallier {
 public:
  /// Where the tally of two sets lies, when there are so many odd ones.
  static constexpr size_t index_of(size_t even, size_t odd, size_t odds) {
    return (even / kBatch * odds + odd) * kBatch + even % kBatch;
  }
  static constexpr size_t size_for(size_t evens, size_t odds) { return (evens + kBatch - 1) / kBatch * kBatch * odds; }

  virtual ~Tallier() = default;

  /// For all sets of the keys, and the tiles' first `odds`. A tally of 16 bits stops at its greatest value.
  virtual void tally(const nq_job* job, const Keys& keys, const Tiles& tiles, size_t odds, uint16_t* tallies) = 0;
  virtual void tally(const nq_job* job, const Keys& keys, const Tiles& tiles, size_t odds, uint64_t* tallies) = 0;
};

std::unique_ptr<Tallier> best_tallier(const nq_job* job);

}  // namespace nq::colors
