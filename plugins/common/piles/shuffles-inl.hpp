// The three ways in which the search moves data between lanes of 16 bits. AVX-512 has an instruction for each. Other
// vectors can only shuffle bytes within blocks of 128 bits, so there each block of 8 lanes goes its own way.
#include <cstring>

#include "common/lanes-inl.hpp"
#include "common/piles/endgame.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using Halves = Vector<uint16_t>;

constexpr hn::ScalableTag<uint16_t> kHalves{};
constexpr size_t kHalfLanes = kLanes<uint16_t>;

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_AVX3_DL
/// Copies each lane's low byte to its high one.
HWY_INLINE Halves in_both_bytes(Halves lanes) {
  alignas(16) static constexpr uint16_t kLowBytes[] = {0x0000, 0x0202, 0x0404, 0x0606, 0x0808, 0x0A0A, 0x0C0C, 0x0E0E};
  return hn::TableLookupBytes(lanes, hn::LoadDup128(kHalves, kLowBytes));
}
#endif

/// Looks a column in each lane up in tables.
class Columns {
 public:
#if HWY_TARGET == HWY_SCALAR
  HWY_INLINE explicit Columns(Halves columns) : columns_(columns) {}
  HWY_INLINE Halves in(const Endgame::ByColumn& table) const { return hn::Set(kHalves, table[columns_.raw]); }

 private:
  Halves columns_;
#elif HWY_TARGET == HWY_AVX3_DL
  HWY_INLINE explicit Columns(Halves columns) : columns_(columns) {}
  HWY_INLINE Halves in(const Endgame::ByColumn& table) const {
    const auto entries = hn::LoadU(hn::Half<decltype(kHalves)>(), table.data());
    return {_mm512_permutexvar_epi16(columns_.raw, _mm512_castsi256_si512(entries.raw))};
  }

 private:
  Halves columns_;
#else
  HWY_INLINE explicit Columns(Halves columns) {
    alignas(16) static constexpr uint8_t kLowByteOf[] = {0,   2,   4,   6,   8,   10,  12,  14,
                                                         128, 130, 132, 134, 136, 138, 140, 142};
    const auto low_byte_of = hn::LoadDup128(hn::ScalableTag<uint8_t>(), kLowByteOf);
    left_ = hn::TableLookupBytes(low_byte_of, in_both_bytes(columns)) | hn::Set(kHalves, 0x0100);
    right_ = left_ ^ hn::Set(kHalves, 0x8080);
  }
  HWY_INLINE Halves in(const Endgame::ByColumn& table) const {
    return hn::TableLookupBytesOr0(hn::LoadDup128(kHalves, &table[0]), left_) |
           hn::TableLookupBytesOr0(hn::LoadDup128(kHalves, &table[8]), right_);
  }

 private:
  Halves left_, right_;  // indexes into the table's halves, with the top bit set where the column is in the other
#endif
};

/// Fetches the placements to which a vector of moves belongs. Every placement has a move, so the parents of some moves
/// are at most as many neighbours. A move has only the last digit of its parent's index, which tells 16 of them apart.
class Parents {
 public:
  /// `first` is the index of the first move's parent, and becomes that of the move after these.
  HWY_INLINE Parents(const uint8_t* moves, [[maybe_unused]] Halves in_lanes, size_t& first)
      : first_(first), second_(first + parents_passed(moves)) {
    first = kHalfLanes > kBlock ? second_ + parents_passed(moves + kBlock) : second_;
#if HWY_TARGET == HWY_AVX3_DL
    const Halves digits = hn::ShiftRight<4>(in_lanes), block_starts = hn::Iota(kHalves, 0) & hn::Set(kHalves, kBlock);
    const Halves in_block =
        (digits - Halves{_mm512_permutexvar_epi16(block_starts.raw, digits.raw)}) & hn::Set(kHalves, 15);
    lanes_ = in_block + hn::IfThenZeroElse(hn::FirstN(kHalves, kBlock), hn::Set(kHalves, second_ - first_));
#elif HWY_TARGET != HWY_SCALAR
    const Halves doubled = hn::ShiftRight<3>(in_lanes) & hn::Set(kHalves, 14);  // a lane has two bytes
    const Halves in_block = doubled - hn::TableLookupBytes(doubled, hn::Set(kHalves, 0x0100));
    lanes_ = in_both_bytes(in_block & hn::Set(kHalves, 14)) | hn::Set(kHalves, 0x0100);
#endif
  }

