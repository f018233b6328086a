// Counts one colour's placements for each pair of column sets, without ever forming one.
//
// A placement of the colour is a placement of each of its quarters, with no diagonal in common.
// ANDing the bitmaps of one placement's squares tests it against a whole tile of the other quarter
// at once. Each byte of the result belongs to one set of odd columns, so counting bits by byte
// sorts the matches as well.
#if defined(NQ_COLORS_PAIRING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NQ_COLORS_PAIRING_INL
#undef NQ_COLORS_PAIRING_INL
#else
#define NQ_COLORS_PAIRING_INL
#endif

#include "colors/quarter-inl.hpp"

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
  void tally(const nq_job* job, const Placements& even, size_t first_set, size_t sets, const Placements& odd,
             std::span<Tallies<Tally>> tallies) {
    std::fill(tallies.begin(), tallies.end(), Tallies<Tally>{});
    const uint32_t* const starts = &even.starts[first_set];
    size_t longest = 0;
    for (size_t set = 0; set < sets; ++set) longest = std::max<size_t>(longest, starts[set + 1] - starts[set]);

    const size_t chunks = odd.starts[tallies.size()];
    for (size_t done = 0; done < longest; done += kRound) {
      for (size_t set = 0; set < kBatch; ++set) {
        const size_t end = starts[std::min(set + 1, sets)], begin = std::min(starts[std::min(set, sets)] + done, end);
        runs_[set] = std::span(even.squares).subspan(begin * even.queens, std::min(kRound, end - begin) * even.queens);
      }
      for (size_t first = 0; first < chunks; first += kChunks) {
        if (++rounds_ % 256 == 0) poll(job);
        const uint8_t* const tile = &odd.tiles[first / kChunks * odd.tile_bytes];
        const size_t used = std::min(kChunks, chunks - first);
        used > kChunks / 2 ? count_matches<kChunks, 8>(tile, even.queens)
                           : count_matches<kChunks / 2, 8>(tile, even.queens);
        add_matches(std::span(odd.set_of_chunk).subspan(first, used), tallies.data());
      }
    }
  }

 private:
  static constexpr size_t kRound = 31;  // placements whose matches with a chunk of 8 fit in a byte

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
      std::array<Vector<uint8_t>, kBatch> rows;
      for (size_t i = 0; i < kBatch; ++i) rows[i] = hn::Load(tag, matches[i] + at);
      rows = riffle(riffle(riffle(riffle(rows))));
      for (size_t i = 0; i < kBatch; ++i) hn::Store(rows[i], tag, by_chunk[i] + at);
    }
    const hn::CappedTag<Tally, kBatch> wide;
    const hn::Rebind<uint8_t, decltype(wide)> narrow;
    for (size_t chunk = 0; chunk < set_of_chunk.size(); ++chunk) {
      const uint8_t* const counts = by_chunk[chunk % kBatch] + chunk / kBatch * kBatch;
      Tally* const sums = tallies[set_of_chunk[chunk]].data();
      for (size_t set = 0; set < kBatch; set += hn::Lanes(wide)) {
        if constexpr (sizeof(Tally) < 8) {
          hn::Store(hn::Load(wide, sums + set) + hn::PromoteTo(wide, hn::Load(narrow, counts + set)), wide, sums + set);
        } else {
          const auto halfway = hn::PromoteTo(hn::Rebind<uint32_t, decltype(wide)>(), hn::Load(narrow, counts + set));
          hn::Store(hn::Load(wide, sums + set) + hn::PromoteTo(wide, halfway), wide, sums + set);
        }
      }
    }
#endif
  }

#if HWY_TARGET != HWY_SCALAR
  // Four of these transpose each 16 by 16 block of bytes.
  static HWY_INLINE std::array<Vector<uint8_t>, kBatch> riffle(const std::array<Vector<uint8_t>, kBatch>& rows) {
    const hn::ScalableTag<uint8_t> tag;
    std::array<Vector<uint8_t>, kBatch> out;
    for (size_t i = 0; i < kBatch / 2; ++i) {
      out[2 * i] = hn::InterleaveLower(tag, rows[i], rows[i + kBatch / 2]);
      out[2 * i + 1] = hn::InterleaveUpper(tag, rows[i], rows[i + kBatch / 2]);
    }
    return out;
  }
#endif

  std::span<const uint16_t> runs_[kBatch];                  // the placements of this round, for each set
  alignas(64) uint64_t matches_[kBatch][kChunks / 8] = {};  // a byte for each chunk
  uint32_t rounds_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
