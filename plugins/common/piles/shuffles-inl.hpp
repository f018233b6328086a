// The two ways in which the search moves bytes between lanes. AVX-512 has an instruction for each. Other vectors can
// only shuffle within blocks of 16 bytes, so there each block goes its own way.
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using Bytes = Vector<uint8_t>;
using ByteMask = hn::Mask<hn::ScalableTag<uint8_t>>;

/// A bit for each lane.
using LaneSet = hwy::UnsignedFromSize<kLanes<uint8_t> / 8>;

constexpr hn::ScalableTag<uint8_t> kBytes{};
constexpr hn::FixedTag<uint8_t, 16> kBlock{};

HWY_INLINE LaneSet lanes_of(ByteMask mask) {
  LaneSet lanes = 0;
  hn::StoreMaskBits(kBytes, mask, reinterpret_cast<uint8_t*>(&lanes));
  return lanes;
}

#if HWY_TARGET != HWY_AVX3_DL
/// Loads a vector's blocks from two places. A vector of one block has only the first.
HWY_INLINE Bytes load_blocks(const uint8_t* first, [[maybe_unused]] const uint8_t* second) {
#if HWY_TARGET == HWY_AVX2
  return hn::Combine(kBytes, hn::LoadU(kBlock, second), hn::LoadU(kBlock, first));
#else
  return hn::LoadU(kBlock, first);
#endif
}
#endif

/// Fetches the placements to which a vector of moves belongs. Every placement has a move, so the parents of some moves
/// are at most as many neighbours. A move's parent is as far on as there are last moves before it.
class Parents {
 public:
#if HWY_TARGET == HWY_AVX3_DL
  /// `first` is the index of the first move's parent, and becomes that of the move after these.
  HWY_INLINE Parents(ByteMask last_moves, size_t& first) : first_(first) {
    const LaneSet lasts = lanes_of(last_moves);
    first += std::popcount(lasts);

    // Those in the words before a lane's, and those in its own word.
    const hn::ScalableTag<uint64_t> words;
    const auto word = hn::Iota(words, 0), one = hn::Set(words, 1), in_each_word = hn::Set(words, lasts);
    const auto before = hn::PopulationCount(in_each_word & ((one << hn::ShiftLeft<3>(word)) - one));
    const Bytes lane = hn::Iota(kBytes, 0);
    const Bytes own = look_up(hn::BitCast(kBytes, in_each_word), hn::ShiftRight<3>(lane));
    lanes_ = look_up(hn::BitCast(kBytes, before), lane & hn::Set(kBytes, 8)) +
             hn::PopulationCount(own & hn::BitCast(kBytes, hn::Set(words, 0x7F3F'1F0F'0703'0100)));
  }

  HWY_INLINE Bytes from(const uint8_t* plane) const {
    return {_mm512_permutexvar_epi8(lanes_.raw, hn::LoadU(kBytes, plane + first_).raw)};
  }

 private:
  size_t first_;
#else
  /// `first` is the index of the first move's parent, and becomes that of the move after these.
  HWY_INLINE Parents(ByteMask last_moves, size_t& first) : first_(first) {
    const uint32_t lasts = lanes_of(last_moves);
    second_ = first + std::popcount(lasts << 16);
    first += std::popcount(lasts);

    Bytes sums = hn::Zero(kBytes) - hn::ShiftLeftBytes<1>(kBytes, hn::VecFromMask(kBytes, last_moves));
    sums += hn::ShiftLeftBytes<1>(kBytes, sums);
    sums += hn::ShiftLeftBytes<2>(kBytes, sums);
    sums += hn::ShiftLeftBytes<4>(kBytes, sums);
    lanes_ = sums + hn::ShiftLeftBytes<8>(kBytes, sums);
  }

  HWY_INLINE Bytes from(const uint8_t* plane) const {
    return look_up(load_blocks(plane + first_, plane + second_), lanes_);
  }

 private:
  size_t first_, second_;  // the parents of each block's first move
#endif
  Bytes lanes_;
};

/// Stores some lanes of vectors side by side. A whole vector is written, so leave room.
class Survivors {
 public:
  HWY_INLINE size_t count() const { return std::popcount(chosen_); }

#if HWY_TARGET == HWY_AVX3_DL
  HWY_INLINE explicit Survivors(LaneSet chosen) : chosen_(chosen) {
    const Bytes all = hn::Iota(kBytes, 0);
    order_.raw = _mm512_mask_compress_epi8(all.raw, chosen, all.raw);
  }

  HWY_INLINE void store(const uint8_t* in, uint8_t* out) const {
    hn::StoreU(Bytes{_mm512_permutexvar_epi8(order_.raw, hn::Load(kBytes, in).raw)}, kBytes, out);
  }

 private:
  LaneSet chosen_;
#else
  HWY_INLINE explicit Survivors(uint32_t chosen) : chosen_(chosen) {
    const uint32_t first = chosen & 0xFFFF, second = chosen >> 16;
    order_ = load_blocks(low_lanes(first), low_lanes(second)) | load_blocks(high_lanes(first), high_lanes(second));
  }

  HWY_INLINE void store(const uint8_t* in, uint8_t* out) const {
    const Bytes packed = look_up(hn::Load(kBytes, in), order_);
#if HWY_TARGET == HWY_AVX2
    hn::StoreU(hn::LowerHalf(packed), kBlock, out);
    hn::StoreU(hn::UpperHalf(kBlock, packed), kBlock, out + std::popcount(chosen_ << 16));
#else
    hn::StoreU(packed, kBlock, out);
#endif
  }

 private:
  // For each set of 8 lanes: their numbers from kFirst on, and zeros up to a whole block. So 8 zeros come before each.
  template <uint8_t kFirst>
  static constexpr auto lane_numbers() {
    std::array<uint8_t, 16 * 258> numbers{};
    for (uint32_t set = 0; set < 256; ++set) {
      for (uint32_t left = set, out = 16 * (set + 1); left != 0; left &= left - 1) {
        numbers[out++] = static_cast<uint8_t>(kFirst + std::countr_zero(left));
      }
    }
    return numbers;
  }

  // The chosen lanes of a block's low half, and then zeros.
  static HWY_INLINE const uint8_t* low_lanes(uint32_t chosen) {
    alignas(64) static constexpr auto kNumbers = lane_numbers<0>();
    return &kNumbers[16 + size_t{16} * (chosen & 0xFF)];
  }

  // A zero for each of those, and then the chosen lanes of the high half.
  static HWY_INLINE const uint8_t* high_lanes(uint32_t chosen) {
    alignas(64) static constexpr auto kNumbers = lane_numbers<8>();
    return &kNumbers[16 + size_t{16} * (chosen >> 8) - std::popcount(chosen << 24)];
  }

  uint32_t chosen_;
#endif
  Bytes order_;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
