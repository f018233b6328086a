// Vector steps that Highway lacks or does slowly. Compiled once for each instruction set.
// Unlike the other -inl files it is included more than once for a set, hence its guard.
#if defined(NQ_COMMON_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NQ_COMMON_LANES_INL
#undef NQ_COMMON_LANES_INL
#else
#define NQ_COMMON_LANES_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
constexpr size_t kLanes = hn::MaxLanes(hn::ScalableTag<T>());

template <class T>
using Vector = hn::Vec<hn::ScalableTag<T>>;

#if HWY_TARGET != HWY_SCALAR
/// Replaces each index with that byte of the table, block by block of 16. An index is below 16, or 0x80 for a zero.
template <class Bytes>
HWY_INLINE Bytes look_up(Bytes table, Bytes indexes) {
#if HWY_TARGET == HWY_WASM  // where Highway 1.0 looks bytes up one at a time
  return {wasm_i8x16_swizzle(table.raw, indexes.raw)};
#else
  return hn::TableLookupBytesOr0(table, indexes);
#endif
}

/// Transposes each 16 by 16 block of bytes, by four perfect shuffles of the rows.
HWY_INLINE void transpose_bytes(Vector<uint8_t> (&rows)[16]) {
  const auto riffle = [](const Vector<uint8_t>* from, Vector<uint8_t>* to) HWY_ATTR {
    NQ_UNROLLED
    for (size_t i = 0; i < 8; ++i) {
      to[2 * i] = hn::InterleaveLower(hn::ScalableTag<uint8_t>(), from[i], from[i + 8]);
      to[2 * i + 1] = hn::InterleaveUpper(hn::ScalableTag<uint8_t>(), from[i], from[i + 8]);
    }
  };
  Vector<uint8_t> riffled[16];
  riffle(rows, riffled);
  riffle(riffled, rows);
  riffle(rows, riffled);
  riffle(riffled, rows);
}
#endif

/// Stores the chosen lanes of vectors side by side. It writes a whole vector, so leave room.
/// Highway's Compress copies its table to the stack on each call with g++, hence these tables.
template <class T>
class Packer {
  using Tag = hn::ScalableTag<T>;

 public:
  HWY_INLINE explicit Packer(hn::Mask<Tag> chosen) {
    hn::StoreMaskBits(Tag(), chosen, reinterpret_cast<uint8_t*>(&bits_));
  }

  /// Of the chosen lanes from this one on.
  HWY_INLINE size_t count(size_t first_lane = 0) const {
    uint32_t bits = bits_;
#if (HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX3_DL) && !HWY_COMPILER_CLANG
    // g++ 12 can spill a comparison's mask as 16 bits, and read it back as 32. This hides where the bits came from.
    asm("" : "+r"(bits));
#endif
    return kLanes<T> == 1 ? bits >> first_lane : std::popcount(bits >> first_lane);
  }

  HWY_INLINE void store(Vector<T> lanes, T* out) const {
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX3_DL
    // The form that zeroes the other lanes waits, on Zen, for whatever its target register held before.
    lanes.raw = sizeof(T) == 4 ? _mm512_mask_compress_epi32(lanes.raw, bits_, lanes.raw)
                               : _mm512_mask_compress_epi64(lanes.raw, bits_, lanes.raw);
#elif HWY_TARGET == HWY_AVX2
    alignas(64) static constexpr auto kOrders = orders<uint32_t>();
    lanes.raw =
        _mm256_permutevar8x32_epi32(lanes.raw, hn::Load(hn::ScalableTag<uint32_t>(), kOrders[bits_].data()).raw);
#elif HWY_TARGET != HWY_SCALAR
    alignas(64) static constexpr auto kOrders = orders<uint8_t>();
    const hn::ScalableTag<uint8_t> bytes;
    lanes = hn::BitCast(Tag(), look_up(hn::BitCast(bytes, lanes), hn::Load(bytes, kOrders[bits_].data())));
#endif
    hn::StoreU(lanes, Tag(), out);
  }

