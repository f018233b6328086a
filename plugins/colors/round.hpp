// What pairing hands to its innermost loop, which alone has a version for the vector popcount.
#pragma once

#include <span>

#include "common/host.hpp"

namespace nq::colors {

/// A chunk is up to 8 placements on one set of columns, a bit each. A tile is this many chunks. For
/// each square of the other quarter it has a bitmap of the placements that do not attack that square,
/// and after those, one of all its placements.
constexpr size_t kChunks = 64;

/// Sets of even columns that are tallied together: one block of bytes, which vectors can transpose.
constexpr size_t kBatch = 16;

/// Some placements on each set of a batch, and how many placements of a tile's chunks they match.
struct Round {
  std::span<const uint16_t> squares[kBatch];               // as offsets into a tile
  alignas(64) uint64_t matches[kBatch][kChunks / 8] = {};  // a byte for each chunk
};

/// Fills the round's matches with the first `chunks` of a tile, for placements of `queens` squares.
using Matcher = void (*)(Round& round, const uint8_t* tile, size_t chunks, size_t queens);

Matcher best_matcher(const nq_job* job);

}  // namespace nq::colors
