// The TileWriter of tiles.hpp.
#include "colors/tiles.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

inline void write_tile(const colors::Quarter& quarter, std::span<const colors::Chunk> chunks,
                       uint64_t* __restrict out) {
  constexpr size_t kWords = colors::kChunks / 8;
  alignas(64) uint64_t on_diagonal[64][kWords] = {};
  alignas(64) uint64_t present[kWords] = {};
  for (size_t c = 0; c < chunks.size(); ++c) {
    NQ_UNROLLED
    for (size_t i = 0; i < 8; ++i)
      on_diagonal[c % 8 * 8 + i][c / 8] = chunks[c][std::min(i, chunks[c].size() - 1)].code;
    present[c / 8] |= ((uint64_t{1} << chunks[c].size()) - 1) << c % 8 * 8;
  }
  transpose_bits(on_diagonal);
  const uint32_t parity = 1 - quarter.row_parity();
  for (uint32_t row = parity; row < 2 * quarter.lines(parity); row += 2) {
    for (uint32_t column = 0; column < 2 * quarter.lines(0); column += 2, out += kWords) {
      const uint64_t *up = on_diagonal[quarter.rising(row, column)], *down = on_diagonal[quarter.falling(row, column)];
      for (size_t word = 0; word < kWords; ++word) out[word] = present[word] & ~(up[word] | down[word]);
    }
  }
  std::copy_n(present, kWords, out);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
