// Counts one colour's placements for each pair of column sets, without ever forming one. Such a placement is a key and
// a bit of a tile, with no diagonal in common.
//
//   for each shelf             select the keys that keep off its diagonals       selection-inl.hpp
//     for each tile            note which bits each pair of queens spares        pair_tables-inl.hpp
//       for each 16 key sets   AND each key's entries, and count bits by byte    matching-inl.hpp
//                              add each byte to its own set of odd columns       tallies-inl.hpp
#include <cstring>

#include "colors/pair_tables-inl.hpp"
#include "colors/selection-inl.hpp"
#include "colors/tallies-inl.hpp"
#include "colors/tiles.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using colors::KeyRange, colors::Keys, colors::Tiles;

/// The most that one call should tally. The more it is, the fewer times each tile's tables are filled.
constexpr size_t kTallyBytes = 512 << 10;

class Pairing {
 public:
  explicit Pairing(const nq_job* job) : match_(colors::best_matcher(job)) {}

  /// Pairs `evens` sets of keys with the tiles' first `odds` sets. The tallies go by batch, then by odd set.
  template <class Tally>
  HWY_NOINLINE void tally(const nq_job* job, const Keys& keys, size_t first_even, size_t evens, const Tiles& tiles,
                          size_t odds, Tallies<Tally>* tallies) {
    std::memset(tallies, 0, (evens + kBatch - 1) / kBatch * odds * sizeof *tallies);
    round_.tables = tables_.data();
    round_.pairs = keys.pairs();
    round_.sparse = 2 * (keys.queens + tiles.queens()) > job->n + 1;
    round_.length = kLongestRound;
    selected_[0] = KeyRange{keys.placements.sums.data(), keys.placements.starts}.part(first_even, evens);
    for (const Tiles::Shelf& shelf : tiles.shelves) {
      const KeyRange selected = select(keys, shelf);
      const std::span<const uint16_t> set_of_chunk = shelf.chunks_before(odds);
      for (size_t chunk = 0; chunk < set_of_chunk.size(); chunk += round_.chunks) {
        poll(job);
        round_.chunks = std::min(tiles_at_once(keys) * kChunks, set_of_chunk.size() - chunk);
        for (size_t at = 0; at < round_.chunks; at += kChunks) {
          fill_tables(keys, tiles.tile(shelf, (chunk + at) / kChunks), std::min(kChunks, round_.chunks - at),
                      &tables_[at / kChunks * colors::kSecondTile]);
        }
        for (size_t set = 0; set < selected.sets(); set += kBatch) {
          tally_batch(selected.part(set, kBatch), &set_of_chunk[chunk], tallies + set / kBatch * odds);
        }
      }
    }
  }

 private:
  static constexpr size_t kDepths = 64;  // each level of shelves adds a diagonal

  // Matches are so rare that a byte mostly holds those of hundreds of keys. Where it does not, rounds get shorter.
  static constexpr size_t kLongestRound = colors::kSafeRound << 5;

  // Two pay while their tables fit the first cache.
  static size_t tiles_at_once(const Keys& keys) {
    constexpr size_t kCacheBytes = 32 << 10;
    const size_t bytes = size_t{keys.queens} / 2 * keys.width * keys.width * sizeof(Bitmap);
    return colors::matches_two_tiles(kLanes<uint8_t>, keys.pairs()) && 2 * bytes <= kCacheBytes ? 2 : 1;
  }

  KeyRange select(const Keys& keys, const Tiles::Shelf& shelf) {
    const size_t depth = shelf.depth;
    if (depth > 0) selected_[depth] = selections_[depth].avoiding(shelf.diagonals, keys, selected_[depth - 1]);
    return selected_[depth];
  }

  template <class Tally>
  HWY_INLINE void tally_batch(KeyRange batch, const uint16_t* set_of_chunk, Tallies<Tally>* tallies) {
    round_.batch = batch;
    size_t longest = batch.size();  // a bound, which is mostly enough
    if (longest > round_.length) {
      longest = 0;
      for (size_t set = 0; set < batch.sets(); ++set) longest = std::max(longest, batch.part(set, 1).size());
    }
    for (round_.first = 0; round_.first < longest; round_.first += round_.length) {
      while (!match_(round_) && round_.length > colors::kSafeRound) round_.length /= 2;
      for (size_t at = 0; at < round_.chunks; at += kChunks) {
        add_matches(round_.matches[at / kChunks], {set_of_chunk + at, std::min(kChunks, round_.chunks - at)}, tallies);
      }
    }
  }

  colors::Matcher match_;
  colors::Round round_{};
  Buffer<Bitmap> tables_{colors::kMostQueens / 2 * colors::kTableStep};
  std::array<Selection, kDepths> selections_;  // these two by the depth of a shelf
  std::array<KeyRange, kDepths> selected_{};
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