 private:
  // For each choice of lanes, the parts of the vector in their new order.
  template <class Part>
  static constexpr auto orders() {
    constexpr size_t kParts = sizeof(T) / sizeof(Part);
    std::array<std::array<Part, kLanes<T> * kParts>, size_t{1} << kLanes<T>> table{};
    for (size_t bits = 0; bits < table.size(); ++bits) {
      for (size_t part = 0, out = 0; part < table[bits].size(); ++part) {
        if ((bits >> part / kParts & 1) != 0) table[bits][out++] = static_cast<Part>(part);
      }
    }
    return table;
  }

  std::conditional_t<(kLanes<T> > 8), uint16_t, uint8_t> bits_ = 0;
};

/// Elsewhere counting the bits of each byte takes seven instructions or more.
#if HWY_TARGET == HWY_AVX3_DL || (HWY_TARGET != HWY_SCALAR && !HWY_ARCH_X86)
constexpr bool kCountsBitsAtOnce = true;
#else
constexpr bool kCountsBitsAtOnce = false;
#endif

/// Replaces each byte with the number of its set bits.
template <class Tag>
HWY_INLINE hn::Vec<Tag> bits_per_byte([[maybe_unused]] Tag tag, hn::Vec<Tag> words) {
#if HWY_TARGET == HWY_SCALAR
  using Word = hn::TFromD<Tag>;
  constexpr Word kOnes = ~Word{0} / 255;
  Word x = words.raw - (words.raw >> 1 & 0x55 * kOnes);
  x = (x & 0x33 * kOnes) + (x >> 2 & 0x33 * kOnes);
  return hn::Set(tag, (x + (x >> 4)) & 0x0F * kOnes);
#elif HWY_TARGET == HWY_WASM
  return hn::Vec<Tag>{wasm_i8x16_popcnt(words.raw)};
#else
  return hn::BitCast(tag, hn::PopulationCount(hn::BitCast(hn::Repartition<uint8_t, Tag>(), words)));
#endif
}

/// Replaces each 64-bit lane with the sum of its bytes.
template <class Tag>
HWY_INLINE hn::Vec<Tag> sum_of_bytes([[maybe_unused]] Tag tag, hn::Vec<Tag> words) {
#if HWY_TARGET == HWY_SCALAR
  constexpr uint64_t kOnes = ~uint64_t{0} / 65535;
  return hn::Set(tag, ((words.raw & 255 * kOnes) + (words.raw >> 8 & 255 * kOnes)) * kOnes >> 48);
#else
  return hn::SumsOf8(hn::BitCast(hn::Repartition<uint8_t, Tag>(), words));
#endif
}

/// Transposes square bit matrices that lie side by side: bit j of rows[i][k] trades places with
/// bit i of rows[j][k]. It swaps the off-diagonal blocks, then theirs, down to single bits.
template <class T, size_t kWidth, int kBlock = 4 * sizeof(T)>
HWY_INLINE void transpose_bits(T (*rows)[kWidth]) {
  const hn::CappedTag<T, kWidth> tag;
  const auto low_blocks = hn::Set(tag, static_cast<T>(~T{0} / ((T{1} << kBlock) + 1)));
  for (size_t row = 0; row < 8 * sizeof(T); row = (row + kBlock + 1) & ~size_t{kBlock}) {
    NQ_UNROLLED
    for (size_t k = 0; k < kWidth; k += hn::Lanes(tag)) {
      const auto upper = hn::Load(tag, rows[row] + k), lower = hn::Load(tag, rows[row + kBlock] + k);
      const auto change = (hn::ShiftRight<kBlock>(upper) ^ lower) & low_blocks;
      hn::Store(upper ^ hn::ShiftLeft<kBlock>(change), tag, rows[row] + k);
      hn::Store(lower ^ change, tag, rows[row + kBlock] + k);
    }
  }
  if constexpr (kBlock > 1) transpose_bits<T, kWidth, kBlock / 2>(rows);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
