// Finds dead ends among placements, and closes squares of their next row that cannot lead to a solution.
HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// A set of columns in each lane. One of the right 4 may be in either hexadecimal digit.
struct Columns {
  Bytes left, right;

  HWY_INLINE void operator|=(Columns more) { left |= more.left, right |= more.right; }
  HWY_INLINE Columns only_if(ByteMask lanes) const {
    return {hn::IfThenElseZero(lanes, left), hn::IfThenElseZero(lanes, right)};
  }

  template <size_t kSlot>
  HWY_INLINE Bytes right_for() const {
    return (right | moved_to_digit_of<kSlot>(right)) & digit_of(kSlot);
  }

  HWY_INLINE Bytes size() const {
    alignas(16) static constexpr uint8_t kSizes[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return hn::PopulationCount(left) + look_up(hn::LoadDup128(kBytes, kSizes), right_for<0>());
  }
};

/// For placements with kRows rows left. It is shown the later rows, one by one, and then prunes the next.
template <size_t kRows>
class Pruner {
 public:
  HWY_INLINE Pruner() : least_(hn::Set(kBytes, 0xFF)), served_{hn::Zero(kBytes), hn::Zero(kBytes)}, needed_(served_) {}

  HWY_INLINE void see_later_row(Columns open) {
    if constexpr (kRows > kMostRowsToPrune) return;
    const Bytes either = open.left | open.right;
    least_ = hn::Min(least_, either);
    served_ |= open;
    if constexpr (kRows > 2 && kRows <= kMostRowsForLoneSquares) {
      const Bytes second_square = (either & (either - hn::Set(kBytes, 1))) | (open.left & open.right);
      needed_ |= open.only_if(second_square == hn::Zero(kBytes));
    }
  }

  /// Takes the next row's two planes. Returns the placements that may still lead to a solution.
  HWY_INLINE LaneSet prune_next_row(Bytes& left, Bytes& pair) {
    if constexpr (kRows > 2 && kRows <= kMostRowsToPrune) {
      // With too few columns the later rows cannot be filled, and with just enough they need them all.
      const hn::ScalableTag<int8_t> tag;
      const auto columns = hn::BitCast(tag, served_.size()), enough = hn::Set(tag, kRows - 1);
      least_ = hn::IfThenZeroElse(hn::RebindMask(kBytes, columns < enough), least_);
      needed_ |= served_.only_if(hn::RebindMask(kBytes, columns == enough));
      left = hn::AndNot(needed_.left, left);
      pair = hn::AndNot(needed_.right_for<kRows - 1>(), pair);
    }
    return ~lanes_of(hn::Min(least_, left | (pair & digit_of(kRows - 1))) == hn::Zero(kBytes));
  }

 private:
  // With more rows left, these tests drop too few placements to pay.
  static constexpr size_t kMostRowsToPrune = 7, kMostRowsForLoneSquares = 6;

  Bytes least_;     // of the later rows' sets of squares; it matters only if it is zero
  Columns served_;  // all their columns
  Columns needed_;  // those that they cannot do without
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
