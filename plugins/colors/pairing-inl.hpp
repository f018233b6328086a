// Counts one colour's placements for each pair of column sets, without ever forming one.
//
// A placement of the colour is a key and a bit of a tile, with no diagonal in common. For each tile,
// tables say which bits each pair of queens spares. ANDing a key's entries then tests it against the
// whole tile at once. Each byte of the result belongs to one set of odd columns, so counting bits by
// byte sorts the matches as well.

#include <cstring>

#include "colors/matching.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using colors::Bitmap, colors::kBatch, colors::kChunks, colors::Keys, colors::Tiles;

/// For one set of odd columns, the number of placements with each set of even columns in a batch.
template <class Tally>
using Tallies = std::array<Tally, kBatch>;

class Pairing {
 public:
  explicit Pairing(const nq_job* job) : match_(colors::best_matcher(job)) {}

  /// Pairs `evens` sets of keys, from `first_set`, with the tiles' first `odds` sets. The tallies go by batch, then by
  /// odd set.
  template <class Tally>
  void tally(const nq_job* job, const Keys& keys, size_t first_set, size_t evens, const Tiles& tiles, size_t odds,
             Tallies<Tally>* tallies) {
    std::memset(tallies, 0, (evens + kBatch - 1) / kBatch * odds * sizeof *tallies);
    round_.tables = tables_.data();
    round_.sparse = 2 * (keys.queens + tiles.queens()) > job->n + 1;
    round_.pairs = keys.pairs();
    round_.length = kLongestRound;
    const size_t most_chunks = takes_two_tiles(keys) ? 2 * kChunks : kChunks;
    const std::span starts = std::span(keys.words[0].starts).subspan(first_set, evens + 1);
    for (size_t first = 0, end = 0; first < evens; first = end) {
      while (end < evens && starts[end] - starts[first] < kKeysAtOnce) end = std::min(end + kBatch, evens);
      for (const Tiles::Shelf& shelf : tiles.shelves) {
        const auto chunks = shelf.chunks_before(odds);
        if (chunks.empty()) continue;
        const auto chosen = select(keys, starts.subspan(first, end - first + 1), shelf.long_diagonals);
        for (size_t chunk = 0; chunk < chunks.size(); chunk += round_.chunks) {
          poll(job);
          round_.chunks = std::min(most_chunks, chunks.size() - chunk);
          fill_tables(keys, tiles.tile(shelf, chunk / kChunks), round_.chunks, tables_.data());
          if (round_.chunks > kChunks) {
            fill_tables(keys, tiles.tile(shelf, chunk / kChunks + 1), round_.chunks - kChunks,
                        &tables_[colors::kSecondTile]);
          }
          for (size_t set = 0; set < end - first; set += kBatch) {
            tally_batch(chosen.subspan(set, std::min(kBatch, end - first - set) + 1), &chunks[chunk],
                        tallies + (first + set) / kBatch * odds);
          }
        }
      }
    }
  }

 private:
  // Enough to pay for filling a tile's tables, and few enough to stay near in the cache.
  static constexpr size_t kKeysAtOnce = 16384;

  // Matches are so rare that a byte mostly holds those of hundreds of keys. Where it does not, rounds get shorter.
  static constexpr size_t kLongestRound = colors::kSafeRound << 5;

  // Two tiles in a round share the work of reading keys, which pays while their tables fit the first cache.
  static bool takes_two_tiles(const Keys& keys) {
    constexpr size_t kCacheBytes = 32 << 10;
    const size_t entries = keys.queens / 2 * keys.width * keys.width;
    return colors::matches_two_tiles(kLanes<uint8_t>, keys.pairs()) && 2 * entries * sizeof(Bitmap) <= kCacheBytes;
  }

