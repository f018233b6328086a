// The Matcher of matching.hpp, where most of a long count's time goes.
#include <cstring>

#include "colors/matching.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using colors::Keys;

// Elsewhere counting the bits of each byte takes seven instructions or more.
#if HWY_TARGET == HWY_AVX3_DL || (HWY_TARGET != HWY_SCALAR && !HWY_ARCH_X86)
constexpr bool kCountsBitsAtOnce = true;
#else
constexpr bool kCountsBitsAtOnce = false;
#endif

template <size_t kBytes, size_t kPairs>
class Matching {
 public:
  static HWY_NOINLINE bool run(colors::Round& round) {
    const Matching self(round);
    Bits every_sum = hn::Zero(kTag);
    for (size_t set = 0; set < round.sets; ++set) {
      Bits sums[kVectors];
      NQ_UNROLLED
      for (Bits& sum : sums) sum = hn::Zero(kTag);
      const size_t begin = round.starts[set] + round.first;
      const size_t end = std::min<size_t>(round.starts[set + 1], begin + round.length);
      for (size_t key = begin; key < end; key += Keys::kGroup) {
        NQ_UNROLLED
        for (size_t v = 0; v < kVectors; ++v) every_sum |= sums[v] += self.matches_of_group(key, v);
      }
      NQ_UNROLLED
      for (size_t v = 0; v < kVectors; ++v) hn::Store(sums[v], kTag, round.matches[set].words + v * kStep);
    }
    return is_empty(every_sum & hn::Set(kTag, 0x8080'8080'8080'8080));
  }

 private:
  static constexpr hn::CappedTag<uint64_t, kBytes / 8> kTag{};
  static constexpr size_t kStep = hn::MaxLanes(kTag), kVectors = kBytes / 8 / kStep;
  using Bits = hn::Vec<hn::CappedTag<uint64_t, kBytes / 8>>;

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
    const char* const tables = tables_ + word * Keys::kEntriesOfWord * Keys::kEntryBytes;
    const size_t bytes = pair == 0 ? offset & ~colors::Diagonals::kLongOnes : offset;
    return hn::Load(kTag, reinterpret_cast<const uint64_t*>(tables + bytes) + v * kStep);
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

// Compiled for each number of pairs, so that the inner loop unrolls. 5 stands for more too.
template <size_t kBytes, size_t kPairs = 5>
HWY_INLINE bool match_pairs(colors::Round& round) {
  if constexpr (kPairs > 1) {
    if (round.pairs < kPairs) return match_pairs<kBytes, kPairs - 1>(round);
  }
  return Matching<kBytes, kPairs>::run(round);
}

inline bool match(colors::Round& round) {
  if constexpr (kLanes<uint8_t> == colors::kChunks / 2) {
    if (round.chunks <= colors::kChunks / 2) return match_pairs<colors::kChunks / 2>(round);
  }
  return match_pairs<colors::kChunks>(round);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
