// Placements as bitmaps, with a bit for each placement and a bitmap for each diagonal.
#pragma once

#include <span>

#include "common/host.hpp"

namespace nq::colors {

/// Up to 8 placements, which share a byte of each bitmap. Each is the set of its diagonals.
using Chunk = std::span<const uint64_t>;

constexpr size_t kChunks = 64;  // in a bitmap

struct alignas(kChunks) Bitmap {
  static constexpr size_t kWords = kChunks / 8, kBits = kChunks * 8;
  uint64_t words[kWords];
};

/// For each of the first diagonals, writes the bitmap of the placements that keep off it.
using TileWriter = void (*)(std::span<const Chunk> chunks, std::span<Bitmap> by_diagonal);
TileWriter best_tile_writer(const nq_job* job);

}  // namespace nq::colors