  // Points the round at the keys that keep off the `long_ones`, on which a whole shelf stands. Returns where each set
  // starts.
  std::span<const uint32_t> select(const Keys& keys, std::span<const uint32_t> starts, uint64_t long_ones) {
    round_.keys = {keys.words[0].sums.data(), keys.words[1].sums.data()};
    if (long_ones == 0) return starts;
    selected_starts_.reserve(starts.size());
    for (size_t word = 0; word * Keys::kPairsInWord < keys.pairs(); ++word) {
      selected_[word].reserve(starts.back() - starts.front() + 2 * kLanes<uint64_t> + Keys::kGroup);
      pack_fitting(keys.words[0].sums.data(), long_ones, starts, round_.keys[word], selected_[word].data());
      round_.keys[word] = selected_[word].data();
    }
    return {selected_starts_.data(), starts.size()};
  }

  void pack_fitting(const uint64_t* first_words, uint64_t long_ones, std::span<const uint32_t> starts,
                    const uint64_t* words, uint64_t* out) {
    const hn::ScalableTag<uint64_t> tag;
    const auto avoided = hn::Set(tag, long_ones << Keys::kDiagonalsShift);
    uint32_t* const out_starts = selected_starts_.data();
    size_t kept = out_starts[0] = 0;
    for (size_t set = 1; set < starts.size(); ++set) {
      for (size_t at = starts[set - 1], end = starts[set]; at < end; at += kLanes<uint64_t>) {
        auto fitting = (hn::LoadU(tag, first_words + at) & avoided) == hn::Zero(tag);
        if constexpr (Keys::kGroup < kLanes<uint64_t>)
          fitting = hn::And(fitting, hn::FirstN(tag, std::min(end - at, kLanes<uint64_t>)));
        const Packer<uint64_t> packer(fitting);
        packer.store(hn::LoadU(tag, words + at), out + kept);
        kept += packer.count();
      }
      std::fill_n(out + kept, Keys::kGroup, words == first_words ? Keys::kFiller : 0);
      kept = out_starts[set] = (kept + Keys::kGroup - 1) / Keys::kGroup * Keys::kGroup;
    }
  }

  static HWY_NOINLINE void fill_tables(const Keys& keys, std::span<const Bitmap> tile, size_t chunks, Bitmap* tables) {
    const hn::ScalableTag<uint64_t> tag;
    const size_t width = keys.width, queens = keys.queens;
    const Keys::Square* const squares = keys.squares.data();
    const bool half = kLanes<uint8_t> == kChunks / 2 && chunks <= kChunks / 2;
    for (size_t word = 0; word < (half ? kChunks / 16 : kChunks / 8); word += kLanes<uint64_t>) {
      const auto spared_by = [=](size_t queen, size_t column) HWY_ATTR {
        const Keys::Square square = squares[queen * width + column];
        return hn::Load(tag, tile[square.rising].words + word) & hn::Load(tag, tile[square.falling].words + word);
      };
      const auto put = [=](Vector<uint64_t> spared, Bitmap* entry)
                           HWY_ATTR { hn::Store(spared, tag, entry->words + word); };
      for (size_t queen = 0; queen + 1 < queens; queen += 2) {
        Vector<uint64_t> second[colors::kMostQueens];
        for (size_t b = 0; b < width; ++b) second[b] = spared_by(queen + 1, b);
        Bitmap* row = tables + keys.first_entry(queen / 2);
        for (size_t a = 0; a < width; ++a, row += width) {
          const auto first = spared_by(queen, a);
          NQ_UNROLLED
          for (size_t b = 0; b < colors::kMostQueens; ++b) {
            if (b == width) break;
            put(first & second[b], row + b);
          }
        }
      }
      Bitmap* const last = tables + keys.first_entry(keys.pairs() - 1);
      for (size_t a = 0; a < width && queens % 2 == 1; ++a) put(spared_by(queens - 1, a), last + a + 1);
      if (queens == 0) put(hn::Load(tag, tile.back().words + word), last + 1);
      put(hn::Zero(tag), tables);
    }
  }

  template <class Tally>
  HWY_INLINE void tally_batch(std::span<const uint32_t> starts, const uint16_t* set_of_chunk, Tallies<Tally>* tallies) {
    round_.starts = starts.data();
    round_.sets = starts.size() - 1;
    size_t longest = starts.back() - starts.front();  // a bound, which is mostly enough
    if (longest > round_.length) {
      longest = 0;
      for (size_t set = 1; set < starts.size(); ++set)
        longest = std::max<size_t>(longest, starts[set] - starts[set - 1]);
    }
    for (round_.first = 0; round_.first < longest; round_.first += round_.length) {
      while (!match_(round_) && round_.length > colors::kSafeRound) round_.length /= 2;
      for (size_t at = 0; at < round_.chunks; at += kChunks) {
        add_matches(round_.matches[at / kChunks], {set_of_chunk + at, std::min(kChunks, round_.chunks - at)}, tallies);
      }
    }
  }

