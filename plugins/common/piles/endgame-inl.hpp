// The last rows of a position, as a small board of their own. Its columns are the free ones, side by side, so a row
// takes 12 bits whatever n is. Diagonals are no longer straight there, so a table says what each queen attacks. The
// same table serves every rule. The rows are numbered by slot, in the reverse of the order in which they are filled:
//
//   columns   0 1 2 3 4 5             0 2 5
//   row 3     . x . x x .     ->      . . .    slot 2, filled first
//   row 4     . x x x x .             . x .    slot 1
//   row 5     x x . x x .             x . .    slot 0, filled last
#include <cstdlib>
#include <cstring>

#include "common/lanes-inl.hpp"
#include "common/piles/position.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

struct Endgame {
  static constexpr uint32_t kColumns = 16;  // that a table has room for

  using Squares = uint16_t;
  using ByColumn = std::array<Squares, kColumns>;

  uint32_t size = 0;                         // of the rows, and of the columns
  int height = 0;                            // the distance between its first row and its last
  std::array<uint8_t, kEndgameRows> rows{};  // of the board, by slot
  std::array<uint8_t, kColumns> columns{};   // of the board
  std::array<uint32_t, kLargestN> open{};    // by row of the board

  /// The position has from 2 to kEndgameRows rows left. They are filled from the top, unless `rows` is reordered.
  HWY_NOINLINE void set_up(const Attacks& attacks, const Position& position) {
    const uint32_t count = size = std::min(position.rows_left(), kEndgameRows);
    for (uint32_t left = position.rows, slot = count; slot > 0; left &= left - 1) {
      rows[--slot] = static_cast<uint8_t>(std::countr_zero(left));
    }

    Squares* const square_of = &with_margins_[kLargestN];  // by column of the board
    std::fill_n(square_of, kLargestN, 0);
    std::array<uint32_t, kLargestN> side_by_side{};
    for (uint32_t left = position.columns, i = 0; i < count; left &= left - 1, ++i) {
      const uint32_t column = columns[i] = static_cast<uint8_t>(std::countr_zero(left));
      square_of[column] = static_cast<Squares>(1U << i);
      for (uint32_t row = 0; row < kLargestN; ++row) side_by_side[row] |= (position.open[row] >> column & 1) << i;
    }
    open = side_by_side;

    height = rows[0] - rows[count - 1];
    for (int away = 1; away <= height; ++away) {
      const int aside = static_cast<int>(attacks.also_aside(away));
      std::array<Squares, kLargestN> from{};  // each column of the board
#pragma GCC unroll 1
      for (int column = 0; column < int{kLargestN}; ++column) {
        const Squares* const queen = square_of + column;
        from[column] = *queen | queen[-away] | queen[away] | queen[-aside] | queen[aside];
      }
#if HWY_TARGET == HWY_AVX3_DL
      const auto own_columns = hn::PromoteTo(hn::FixedTag<Squares, kColumns>(),
                                             hn::LoadU(hn::FixedTag<uint8_t, kColumns>(), columns.data()));
      const __m512i picked = _mm512_maskz_permutexvar_epi16(0xFFFF, _mm512_castsi256_si512(own_columns.raw),
                                                            _mm512_loadu_si512(from.data()));
      std::memcpy(attacked_[away].data(), &picked, sizeof(ByColumn));
#else
      NQ_UNROLLED
      for (uint32_t i = 0; i < kEndgameRows; ++i) attacked_[away][i] = from[columns[i]];
#endif
    }
  }

  int distance(uint32_t slot, uint32_t other) const { return std::abs(rows[slot] - rows[other]); }

  /// By the column of a queen, the squares that she attacks in a row so far away.
  const ByColumn& attacked_at(int away) const { return attacked_[away]; }

 private:
  std::array<Squares, size_t{3} * kLargestN> with_margins_{};
  std::array<ByColumn, kLargestN> attacked_{};  // by the distance between two rows
};

/// Slots 2p and 2p + 1 are pair p. Where a pair shares a byte, the even slot has the low hexadecimal digit.
constexpr size_t kPairs = kEndgameRows / 2;

/// Some solutions of an endgame, in order.
struct Solutions {
  size_t size;

  /// By pair and then by solution, the columns of the queens. Only a search that keeps paths fills them in. They are
  /// aligned, and may be read in whole vectors.
  std::array<const uint8_t*, kPairs> queens;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
