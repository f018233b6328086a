// Lists the queens that can be added to some placements, by placement and then by column. Each such move is a byte,
// whose low hexadecimal digit is the column. The high one is the last digit of the placement's index.
//
//   placement     0       1       2
//   open squares  0110    1000    0011       (column 0 on the right)
//   moves         01 02   13      20 21
#include <cstring>

#include "common/lanes-inl.hpp"
#include "common/piles/endgame.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// Placements are read in whole groups of this many, so as many without an open square must follow the last.
constexpr size_t kMoveGroup = 16;

/// So many bytes after the last move may be written.
constexpr size_t kMoveSlack = 64;

/// Up to this many rows, a placement has no more moves than a 64-bit word holds.
constexpr size_t kFewRows = 8;

/// The number of squares in a set of an endgame's row.
HWY_INLINE uint32_t size_of(uint32_t squares) {
#if HWY_TARGET == HWY_SCALAR  // where std::popcount may be a call
  static constexpr auto kSizes = [] {
    std::array<uint8_t, 256> sizes{};
    for (size_t set = 0; set < sizes.size(); ++set) sizes[set] = static_cast<uint8_t>(std::popcount(set));
    return sizes;
  }();
  return kSizes[squares & 0xFF] + kSizes[squares >> 8];
#else
#if HWY_ARCH_X86
  asm("" : "+r"(squares));  // or g++ counts in half a register, and waits for whatever the other half held
#endif
  return std::popcount(squares);
#endif
}

/// Returns the number of moves.
template <bool kFew>
HWY_NOINLINE size_t list_moves(const Endgame::Squares* open, size_t placements, uint8_t* moves) {
  static_assert(std::endian::native == std::endian::little);
  uint8_t* out = moves;
#if HWY_TARGET == HWY_AVX3_DL
  const hn::ScalableTag<uint8_t> bytes;
  for (size_t first = 0; first < placements; first += kMoveGroup) {
    NQ_UNROLLED
    for (size_t i = 0; i < kMoveGroup; i += 4) {
      uint64_t four = 0;  // placements, so that each bit's place is a move
      std::memcpy(&four, open + first + i, sizeof four);
      const auto all = hn::Iota(bytes, static_cast<uint8_t>(16 * i));
      const Vector<uint8_t> packed{_mm512_mask_compress_epi8(all.raw, four, all.raw)};
      if constexpr (kFew) {
        hn::StoreU(hn::LowerHalf(packed), hn::Half<decltype(bytes)>(), out);
      } else {
        hn::StoreU(packed, bytes, out);
      }
      out += std::popcount(four);
    }
  }
#else
  const ColumnLists& lists = column_lists();
  for (size_t first = 0; first < placements; first += kMoveGroup) {
    NQ_UNROLLED
    for (size_t i = 0; i < kMoveGroup; ++i) {
      const auto append = [&](uint32_t squares) HWY_ATTR {
        const uint64_t list = lists[squares] + i * 0x1010'1010'1010'1010;
        std::memcpy(out, &list, sizeof list);
        out += size_of(squares);
      };
      const uint32_t squares = open[first + i];
      append(kFew ? squares : squares & 0xFF);
      if (!kFew) append(squares & 0xFF00);
    }
  }
#endif
  return out - moves;
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
