// A colour's quarter with the odd columns, as bitmaps with one bit for each placement.
//
//   chunk   one byte: up to 8 placements on the same set of columns
//   tile    64 chunks. It has a bitmap for each diagonal, of the placements that keep off it, and then
//           one of all its placements.
//   shelf   the tiles of chunks whose placements all take the same long diagonals. A key that takes one
//           of those too need not look at the shelf, which saves about a quarter for each diagonal.
#pragma once

#include <numeric>

#include "colors/quarter.hpp"

namespace nq::colors {

constexpr size_t kChunks = 64;

/// Each placement is the set of its diagonals.
using Chunk = std::span<const uint64_t>;

struct alignas(kChunks) Bitmap {
  uint64_t words[kChunks / 8];
};

using TileWriter = void (*)(std::span<const Chunk> chunks, std::span<Bitmap> tile);
TileWriter best_tile_writer(const nq_job* job);

class Tiles {
 public:
  static constexpr uint32_t kColumnParity = 1;

  struct Shelf {
    uint64_t long_diagonals = 0;
    std::vector<uint16_t> set_of_chunk;  // ascending
    Buffer<Bitmap> bitmaps;

    /// The part of `set_of_chunk` that is for the first so many sets, which is often all.
    std::span<const uint16_t> chunks_before(size_t sets) const {
      if (set_of_chunk.empty() || set_of_chunk.back() < sets) return set_of_chunk;
      return {set_of_chunk.begin(), std::ranges::lower_bound(set_of_chunk, sets)};
    }
  };

  Tiles(const nq_job* job, Quarter& quarter, Placer& placer, LineSet light_rows, std::span<const LineSet> light_columns)
      : bitmaps_a_tile_(quarter.diagonals.size() + 1) {
    std::vector<QueenRow> rows = quarter.rows_of(job, light_rows);
    queens_ = rows.size();
    for (QueenRow& row : rows) {
      for (uint32_t j = 0; j < quarter.width(); ++j)
        row.values[j] = quarter.diagonals.through(row.row, quarter.board_column(j));
    }
    const Placements placements = quarter.list(job, placer, rows, light_columns, 1, 0);
    longest_ = placements.longest;

    // More shelves pay while each still gets about a tile, and most of a chunk from each set.
    const size_t total = placements.starts.back();
    const size_t worthwhile = std::min(total / (8 * kChunks), total / (6 * placements.sets()));
    shelves.resize(std::bit_floor(std::clamp<size_t>(worthwhile, 1, 1 << Diagonals::kLong)));
    std::vector<std::vector<Chunk>> chunks(shelves.size());
    for (size_t set = 0; set < placements.sets(); ++set) {
      if (shelves.size() > 1) sort_by_long_diagonals(job, placements.on(set), placer.sums.data());
      shelve(placements.on(set), set, chunks);
    }
    for (size_t i = 0; i < shelves.size(); ++i) write_tiles(job, chunks[i], i);
  }

  std::span<Bitmap> tile(const Shelf& shelf, size_t index) const {
    return {&shelf.bitmaps[index * bitmaps_a_tile_], bitmaps_a_tile_};
  }

  size_t queens() const { return queens_; }
  size_t longest() const { return longest_; }
  size_t bytes() const {
    size_t total = 0;
    for (const Shelf& shelf : shelves)
      total += sizeof shelf + 2 * shelf.set_of_chunk.size() + sizeof(Bitmap) * shelf.bitmaps.size();
    return total;
  }

  std::vector<Shelf> shelves;

 private:
  // In Gray code order, neighbours differ in one diagonal, so a chunk across two kinds loses little.
  void sort_by_long_diagonals(const nq_job* job, std::span<uint64_t> placements, uint64_t* scratch) const {
    static constexpr auto kGrayRank = [] {
      std::array<uint8_t, 1 << Diagonals::kLong> rank{};
      for (size_t i = 0; i < rank.size(); ++i) rank[i ^ i >> 1] = static_cast<uint8_t>(i);
      return rank;
    }();
    poll(job);
    const uint64_t heeded = shelves.size() - 1;
    std::array<uint32_t, 1 << Diagonals::kLong> ends{};
    for (const uint64_t placement : placements) ++ends[kGrayRank[placement & heeded]];
    std::partial_sum(ends.begin(), ends.begin() + shelves.size(), ends.begin());
    for (const uint64_t placement : placements) scratch[--ends[kGrayRank[placement & heeded]]] = placement;
    std::copy_n(scratch, placements.size(), placements.begin());
  }

  void shelve(Chunk placements, size_t set, std::vector<std::vector<Chunk>>& chunks) {
    for (size_t first = 0; first < placements.size(); first += 8) {
      const Chunk chunk = placements.subspan(first, std::min<size_t>(8, placements.size() - first));
      uint64_t shared = shelves.size() - 1;
      for (size_t i = 0; i < 8 && shelves.size() > 1; ++i) shared &= chunk[std::min(i, chunk.size() - 1)];
      chunks[shared].push_back(chunk);
      shelves[shared].set_of_chunk.push_back(set);
    }
  }

  void write_tiles(const nq_job* job, std::span<const Chunk> chunks, uint64_t long_diagonals) {
    const TileWriter write_tile = best_tile_writer(job);
    Shelf& shelf = shelves[long_diagonals];
    shelf.long_diagonals = long_diagonals;
    shelf.bitmaps = Buffer<Bitmap>((chunks.size() + kChunks - 1) / kChunks * bitmaps_a_tile_);
    for (size_t first = 0; first < chunks.size(); first += kChunks) {
      poll(job);
      write_tile(chunks.subspan(first, std::min(kChunks, chunks.size() - first)), tile(shelf, first / kChunks));
    }
  }

  size_t bitmaps_a_tile_, queens_ = 0, longest_ = 0;
};

}  // namespace nq::colors
