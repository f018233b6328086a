#include "colors/tiles.hpp"

#include "colors/shelving.hpp"

namespace nq::colors {
namespace {

// The diagonal that most of the shelves have, apart from the `shared` ones.
uint64_t commonest_diagonal(std::span<const Tiles::Shelf> shelves, uint64_t shared) {
  std::array<uint32_t, 64> having{};
  for (const Tiles::Shelf& shelf : shelves) {
    for (uint64_t own = shelf.diagonals & ~shared; own != 0; own &= own - 1) ++having[std::countr_zero(own)];
  }
  return uint64_t{1} << (std::max_element(having.begin(), having.end()) - having.begin());
}

// Moves the shelves for which `wanted` holds to the front, and returns them.
template <class Wanted>
std::span<Tiles::Shelf> take_front(std::span<Tiles::Shelf>& shelves, Wanted wanted) {
  const auto front = shelves.first(std::partition(shelves.begin(), shelves.end(), wanted) - shelves.begin());
  shelves = shelves.subspan(front.size());
  return front;
}

}  // namespace

Tiles::Tiles(const nq_job* job, Quarter& quarter, Placer& placer, LineSet light_rows,
             std::span<const LineSet> light_columns)
    : bitmaps_a_tile_(quarter.diagonals.size() + 1) {
  std::vector<QueenRow> rows = quarter.rows_of(job, light_rows);
  queens_ = rows.size();
  for (QueenRow& row : rows) {
    for (uint32_t j = 0; j < quarter.width(); ++j) {
      row.values[j] = quarter.diagonals.through(row.row, quarter.board_column(j));
    }
  }
  Placements placements = quarter.list(job, placer, rows, light_columns, 1, 0);
  longest_ = placements.longest;
  std::vector<Shelf> unordered;
  shelve(job, std::move(placements), [&](uint64_t diagonals, const Placements& some) {
    if (some.size() > 0 || diagonals == 0) unordered.push_back(shelf_of(job, diagonals, some));
  });
  add_tree(unordered, 0);
}

size_t Tiles::bytes() const {
  size_t total = 0;
  for (const Shelf& shelf : shelves) {
    total += sizeof shelf + 2 * shelf.set_of_chunk.capacity() + sizeof(Bitmap) * shelf.bitmaps.size();
  }
  return total;
}

Tiles::Shelf Tiles::shelf_of(const nq_job* job, uint64_t diagonals, const Placements& placements) const {
  Shelf shelf{diagonals, 0, {}, {}};
  std::vector<Chunk> chunks;
  chunks.reserve(placements.size() / 8 + placements.sets());
  shelf.set_of_chunk.reserve(chunks.capacity());
  for (size_t set = 0; set < placements.sets(); ++set) {
    for (Chunk rest = placements.on(set); !rest.empty(); rest = rest.subspan(chunks.back().size())) {
      chunks.push_back(rest.first(std::min<size_t>(8, rest.size())));
      shelf.set_of_chunk.push_back(set);
    }
  }
  const TileWriter write_tile = best_tile_writer(job);
  shelf.bitmaps = Buffer<Bitmap>((chunks.size() + kChunks - 1) / kChunks * bitmaps_a_tile_);
  for (size_t first = 0; first < chunks.size(); first += kChunks) {
    poll(job);
    write_tile(std::span(chunks).subspan(first, std::min(kChunks, chunks.size() - first)),
               tile(shelf, first / kChunks));
  }
  return shelf;
}

// The root has the diagonals that all these shelves share. Each subtree has the rest's commonest diagonal too.
void Tiles::add_tree(std::span<Shelf> unordered, size_t depth) {
  uint64_t shared = ~uint64_t{0};
  for (const Shelf& shelf : unordered) shared &= shelf.diagonals;
  const auto roots = take_front(unordered, [=](const Shelf& shelf) { return shelf.diagonals == shared; });
  if (roots.empty()) shelves.push_back({shared, depth, {}, {}});
  for (Shelf& root : roots) shelves.emplace_back(std::move(root)).depth = depth;
  while (!unordered.empty()) {
    const uint64_t diagonal = commonest_diagonal(unordered, shared);
    add_tree(take_front(unordered, [=](const Shelf& shelf) { return (shelf.diagonals & diagonal) != 0; }), depth + 1);
  }
}

}  // namespace nq::colors
