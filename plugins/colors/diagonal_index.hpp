// Tells which of some placements take each of the longest diagonals, for shelving.
#pragma once

#include "colors/bitmaps.hpp"
#include "colors/quarter.hpp"

namespace nq::colors {

/// A bit for each placement of an index.
using Subset = std::vector<uint64_t>;

/// Counts the bits of some words, in fields of 2, 4 and 8, which compilers turn into vector code for any CPU.
template <class WordAt>
size_t count_bits(size_t words, WordAt word_at) {
  constexpr uint64_t kBytes = ~uint64_t{0} / 0xFF;
  uint64_t total = 0;
  for (size_t i = 0; i < words; ++i) {
    uint64_t bits = word_at(i);
    bits -= bits >> 1 & 0x55 * kBytes;
    bits = (bits & 0x33 * kBytes) + (bits >> 2 & 0x33 * kBytes);
    bits = (bits + (bits >> 4)) & 0x0F * kBytes;
    for (int shift = 8; shift < 64; shift *= 2) bits += bits >> shift;
    total += bits & 0xFF;
  }
  return total;
}

inline size_t size_of(const Subset& subset) {
  return count_bits(subset.size(), [&](size_t word) { return subset[word]; });
}

class DiagonalIndex {
 public:
  static constexpr size_t kDiagonals = 24;  // shorter ones keep too few keys away

  /// Of every `stride`-th placement.
  DiagonalIndex(const nq_job* job, const Placements& placements, size_t stride)
      : size_((placements.size() + stride - 1) / stride),
        words_((size_ + Bitmap::kBits - 1) / Bitmap::kBits * Bitmap::kWords),
        avoiding_(kDiagonals * words_) {
    const TileWriter write_tile = best_tile_writer(job);
    std::array<uint64_t, Bitmap::kBits> some{};
    std::array<Chunk, kChunks> chunks;
    for (size_t chunk = 0; chunk < kChunks; ++chunk) chunks[chunk] = Chunk(some).subspan(8 * chunk, 8);
    for (size_t first = 0; first < size_; first += Bitmap::kBits) {
      poll(job);
      for (size_t i = 0; i < std::min(some.size(), size_ - first); ++i) some[i] = placements.sums[(first + i) * stride];
      std::array<Bitmap, kDiagonals> tile;
      write_tile(chunks, tile);
      for (size_t diagonal = 0; diagonal < kDiagonals; ++diagonal) {
        std::copy_n(tile[diagonal].words, Bitmap::kWords, &avoiding_[diagonal * words_ + first / 64]);
      }
    }
  }

  Subset everything() const {
    Subset all(size_ / 64, ~uint64_t{0});
    if (size_ % 64 != 0) all.push_back((uint64_t{1} << size_ % 64) - 1);
    return all;
  }

  void keep_those_taking(size_t diagonal, std::span<uint64_t> subset) const {
    const uint64_t* const avoiding = &avoiding_[diagonal * words_];
    for (size_t word = 0; word < subset.size(); ++word) subset[word] &= ~avoiding[word];
  }

  size_t count_those_taking(size_t diagonal, const Subset& subset) const {
    const uint64_t* const avoiding = &avoiding_[diagonal * words_];
    return count_bits(subset.size(), [&](size_t word) { return subset[word] & ~avoiding[word]; });
  }

 private:
  size_t size_, words_;
  std::vector<uint64_t> avoiding_;  // by diagonal
};

}  // namespace nq::colors
