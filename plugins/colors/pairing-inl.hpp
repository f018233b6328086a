// Counts one colour's placements for each pair of column sets, without ever forming one.
//
// A placement of the colour is a placement of each of its quarters, with no diagonal in common. ANDing
// the bitmaps of one placement's squares tests it against a whole tile of the other quarter at once.
// Each byte of the result belongs to one set of odd columns, so counting bits by byte sorts the matches
// as well.
#if defined(NQ_COLORS_PAIRING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NQ_COLORS_PAIRING_INL
#undef NQ_COLORS_PAIRING_INL
#else
#define NQ_COLORS_PAIRING_INL
#endif

#include <cstring>

#include "colors/tiles-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// Sets of even columns that are tallied together: one block of bytes, which vectors can transpose.
constexpr size_t kBatch = 16;

/// For one set of odd columns, the number of placements with each set of even columns in a batch.
template <class Tally>
using Tallies = std::array<Tally, kBatch>;

class Pairing {
 public:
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
          used > kChunks / 2 ? count_matches<kChunks, 8>(tile, even.queens)
                             : count_matches<kChunks / 2, 8>(tile, even.queens);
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
      runs_[set] = waiting_[set].first(std::min(waiting_[set].size(), kRound * queens));
      waiting_[set] = waiting_[set].subspan(runs_[set].size());
      left += waiting_[set].size();
    }
    return left > 0;
  }

  // Compiled for each number of queens up to 8, so that the inner loop unrolls; 0 stands for any other.
  template <size_t kBytes, size_t kQueens>
  HWY_INLINE void count_matches(const uint8_t* tile, size_t queens) {
    if constexpr (kQueens > 0) {
      if (queens != kQueens) return count_matches<kBytes, kQueens - 1>(tile, queens);
    }
    count_matches_of<kBytes, kQueens>(tile, queens);
  }

  template <size_t kBytes, size_t kQueens>
  HWY_NOINLINE void count_matches_of(const uint8_t* tile, size_t any_queens) {
    const hn::CappedTag<uint64_t, kBytes / 8> tag;
    constexpr size_t kStep = 8 * hn::MaxLanes(tag), kVectors = kBytes / kStep;
    const size_t queens = kQueens > 0 ? kQueens : any_queens;
    const auto bitmap = [&](size_t offset)
                            HWY_ATTR { return hn::Load(tag, reinterpret_cast<const uint64_t*>(tile + offset)); };
    for (size_t set = 0; set < kBatch; ++set) {
      hn::Vec<decltype(tag)> sums[kVectors];
      for (auto& sum : sums) sum = hn::Zero(tag);
      const uint16_t* squares = runs_[set].data();
      for (const uint16_t* const end = squares + runs_[set].size(); squares != end; squares += queens) {
        for (size_t v = 0; v < kVectors; ++v) {
          auto safe = bitmap(squares[0] + v * kStep);
          for (size_t k = 1; k < queens; ++k) safe &= bitmap(squares[k] + v * kStep);
          sums[v] += bits_per_byte(tag, safe);
        }
      }
      for (size_t v = 0; v < kVectors; ++v) hn::Store(sums[v], tag, &matches_[set][v * kStep / 8]);
    }
  }

  // Transposed, a chunk's matches with the whole batch lie together, and add to its set in one step.
  template <class Tally>
  HWY_INLINE void add_matches(std::span<const uint16_t> set_of_chunk, Tallies<Tally>* tallies) {
    const auto* const matches = reinterpret_cast<const uint8_t(*)[kChunks]>(matches_);
#if HWY_TARGET == HWY_SCALAR
    for (size_t chunk = 0; chunk < set_of_chunk.size(); ++chunk) {
      for (size_t set = 0; set < kBatch; ++set) tallies[set_of_chunk[chunk]][set] += matches[set][chunk];
    }
#else
    alignas(64) uint8_t by_chunk[kBatch][kChunks];
    const hn::ScalableTag<uint8_t> tag;
    for (size_t at = 0; at < set_of_chunk.size(); at += hn::Lanes(tag)) {
      Vector<uint8_t> rows[kBatch], riffled[kBatch];
      for (size_t i = 0; i < kBatch; ++i) rows[i] = hn::Load(tag, matches[i] + at);
      riffle(rows, riffled);
      riffle(riffled, rows);
      riffle(rows, riffled);
      riffle(riffled, rows);
      for (size_t i = 0; i < kBatch; ++i) hn::Store(rows[i], tag, by_chunk[i] + at);
    }
    // Neighbouring chunks often share a set. Taking them 16 apart, no sum waits for the one before.
    const size_t chunks = set_of_chunk.size();
#pragma GCC unroll 4
    for (size_t i = 0; i < kBatch; ++i) {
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
    for (size_t i = 0; i < kBatch / 2; ++i) {
      out[2 * i] = hn::InterleaveLower(tag, rows[i], rows[i + kBatch / 2]);
      out[2 * i + 1] = hn::InterleaveUpper(tag, rows[i], rows[i + kBatch / 2]);
    }
  }
#endif

  Buffer<uint16_t> selected_;
  // Each set's squares for this round, and for later.
  std::span<const uint16_t> runs_[kBatch], waiting_[kBatch];
  alignas(64) uint64_t matches_[kBatch][kChunks / 8] = {};  // a byte for each chunk
  uint32_t tiles_done_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
