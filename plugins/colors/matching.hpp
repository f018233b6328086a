// What pairing hands to its innermost loop, which alone has a version for the vector popcount.
#pragma once

#include "colors/bitmaps.hpp"
#include "colors/keys.hpp"

namespace nq::colors {

/// Sets of even columns that are tallied together: one block of bytes, which vectors can transpose.
constexpr size_t kBatch = 16;

/// From one pair's table to the next, in entries. The excess spreads small tables evenly over the cache.
constexpr size_t kTableStep = kMostQueens * kMostQueens + 36;

/// Two tiles can share the work of reading a key. That needs wide vectors, and few pairs.
constexpr bool matches_two_tiles(size_t vector_bytes, size_t pairs) {
  return vector_bytes >= kChunks / 2 && pairs <= 3;
}

/// Where the second tile's tables start.
constexpr size_t kSecondTile = 3 * kTableStep;

/// Chunks are matched in steps of so many. Scalar code has one version, for whole tiles.
constexpr size_t chunks_at_once(size_t vector_bytes) { return vector_bytes >= 16 ? vector_bytes : kChunks; }

/// Some keys on some sets of columns.
struct KeyRange {
  const uint64_t* keys;
  std::span<const uint32_t> starts;  // of each set, and the end

  size_t sets() const { return starts.size() - 1; }
  size_t size() const { return starts.back() - starts.front(); }
  KeyRange part(size_t first_set, size_t most_sets) const {
    return {keys, starts.subspan(first_set, std::min(most_sets, sets() - first_set) + 1)};
  }
};

/// The keys of a batch, and how many placements of each chunk of a tile, or of two, they match.
struct Round {
  const Bitmap* tables;
  size_t pairs, chunks;
  bool sparse;  // the colour has most of the queens, so that few keys match anything

  KeyRange batch;
  size_t first, length;  // of the keys that are taken from each set

  Bitmap matches[2][kBatch] = {};  // by tile and set, a byte for each chunk
};

/// No byte can overflow in a round of this length, even if every key matches all 8 placements.
constexpr size_t kSafeRound = 31 / Keys::kGroup * Keys::kGroup;

/// Fills the round's matches. False if one of them came to 128, so that a longer round may have overflowed.
using Matcher = bool (*)(Round& round);

Matcher best_matcher(const nq_job* job);

}  // namespace nq::colors
