// The Matcher of matching.hpp, where most of a long count's time goes.
#include <cstring>

#include "colors/matching.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using colors::Keys;

template <size_t kBytes, size_t kPairs>
class Matching {
 public:
  static HWY_NOINLINE bool run(colors::Round& round) {
    const Matching self(round);
    const uint32_t* const starts = round.starts;
    const size_t sets = round.sets, first = round.first, length = round.length;
    Bits every_sum = hn::Zero(kTag);
    for (size_t set = 0; set < sets; ++set) {
      Bits sums[kVectors];
      NQ_UNROLLED
      for (Bits& sum : sums) sum = hn::Zero(kTag);
      const size_t begin = starts[set] + first, end = std::min<size_t>(starts[set + 1], begin + length);
      for (size_t key = begin; key < end; key += Keys::kGroup) {
        NQ_UNROLLED
        for (size_t v = 0; v < kVectors; ++v) every_sum |= sums[v] += self.matches_of_group(key, v);
      }
      NQ_UNROLLED
      for (size_t v = 0; v < kVectors; ++v)
        hn::Store(sums[v], kTag, round.matches[v / kInTile][set].words + v % kInTile * kStep);
    }
    return is_empty(every_sum & hn::Set(kTag, 0x8080'8080'8080'8080));
  }

 private:
  static constexpr hn::ScalableTag<uint64_t> kTag{};
  static constexpr size_t kStep = kLanes<uint64_t>, kVectors = kBytes / 8 / kStep,
                          kInTile = colors::kChunks / 8 / kStep;
  using Bits = Vector<uint64_t>;

  explicit Matching(const colors::Round& round)
      : tables_(reinterpret_cast<const char*>(round.tables)),
        keys_(round.keys),
        pairs_(round.pairs),
        sparse_(round.sparse) {}

  static HWY_INLINE bool is_empty(Bits bits) {
#if HWY_TARGET == HWY_AVX2
    return _mm256_testz_si256(bits.raw, bits.raw) != 0;
#else
    return hn::AllTrue(kTag, bits == hn::Zero(kTag));
#endif
  }

  HWY_INLINE Bits entry(size_t key, size_t pair, size_t v) const {
    const size_t word = pair / Keys::kPairsInWord;
    uint16_t offset = 0;
    std::memcpy(&offset, reinterpret_cast<const char*>(keys_[word] + key) + pair % Keys::kPairsInWord * 2, 2);
    const char* const tables =
        tables_ + (word * Keys::kEntriesOfWord + v / kInTile * colors::kSecondTile) * Keys::kEntryBytes;
    const size_t bytes = pair == Keys::kPairWithDiagonals ? offset & ~colors::Diagonals::kLongOnes : offset;
    return hn::Load(kTag, reinterpret_cast<const uint64_t*>(tables + bytes) + v % kInTile * kStep);
  }

  HWY_INLINE Bits spared_by(size_t key, size_t v) const {
    Bits spared = entry(key, 0, v);
    NQ_UNROLLED
    for (size_t pair = 1; pair < kPairs; ++pair) spared &= entry(key, pair, v);
    for (size_t pair = 5; kPairs == 5 && pair < pairs_; ++pair) spared &= entry(key, pair, v);
    return spared;
  }

  // Where matches are sparse, no two keys of a group tend to match the same placement, and one count serves all four.
  HWY_INLINE Bits matches_of_group(size_t key, size_t v) const {
    const Bits a = spared_by(key, v), b = spared_by(key + 1, v), c = spared_by(key + 2, v), d = spared_by(key + 3, v);
    if (!kCountsBitsAtOnce && kPairs > 2 && sparse_) {
      const Bits ab = a | b, cd = c | d;
      if (HWY_LIKELY(is_empty((a & b) | (c & d) | (ab & cd)))) return bits_per_byte(kTag, ab | cd);
    }
    return (bits_per_byte(kTag, a) + bits_per_byte(kTag, b)) + (bits_per_byte(kTag, c) + bits_per_byte(kTag, d));
  }

  const char* tables_;
  std::array<const uint64_t*, 2> keys_;
  size_t pairs_;
  bool sparse_;
};

// Compiled for each number of vectors that the chunks may fill, in steps of half a tile or more.
template <size_t kPairs, size_t kBytes = (colors::matches_two_tiles(kLanes<uint8_t>, kPairs) ? 2 : 1) * colors::kChunks>
HWY_INLINE bool match_chunks(colors::Round& round) {
  constexpr size_t kFewer = kBytes - kLanes<uint8_t>;
  if constexpr (kLanes<uint8_t> >= colors::kChunks / 2 && kFewer > 0) {
    if (round.chunks <= kFewer) return match_chunks<kPairs, kFewer>(round);
  }
  return Matching<kBytes, kPairs>::run(round);
}

// Compiled for each number of pairs, so that the inner loop unrolls. 5 stands for more too, and 2 for 1.
template <size_t kPairs = 5>
HWY_INLINE bool match_pairs(colors::Round& round) {
  if constexpr (kPairs > 2) {
    if (round.pairs < kPairs) return match_pairs<kPairs - 1>(round);
  }
  return match_chunks<kPairs>(round);
}

inline bool match(colors::Round& round) { return match_pairs(round); }

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
