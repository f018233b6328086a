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
    const uint64_t* const keys = round.batch.keys;
    const uint32_t* const starts = round.batch.starts.data();
    const size_t sets = round.batch.sets(), first = round.first, length = round.length;
    Bits every_sum = hn::Zero(kTag);
    for (size_t set = 0; set < sets; ++set) {
      Bits sums[kVectors];
      NQ_UNROLLED
      for (Bits& sum : sums) sum = hn::Zero(kTag);
      const size_t begin = starts[set] + first;
      const uint64_t* const end = keys + std::min<size_t>(starts[set + 1], begin + length);
      for (const uint64_t* key = keys + begin; key < end; key += Keys::kGroup) {
        if constexpr (kKeyByKey) {  // key by key, since the offsets of all would take every register
          NQ_UNROLLED
          for (size_t i = 0; i < Keys::kGroup; ++i) {
            NQ_UNROLLED
            for (size_t v = 0; v < kVectors; ++v) sums[v] += bits_per_byte(kTag, self.spared_by(key + i, v));
          }
        }
        NQ_UNROLLED
        for (size_t v = 0; v < kVectors; ++v) {
          if constexpr (!kKeyByKey) sums[v] += self.matches_of_group(key, v);
          every_sum |= sums[v];
        }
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
                          kInTile = colors::Bitmap::kWords / kStep;
  using Bits = Vector<uint64_t>;

#if HWY_TARGET == HWY_WASM  // whose instruction for counting bits becomes eleven on x86
  static constexpr bool kKeyByKey = false;
#else
  static constexpr bool kKeyByKey = kCountsBitsAtOnce;
#endif

  explicit Matching(const colors::Round& round)
      : tables_(reinterpret_cast<const char*>(round.tables)), pairs_(round.pairs), sparse_(round.sparse) {}

  static HWY_INLINE bool is_empty(Bits bits) {
#if HWY_TARGET == HWY_AVX2
    return _mm256_testz_si256(bits.raw, bits.raw) != 0;
#elif HWY_TARGET == HWY_WASM
    return !wasm_v128_any_true(bits.raw);
#else
    return hn::AllTrue(kTag, bits == hn::Zero(kTag));
#endif
  }

  // Of the key's entry within a table.
  static HWY_INLINE size_t offset(const uint64_t* key, size_t pair) {
    if constexpr (Keys::has_offsets(kPairs)) {
#if HWY_TARGET == HWY_AVX3_DL
      uint64_t word = *key;
      asm("" : "+r"(word));  // or g++ loads each offset by itself, which takes turns from the loads of entries
      return static_cast<uint16_t>(word >> 16 * pair);
#else
      uint16_t bytes = 0;
      std::memcpy(&bytes, reinterpret_cast<const char*>(key) + pair * sizeof bytes, sizeof bytes);
      return bytes;
#endif
    }
    constexpr int kScale = std::countr_zero(Keys::kEntryBytes);
    return (pair == 0 ? *key << kScale : *key >> (8 * pair - kScale)) & 0xFF << kScale;
  }

  HWY_INLINE Bits entry(const uint64_t* key, size_t pair, size_t v) const {
    const char* const tables =
        tables_ + (pair * colors::kTableStep + v / kInTile * colors::kSecondTile) * Keys::kEntryBytes;
    return hn::Load(kTag, reinterpret_cast<const uint64_t*>(tables + offset(key, pair)) + v % kInTile * kStep);
  }

  HWY_INLINE Bits spared_by(const uint64_t* key, size_t v) const {
    Bits spared = entry(key, 0, v);
    NQ_UNROLLED
    for (size_t pair = 1; pair < kPairs; ++pair) spared &= entry(key, pair, v);
    for (size_t pair = 5; kPairs == 5 && pair < pairs_; ++pair) spared &= entry(key, pair, v);
    return spared;
  }

  // Where matches are sparse, no two keys of a group tend to match the same placement, and one count serves all four.
  HWY_INLINE Bits matches_of_group(const uint64_t* key, size_t v) const {
    const Bits a = spared_by(key, v), b = spared_by(key + 1, v), c = spared_by(key + 2, v), d = spared_by(key + 3, v);
    if (kPairs > 2 && sparse_) {
      const Bits ab = a | b, cd = c | d;
      if (HWY_LIKELY(is_empty((a & b) | (c & d) | (ab & cd)))) return bits_per_byte(kTag, ab | cd);
    }
    return (bits_per_byte(kTag, a) + bits_per_byte(kTag, b)) + (bits_per_byte(kTag, c) + bits_per_byte(kTag, d));
  }

  const char* tables_;
  size_t pairs_;
  bool sparse_;
};

// Compiled for each number of vectors that the chunks may fill.
template <size_t kPairs, size_t kBytes = (colors::matches_two_tiles(kLanes<uint8_t>, kPairs) ? 2 : 1) * colors::kChunks>
HWY_INLINE bool match_chunks(colors::Round& round) {
  constexpr size_t kFewer = kBytes - colors::chunks_at_once(kLanes<uint8_t>);
  if constexpr (kFewer > 0) {
    if (round.chunks <= kFewer) return match_chunks<kPairs, kFewer>(round);
  }
  return Matching<kBytes, kPairs>::run(round);
}

// Compiled for each number of pairs, so that the inner loop unrolls. 5 stands for more too.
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