  HWY_INLINE Halves from(const uint16_t* field) const {
#if HWY_TARGET == HWY_SCALAR
    return hn::LoadU(kHalves, field + first_);
#elif HWY_TARGET == HWY_AVX3_DL
    return {_mm512_permutexvar_epi16(lanes_.raw, hn::LoadU(kHalves, field + first_).raw)};
#elif HWY_TARGET == HWY_AVX2
    const hn::Half<decltype(kHalves)> block;
    return hn::TableLookupBytes(
        hn::Combine(kHalves, hn::LoadU(block, field + second_), hn::LoadU(block, field + first_)), lanes_);
#else
    return hn::TableLookupBytes(hn::LoadU(kHalves, field + first_), lanes_);
#endif
  }

 private:
  static constexpr size_t kBlock = kHalfLanes > 8 ? kHalfLanes / 2 : kHalfLanes;

  // From one block of moves to the next. No parent has 16 moves, so a block of 16 passes at least one.
  static HWY_INLINE size_t parents_passed(const uint8_t* moves) {
    constexpr size_t kLeast = kBlock / 16;
    return (size_t{moves[kBlock]} / 16 - moves[0] / 16 - kLeast) % 16 + kLeast;
  }

  size_t first_, second_;  // the parents of each block's first move
  Halves lanes_{};
};

/// Stores some lanes of vectors side by side. A whole vector is written, so leave room.
class Survivors {
 public:
  /// A bit for each lane that is not zero.
  static HWY_INLINE uint32_t nonzero(Halves lanes) {
    const auto zeros = lanes == hn::Zero(kHalves);
#if HWY_TARGET == HWY_AVX2  // where Highway takes an instruction that is very slow up to Zen 2
    const auto by_block = static_cast<uint32_t>(_mm256_movemask_epi8(_mm256_packs_epi16(zeros.raw, zeros.raw)));
    return ~by_block >> 8 & 0xFFFF;
#else
    hwy::UnsignedFromSize<(kHalfLanes + 7) / 8> bits = 0;
    hn::StoreMaskBits(kHalves, hn::Not(zeros), reinterpret_cast<uint8_t*>(&bits));
    return bits;
#endif
  }

  HWY_INLINE explicit Survivors(uint32_t chosen) : chosen_(chosen) {
#if HWY_TARGET == HWY_AVX3_DL
    const Halves all = hn::Iota(kHalves, 0);
    order_.raw = _mm512_mask_compress_epi16(all.raw, chosen, all.raw);
#elif HWY_TARGET == HWY_AVX2
    order_ = hn::Combine(kHalves, order_in_block(chosen >> 8), order_in_block(chosen & 0xFF));
#elif HWY_TARGET != HWY_SCALAR
    order_ = order_in_block(chosen);
#endif
  }

  HWY_INLINE size_t count() const { return kHalfLanes == 1 ? chosen_ : std::popcount(chosen_); }

  HWY_INLINE void store(Halves lanes, uint16_t* out) const {
#if HWY_TARGET == HWY_SCALAR
    hn::StoreU(lanes, kHalves, out);
#elif HWY_TARGET == HWY_AVX3_DL
    hn::StoreU(Halves{_mm512_permutexvar_epi16(order_.raw, lanes.raw)}, kHalves, out);
#elif HWY_TARGET == HWY_AVX2
    const Halves packed = hn::TableLookupBytes(lanes, order_);
    hn::StoreU(hn::LowerHalf(packed), kBlock, out);
    hn::StoreU(hn::UpperHalf(kBlock, packed), kBlock, out + std::popcount(chosen_ & 0xFF));
#else
    hn::StoreU(hn::TableLookupBytes(lanes, order_), kHalves, out);
#endif
  }

 private:
#if HWY_TARGET != HWY_SCALAR
  static constexpr hn::FixedTag<uint16_t, 8> kBlock{};

  static HWY_INLINE hn::Vec<decltype(kBlock)> order_in_block(uint32_t chosen) {
    alignas(16) static constexpr auto kOrders = [] {
      std::array<std::array<uint16_t, 8>, 256> orders{};
      for (uint32_t set = 0; set < orders.size(); ++set) {
        for (uint32_t left = set, out = 0; left != 0; left &= left - 1) {
          orders[set][out++] = static_cast<uint16_t>(std::countr_zero(left) * 0x0202 + 0x0100);
        }
      }
      return orders;
    }();
    return hn::Load(kBlock, kOrders[chosen].data());
  }
#endif

  uint32_t chosen_;
  Halves order_{};
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
