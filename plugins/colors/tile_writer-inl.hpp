// The TileWriter of bitmaps.hpp: a tile is the transpose of its placements' sets of diagonals.
#include "colors/bitmaps.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

inline void write_tile(std::span<const colors::Chunk> chunks, std::span<colors::Bitmap> tile) {
  constexpr size_t kWords = colors::Bitmap::kWords;
  alignas(64) uint64_t avoiding[64][kWords] = {};
  for (size_t c = 0; c < chunks.size(); ++c) {
    const uint64_t* const placements = chunks[c].data();  // there is room to read past the last
    NQ_UNROLLED
    for (size_t i = 0; i < 8; ++i) avoiding[c % 8 * 8 + i][c / 8] = ~placements[i] & -uint64_t{i < chunks[c].size()};
  }
  transpose_bits(avoiding);
  std::copy_n(&avoiding[0][0], tile.size() * kWords, tile.front().words);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
