// Counts one colour's placements for each pair of column sets, without ever forming one.
//
// A placement of the colour is a placement of each of its quarters, with no diagonal in common. ANDing
// the bitmaps of one placement's squares tests it against a whole tile of the other quarter at once.
// Each byte of the result belongs to one set of odd columns, so counting bits by byte sorts the matches
// as well.

#include <cstring>

#include "colors/tiles.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using colors::kBatch, colors::kChunks, colors::SquareLists, colors::Tiles;

/// For one set of odd columns, the number of placements with each set of even columns in a batch.
template <class Tally>
using Tallies = std::array<Tally, kBatch>;

class Pairing {
 public:
  explicit Pairing(const nq_job* job) : match_(colors::best_matcher(job)) {}

  /// Pairs the even quarter's sets from `first_set`, `sets` of them, with the odd quarter's first ones.
  template <class Tally>
  void tally(const nq_job* job, const SquareLists& even, size_t first_set, size_t sets, const Tiles& odd,
             std::span<Tallies<Tally>> tallies) {
    std::fill(tallies.begin(), tallies.end(), Tallies<Tally>{});
    for (const Tiles::Shelf& shelf : odd.shelves) {
      const size_t chunks = std::ranges::lower_bound(shelf.set_of_chunk, tallies.size()) - shelf.set_of_chunk.begin();
      if (chunks == 0) continue;
      select(even, first_set, sets, shelf.busy);
      for (bool more = true; more;) {
        more = next_round(even.queens);
        for (size_t first = 0; first < chunks; first += kChunks) {
          if (++tiles_done_ % 256 == 0) poll(job);
          const uint8_t* const tile = &shelf.tiles[first / kChunks * odd.tile_bytes];
          const size_t used = std::min(kChunks, chunks - first);
          match_(round_, tile, used, even.queens);
          add_matches(std::span(shelf.set_of_chunk).subspan(first, used), tallies.data());
        }
      }
    }
  }

 private:
  static constexpr size_t kRound = 31;  // placements whose matches with a chunk of 8 fit in a byte

  // Takes the placements that keep off the `busy` diagonals, on which a whole shelf stands.
  void select(const SquareLists& even, size_t first_set, size_t sets, uint8_t busy) {
    const uint32_t* const starts = &even.starts[first_set];
    const size_t queens = even.queens;
    std::fill(std::begin(waiting_), std::end(waiting_), std::span<const uint16_t>());
    if (busy != 0) selected_.reserve((starts[sets] - starts[0]) * queens + SquareLists::kMostQueens);
    uint16_t* out = selected_.data();
    for (size_t set = 0; set < sets; ++set) {
      const uint16_t* squares = &even.squares[starts[set] * queens];
      waiting_[set] = {squares, (starts[set + 1] - starts[set]) * queens};
      if (busy == 0) continue;
      const uint16_t* const begin = out;
      for (const uint8_t own : std::span(even.busy).subspan(starts[set], starts[set + 1] - starts[set])) {
        std::memcpy(out, squares, SquareLists::kMostQueens * sizeof *out);  // more than needed, but one store
        squares += queens;
        out += (own & busy) == 0 ? queens : 0;
      }
      waiting_[set] = {begin, out};
    }
  }

  // Returns whether any placements still wait after this round.
  bool next_round(size_t queens) {
    size_t left = 0;
    for (size_t set = 0; set < kBatch; ++set) {
      round_.squares[set] = waiting_[set].first(std::min(waiting_[set].size(), kRound * queens));
      waiting_[set] = waiting_[set].subspan(round_.squares[set].size());
      left += waiting_[set].size();
    }
    return left > 0;
  }

  // Transposed, a chunk's matches with the whole batch lie together, and add to its set in one step.
  template <class Tally>
  HWY_INLINE void add_matches(std::span<const uint16_t> set_of_chunk, Tallies<Tally>* tallies) {
    const auto* const matches = reinterpret_cast<const uint8_t(*)[kChunks]>(round_.matches);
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
  Buffer<uint16_t> selected_;
  colors::Round round_;
  std::span<const uint16_t> waiting_[kBatch];  // each set's squares for later rounds
  uint32_t tiles_done_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
