// Partial placements of an endgame, one in each lane. A plane is one byte of each placement.
//
// A row's open squares take a plane for its left 8 columns, and half of one for its right 4. Once the row has its
// queen, the first is dropped, and her column takes the place of the second. With 5 rows left:
//
//   plane   0        1        2        3              4       5       6      7      8      9      10
//   holds   queens   queens   queens   queen, right   right   right   left   left   left   left   left
//   slots   11, 10   9, 8     7, 6     5, 4           3, 2    1, 0    0      1      2      3      4
//
// Those columns are the placement's path. A count needs none, and drops the planes that hold only queens.
HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

constexpr size_t kPlanes = kPairs + kEndgameRows;

constexpr size_t plane_of_left(size_t slot) { return kPairs + slot; }
constexpr size_t plane_of_right(size_t slot) { return kPairs - 1 - slot / 2; }
constexpr int shift_of_right(size_t slot) { return slot % 2 == 0 ? 0 : 4; }

/// The half of a byte that is the slot's.
HWY_INLINE Bytes digit_of(size_t slot) { return hn::Set(kBytes, 15 << shift_of_right(slot)); }

/// Moves the other digit of each byte to the slot's. What it leaves behind comes from the next byte.
template <size_t kSlot>
HWY_INLINE Bytes moved_to_digit_of(Bytes bytes) {
  const auto wide = hn::BitCast(hn::ScalableTag<uint16_t>(), bytes);
  return hn::BitCast(kBytes, kSlot % 2 == 0 ? hn::ShiftRight<4>(wide) : hn::ShiftLeft<4>(wide));
}

/// For a queen in one slot: by each plane and by her column, the squares that she closes.
using Attacked = std::array<std::array<uint8_t, Endgame::kColumns>, kPlanes>;

/// An endgame's attacks, with each row's squares cut into the two bytes of the planes.
class AttackedBytes {
 public:
  HWY_INLINE explicit AttackedBytes(const Endgame& endgame) : endgame_(endgame) {
    const hn::FixedTag<Endgame::Squares, 8> wide;
    for (int away = 0; away <= endgame.height; ++away) {
      const auto first = hn::BitCast(kBlock, hn::LoadU(wide, endgame.attacked_at(away).data()));
      const auto second = hn::BitCast(kBlock, hn::LoadU(wide, endgame.attacked_at(away).data() + 8));
      left_[away] = hn::ConcatEven(kBlock, second, first);
      right_[away] = hn::ConcatOdd(kBlock, second, first);
    }
  }

  HWY_INLINE void note(uint32_t slot, Attacked& planes) const {
    for (uint32_t even = 0; even < slot; even += 2) {
      const int to_even = endgame_.distance(slot, even), to_odd = endgame_.distance(slot, even + 1);
      hn::StoreU(left_[to_even], kBlock, planes[plane_of_left(even)].data());
      hn::StoreU(left_[to_odd], kBlock, planes[plane_of_left(even + 1)].data());
      hn::StoreU(right_[to_even] | hn::ShiftLeft<4>(right_[to_odd]), kBlock, planes[plane_of_right(even)].data());
    }
  }

 private:
  const Endgame& endgame_;
  hn::Vec<decltype(kBlock)> left_[kLargestN], right_[kLargestN];  // by the distance between two rows
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
