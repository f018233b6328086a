// Partial placements of an endgame, one in each lane. A placement has a field for the open squares of each row that is
// left. A listing also needs the path: the columns of the queens so far, a hexadecimal digit each. As queens are
// placed, the fields in use move to the left:
//
//   field      0        1        2          3        4        ...      15
//   holds      queens   queens   queens     squares  squares           squares
//   of slots   4 to 1   8 to 5   12 to 9    0        1                 12
//
// The queen of slot 0 needs no digit, since her row has one square left.
#include "common/piles/moves-inl.hpp"
#include "common/piles/shuffles-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

constexpr size_t kPathFields = 3, kFields = kPathFields + Endgame::kMostRows;
static_assert(Endgame::kMostRows - 1 == 4 * kPathFields, "a field that no queen fills would never be written");

constexpr size_t field_of_squares(size_t slot) { return kPathFields + slot; }
constexpr size_t field_of_queen(size_t slot) { return kPathFields - 1 - (Endgame::kMostRows - 1 - slot) / 4; }
constexpr int digit_of_queen(size_t slot) { return static_cast<int>(Endgame::kMostRows - 1 - slot) % 4; }

/// For a queen in one slot: by each later slot and by her column, the squares that she spares.
using Spared = std::array<Endgame::ByColumn, Endgame::kMostRows>;

template <size_t kRows, bool kWithPath>
struct Placements {
  static constexpr size_t kFirst = kWithPath ? field_of_queen(kRows) : kPathFields, kEnd = field_of_squares(kRows);
  static constexpr size_t kNextRow = kEnd - 1;

  /// The first of the fields that placements with one row more have too.
  static constexpr size_t kFirstInherited = kWithPath && digit_of_queen(kRows) == 0 ? kFirst + 1 : kFirst;

  Halves fields[kEnd];

  /// Makes these placements from the inherited fields.
  HWY_INLINE void place_queen(const Spared& spared, Halves column) {
    const Columns columns(column);
    NQ_UNROLLED
    for (size_t slot = 0; slot < kRows; ++slot) fields[field_of_squares(slot)] &= columns.in(spared[slot]);
    if constexpr (kWithPath) {
      constexpr int kShift = 4 * digit_of_queen(kRows);
      fields[kFirst] = kShift == 0 ? column : fields[kFirst] | hn::ShiftLeft<kShift>(column);
    }
  }

  /// Closes squares of the next row that cannot lead to a solution. Returns a bit for each placement that still may.
  HWY_INLINE uint32_t prune() {
    const Halves zero = hn::Zero(kHalves);
    Halves& open = fields[kNextRow];
    Halves least = open;
    if constexpr (kRows > 1 && kRows <= kMostRowsToPrune) {
      // Of the later rows: the least set of squares, which matters if it is empty; all their columns; and the columns
      // that one of them cannot do without.
      Halves served = zero, needed = zero;
      least = fields[kPathFields];
      NQ_UNROLLED
      for (size_t later = kPathFields; later < kNextRow; ++later) {
        const Halves squares = fields[later];
        if (later > kPathFields) least = hn::Min(least, squares);
        served |= squares;
        if constexpr (kSeeksLoneSquares) {
          needed |= hn::IfThenElseZero((squares & (squares - hn::Set(kHalves, 1))) == zero, squares);
        }
      }
      if constexpr (kRows > 2) {
        // With too few columns the later rows cannot be filled, and with just enough they need them all.
        const hn::ScalableTag<int16_t> tag;
        const auto columns = hn::BitCast(tag, sizes_of(served)), enough = hn::Set(tag, kRows - 1);
        needed |= hn::IfThenElseZero(hn::RebindMask(kHalves, columns == enough), served);
        open = hn::IfThenZeroElse(hn::RebindMask(kHalves, columns < enough), hn::AndNot(needed, open));
      }
      least = hn::Min(least, open);
    }
    return Survivors::nonzero(least);
  }

 private:
  static HWY_INLINE Halves sizes_of(Halves sets) {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(kHalves, size_of(sets.raw));
#else
    return hn::PopulationCount(sets);
#endif
  }

  // With more rows left, these tests drop too few placements to pay.
  static constexpr size_t kMostRowsToPrune = 7, kMostRowsForLoneSquares = 6;
  static constexpr bool kSeeksLoneSquares = kHalfLanes > 1 && kRows > 2 && kRows <= kMostRowsForLoneSquares;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
