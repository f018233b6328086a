// What pairing hands to its innermost loop, which alone has a version for the vector popcount.
#pragma once

#include "colors/keys.hpp"
#include "colors/tiles.hpp"

namespace nq::colors {

/// Sets of even columns that are tallied together: one block of bytes, which vectors can transpose.
constexpr size_t kBatch = 16;

/// Whether a round may have two tiles. That needs wide vectors, and few pairs.
constexpr bool matches_two_tiles(size_t vector_bytes, size_t pairs) {
  return vector_bytes >= kChunks / 2 && pairs <= 3;
}

/// Where the second tile's tables start: in the room of the second word, which so few pairs do not have.
constexpr size_t kSecondTile = Keys::kEntriesOfWord + 1;

/// Some keys on each set of a batch, and how many placements of each chunk of a tile, or of two, they match.
struct Round {
  const Bitmap* tables;  // each entry has the tile's placements that its queens spare
  size_t pairs, chunks;
  bool sparse;  // the colour has most of the queens, so that few keys match anything

  std::array<const uint64_t*, 2> keys;  // by word
  const uint32_t* starts;
  size_t sets;
  size_t first, length;  // of the keys that are taken from each set

  Bitmap matches[2][kBatch] = {};  // by tile and set, a byte for each chunk
};

/// No byte can overflow in a round of this length, even if every key matches all 8 placements.
constexpr size_t kSafeRound = 31 / Keys::kGroup * Keys::kGroup;

/// Fills the round's matches. False if one of them came to 128, so that a longer round may have overflowed.
using Matcher = bool (*)(Round& round);

Matcher best_matcher(const nq_job* job);

}  // namespace nq::colors
