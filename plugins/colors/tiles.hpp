// The two forms in which pairing wants a colour's quarters: the one with even columns as lists of
// squares, and the one with odd columns as bitmaps that those squares index.
#pragma once

#include "colors/quarter.hpp"
#include "colors/round.hpp"

namespace nq::colors {

using Chunk = std::span<const Placement>;
using TileWriter = void (*)(const Quarter& quarter, std::span<const Chunk> chunks, uint64_t* tile);

TileWriter best_tile_writer(const nq_job* job);

struct SquareLists {
  static constexpr uint32_t kColumnParity = 0;
  static constexpr size_t kMostQueens = 16;

  size_t queens;                    // squares a placement; one without queens has the last bitmap's
  size_t longest = 0;               // placements on one set
  std::vector<uint32_t> starts{0};  // of each set, in placements
  Buffer<uint16_t> squares;         // as offsets into a tile
  std::vector<uint8_t> busy;

  SquareLists(const nq_job* /*job*/, const Quarter& quarter) : queens(std::max(quarter.queens(), 1U)) {
    for (size_t set = 0; set < quarter.sets(); ++set) {
      longest = std::max(longest, quarter.placements_on(set).size());
      starts.push_back(starts.back() + quarter.placements_on(set).size());
    }
    const std::span all(quarter.placements_on(0).data(), starts.back());
    busy.resize(all.size());
    for (size_t i = 0; i < all.size(); ++i) busy[i] = all[i].busy;
    squares = Buffer<uint16_t>(all.size() * queens + kMostQueens);
    for (uint32_t k = 0; k < queens; ++k) {
      const uint32_t row = quarter.queens() > 0 ? quarter.row_index(k) : quarter.lines(quarter.row_parity());
      const uint32_t first = row * quarter.lines(0);
      for (size_t i = 0; i < all.size(); ++i) squares[i * queens + k] = (first + (all[i].code >> 4 * k & 15)) * kChunks;
    }
  }

  size_t bytes() const { return 4 * starts.size() + 2 * squares.size() + busy.size(); }
};

class Tiles {
 public:
  static constexpr uint32_t kColumnParity = 1;

  /// Chunks whose placements all take the `busy` diagonals. A placement of the other quarter that takes
  /// one of them need not look at the shelf, which saves about a quarter for each diagonal.
  struct Shelf {
    uint8_t busy = 0;
    std::vector<uint16_t> set_of_chunk;  // ascending
    Buffer<uint8_t> tiles;
  };

  size_t longest = 0;
  size_t tile_bytes;
  std::vector<Shelf> shelves;

  Tiles(const nq_job* job, const Quarter& quarter)
      : tile_bytes((quarter.lines(1 - quarter.row_parity()) * quarter.lines(0) + 1) * kChunks) {
    size_t total = 0;
    for (size_t set = 0; set < quarter.sets(); ++set) {
      longest = std::max(longest, quarter.placements_on(set).size());
      total += quarter.placements_on(set).size();
    }
    // More shelves pay while each still gets about a tile, and most of a chunk from each set.
    const size_t worthwhile = std::min(total / (8 * kChunks), total / (6 * quarter.sets()));
    shelves.resize(std::bit_floor(std::clamp<size_t>(worthwhile, 1, 1 << Quarter::kBusyDiagonals)));

    std::vector<std::vector<Chunk>> chunks(shelves.size());
    for (size_t set = 0; set < quarter.sets(); ++set) {
      if (shelves.size() > 1) poll(job);
      shelve(quarter.placements_on(set), set, chunks);
    }
    const TileWriter write_tile = best_tile_writer(job);
    for (size_t i = 0; i < shelves.size(); ++i) {
      shelves[i].busy = i;
      shelves[i].tiles = Buffer<uint8_t>((chunks[i].size() + kChunks - 1) / kChunks * tile_bytes);
      for (size_t first = 0; first < chunks[i].size(); first += kChunks) {
        poll(job);
        write_tile(quarter, std::span(chunks[i]).subspan(first, std::min(kChunks, chunks[i].size() - first)),
                   reinterpret_cast<uint64_t*>(&shelves[i].tiles[first / kChunks * tile_bytes]));
      }
    }
  }

  size_t bytes() const {
    size_t total = 0;
    for (const Shelf& shelf : shelves) total += sizeof shelf + 2 * shelf.set_of_chunk.size() + shelf.tiles.size();
    return total;
  }

 private:
  // In Gray code order, neighbours differ in one diagonal, so a chunk across two kinds loses little.
  void shelve(std::span<Placement> placements, size_t set, std::vector<std::vector<Chunk>>& chunks) {
    const unsigned heeded = shelves.size() - 1;
    if (heeded != 0) {
      const auto gray_rank = [heeded](const Placement& placement) {
        unsigned rank = placement.busy & heeded;
        NQ_UNROLLED
        for (const int shift : {1, 2, 4}) rank ^= rank >> shift;
        return rank;
      };
      std::array<uint32_t, 1 << Quarter::kBusyDiagonals> ends{};
      for (const Placement& placement : placements) ++ends[gray_rank(placement)];
      std::partial_sum(ends.begin(), ends.begin() + shelves.size(), ends.begin());
      for (const Placement& placement : std::vector(placements.begin(), placements.end())) {
        placements[--ends[gray_rank(placement)]] = placement;
      }
    }
    for (size_t first = 0; first < placements.size(); first += 8) {
      const Chunk chunk = placements.subspan(first, std::min<size_t>(8, placements.size() - first));
      unsigned shared = heeded;
      for (size_t i = 0; shared != 0 && i < chunk.size(); ++i) shared &= chunk[i].busy;
      chunks[shared].push_back(chunk);
      shelves[shared].set_of_chunk.push_back(set);
    }
  }
};

}  // namespace nq::colors
