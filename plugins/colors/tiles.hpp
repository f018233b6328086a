// A colour's quarter with the odd columns, as bitmaps with one bit for each placement.
//
//   chunk   one byte: up to 8 placements on the same set of columns
//   tile    64 chunks. It has a bitmap for each diagonal, of the placements that keep off it. The last is that of a
//           diagonal which does not exist, so it has all the placements.
//   shelf   the tiles of placements that all take some diagonals. A key that takes one of those too need not look at
//           the shelf, so each diagonal saves about two fifths of the work.
#pragma once

#include "colors/bitmaps.hpp"
#include "colors/quarter.hpp"

namespace nq::colors {

class Tiles {
 public:
  static constexpr uint32_t kColumnParity = 1;

  /// Shelves make a tree, in which each has its parent's diagonals and more. So its keys can be selected from the
  /// parent's. A shelf may have no tiles, and serve only for that.
  struct Shelf {
    uint64_t diagonals = 0;
    size_t depth = 0;
    std::vector<uint16_t> set_of_chunk;  // ascending
    Buffer<Bitmap> bitmaps;

    /// The part of `set_of_chunk` that is for the first so many sets, which is often all.
    std::span<const uint16_t> chunks_before(size_t sets) const {
      if (set_of_chunk.empty() || set_of_chunk.back() < sets) return set_of_chunk;
      return {set_of_chunk.begin(), std::ranges::lower_bound(set_of_chunk, sets)};
    }
  };

  Tiles(const nq_job* job, Quarter& quarter, Placer& placer, LineSet light_rows,
        std::span<const LineSet> light_columns);

  std::span<Bitmap> tile(const Shelf& shelf, size_t index) const {
    return {&shelf.bitmaps[index * bitmaps_a_tile_], bitmaps_a_tile_};
  }

  size_t queens() const { return queens_; }
  size_t longest() const { return longest_; }
  size_t bytes() const;

  std::vector<Shelf> shelves;  // each before its children

 private:
  Shelf shelf_of(const nq_job* job, uint64_t diagonals, const Placements& placements) const;
  void add_tree(std::span<Shelf> unordered, size_t depth);

  size_t bitmaps_a_tile_, queens_ = 0, longest_ = 0;
};

}  // namespace nq::colors
