// Adds matches, which come by set of even columns and by chunk, to tallies, which go by set of odd columns.
#include "colors/matching.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using colors::Bitmap, colors::kBatch, colors::kChunks;

/// For one set of odd columns, the number of placements with each set of even columns in a batch. A tally of 16 bits
/// stays at its greatest value once it gets there.
template <class Tally>
using Tallies = std::array<Tally, kBatch>;

#if HWY_TARGET != HWY_SCALAR
template <class Tally>
HWY_INLINE void add_bytes(const uint8_t* bytes, Tally* sums) {
  const hn::CappedTag<Tally, kBatch> wide;
  using Halfway = std::conditional_t<sizeof(Tally) == 8, uint32_t, Tally>;  // Highway widens by 4 at most
  NQ_UNROLLED
  for (size_t i = 0; i < kBatch; i += hn::Lanes(wide)) {
    const auto counts = hn::PromoteTo(hn::Rebind<Halfway, decltype(wide)>(),
                                      hn::Load(hn::Rebind<uint8_t, decltype(wide)>(), bytes + i));
    if constexpr (sizeof(Tally) == 8) {
      hn::Store(hn::Load(wide, sums + i) + hn::PromoteTo(wide, counts), wide, sums + i);
    } else {
      hn::Store(hn::SaturatedAdd(hn::Load(wide, sums + i), counts), wide, sums + i);
    }
  }
}
#endif

/// Transposed, a chunk's matches with the whole batch lie together, and add to its set in one step.
template <class Tally>
HWY_INLINE void add_matches(const Bitmap* by_set, std::span<const uint16_t> set_of_chunk, Tallies<Tally>* tallies) {
  const auto* const matches = reinterpret_cast<const uint8_t(*)[kChunks]>(by_set);
#if HWY_TARGET == HWY_SCALAR
  for (size_t chunk = 0; chunk < set_of_chunk.size(); ++chunk) {
    NQ_UNROLLED
    for (size_t set = 0; set < kBatch; ++set) {
      Tally& tally = tallies[set_of_chunk[chunk]][set];
      tally = std::min<uint64_t>(tally + matches[set][chunk], std::numeric_limits<Tally>::max());
    }
  }
#else
  alignas(64) uint8_t by_chunk[kBatch][kChunks];
  const hn::ScalableTag<uint8_t> tag;
  for (size_t at = 0; at < set_of_chunk.size(); at += hn::Lanes(tag)) {
    Vector<uint8_t> rows[kBatch];
    NQ_UNROLLED
    for (size_t i = 0; i < kBatch; ++i) rows[i] = hn::Load(tag, matches[i] + at);
    transpose_bytes(rows);
    NQ_UNROLLED
    for (size_t i = 0; i < kBatch; ++i) hn::Store(rows[i], tag, by_chunk[i] + at);
  }
  // Neighbouring chunks often share a set. Taking them 16 apart, no sum waits for the one before.
  const size_t chunks = set_of_chunk.size();  // the compiler makes a version for whole tiles
#pragma GCC unroll 2
  for (size_t i = 0; i < kBatch; ++i) {
    NQ_UNROLLED
    for (size_t block = 0; block < kChunks; block += kBatch) {
      if (chunks == kChunks || block + i < chunks)
        add_bytes(by_chunk[i] + block, tallies[set_of_chunk[block + i]].data());
    }
  }
#endif
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
