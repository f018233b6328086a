// The tables that keys name. An entry is the bitmap of a tile's placements that two queens of the other quarter spare.
#include "colors/matching.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

// One vector of each entry, from this word on.
HWY_INLINE void fill_part_of_tables(size_t word, const colors::Keys& keys, std::span<const colors::Bitmap> tile,
                                    colors::Bitmap* tables) {
  using colors::Bitmap, colors::kTableStep;
  const hn::ScalableTag<uint64_t> tag;
  const size_t width = keys.width, queens = keys.queens;
  const colors::Keys::Square* const squares = keys.squares.data();
  const auto spared_by = [=](size_t queen, size_t column) HWY_ATTR {
    const colors::Keys::Square square = squares[queen * width + column];
    return hn::Load(tag, tile[square.rising].words + word) & hn::Load(tag, tile[square.falling].words + word);
  };
  const auto put = [=](Vector<uint64_t> spared, Bitmap* entry)
                       HWY_ATTR { hn::Store(spared, tag, entry->words + word); };
  for (size_t queen = 0; queen + 1 < queens; queen += 2) {
    Vector<uint64_t> second[colors::kMostQueens];
    for (size_t b = 0; b < width; ++b) second[b] = spared_by(queen + 1, b);
    Bitmap* row = tables + queen / 2 * kTableStep;
    for (size_t a = 0; a < width; ++a, row += width) {
      const auto first = spared_by(queen, a);
      NQ_UNROLLED
      for (size_t b = 0; b < colors::kMostQueens; ++b) {
        if (b == width) break;
        put(first & second[b], row + b);
      }
    }
  }
  for (size_t a = 0; a < width && queens % 2 == 1; ++a) {
    put(spared_by(queens - 1, a), tables + queens / 2 * kTableStep + a);
  }
  for (size_t pair = (queens + 1) / 2; pair < keys.pairs(); ++pair) {
    put(hn::Load(tag, tile.back().words + word), tables + pair * kTableStep);
  }
  put(hn::Zero(tag), tables + keys.entry_of_filler());
}

/// Fills the part of each entry that is for the tile's first `chunks`.
HWY_NOINLINE inline void fill_tables(const colors::Keys& keys, std::span<const colors::Bitmap> tile, size_t chunks,
                                     colors::Bitmap* tables) {
  constexpr size_t kStep = colors::chunks_at_once(kLanes<uint8_t>);
  for (size_t word = 0; word < (chunks + kStep - 1) / kStep * kStep / 8; word += kLanes<uint64_t>) {
    fill_part_of_tables(word, keys, tile, tables);
  }
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