  // Transposed, a chunk's matches with the whole batch lie together, and add to its set in one step.
  template <class Tally>
  static HWY_INLINE void add_matches(const Bitmap* by_set, std::span<const uint16_t> set_of_chunk,
                                     Tallies<Tally>* tallies) {
    const auto* const matches = reinterpret_cast<const uint8_t(*)[kChunks]>(by_set);
#if HWY_TARGET == HWY_SCALAR
    for (size_t chunk = 0; chunk < set_of_chunk.size(); ++chunk) {
      NQ_UNROLLED
      for (size_t set = 0; set < kBatch; ++set) tallies[set_of_chunk[chunk]][set] += matches[set][chunk];
    }
#else
    alignas(64) uint8_t by_chunk[kBatch][kChunks];
    const hn::ScalableTag<uint8_t> tag;
    for (size_t at = 0; at < set_of_chunk.size(); at += hn::Lanes(tag)) {
      Vector<uint8_t> rows[kBatch], riffled[kBatch];
      NQ_UNROLLED
      for (size_t i = 0; i < kBatch; ++i) rows[i] = hn::Load(tag, matches[i] + at);
      riffle(rows, riffled);
      riffle(riffled, rows);
      riffle(rows, riffled);
      riffle(riffled, rows);
      NQ_UNROLLED
      for (size_t i = 0; i < kBatch; ++i) hn::Store(rows[i], tag, by_chunk[i] + at);
    }
    // Neighbouring chunks often share a set. Taking them 16 apart, no sum waits for the one before.
    const size_t chunks = set_of_chunk.size();
#pragma GCC unroll 4
    for (size_t i = 0; i < kBatch; ++i) {
      NQ_UNROLLED
      for (size_t block = 0; block < kChunks; block += kBatch) {
        if (block + i < chunks) add_bytes(by_chunk[i] + block, tallies[set_of_chunk[block + i]].data());
      }
    }
#endif
  }

#if HWY_TARGET != HWY_SCALAR
  template <class Tally>
  static HWY_INLINE void add_bytes(const uint8_t* bytes, Tally* sums) {
    const hn::CappedTag<Tally, kBatch> wide;
    using Halfway = std::conditional_t<sizeof(Tally) == 8, uint32_t, Tally>;  // Highway widens by 4 at most
    NQ_UNROLLED
    for (size_t i = 0; i < kBatch; i += hn::Lanes(wide)) {
      const auto counts = hn::PromoteTo(hn::Rebind<Halfway, decltype(wide)>(),
                                        hn::Load(hn::Rebind<uint8_t, decltype(wide)>(), bytes + i));
      if constexpr (sizeof(Tally) == 8) {
        hn::Store(hn::Load(wide, sums + i) + hn::PromoteTo(wide, counts), wide, sums + i);
      } else {
        hn::Store(hn::Load(wide, sums + i) + counts, wide, sums + i);
      }
    }
  }

  // Four of these transpose each 16 by 16 block of bytes.
  static HWY_INLINE void riffle(const Vector<uint8_t>* rows, Vector<uint8_t>* out) {
    const hn::ScalableTag<uint8_t> tag;
    NQ_UNROLLED
    for (size_t i = 0; i < kBatch / 2; ++i) {
      out[2 * i] = hn::InterleaveLower(tag, rows[i], rows[i + kBatch / 2]);
      out[2 * i + 1] = hn::InterleaveUpper(tag, rows[i], rows[i + kBatch / 2]);
    }
  }
#endif

  colors::Matcher match_;
  colors::Round round_{};
  Buffer<Bitmap> tables_{2 * Keys::kEntriesOfWord};
  Buffer<uint64_t> selected_[2];
  Buffer<uint32_t> selected_starts_;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
