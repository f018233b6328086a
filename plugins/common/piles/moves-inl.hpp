// Lists the queens that can be added to some placements, by placement and then by column. Each such move is a byte,
// whose low hexadecimal digit is the column. The high one tells where a placement's moves end.
//
//   placement      0       1       2
//   open squares   0110    1000    0011      (column 0 on the right)
//   moves          01 82   83      00 81     the last of a placement has the top bit set
//   with AVX-512   01 02   13      20 21     the placement's index, modulo 4
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// Placements are read in whole groups of this many, so as many without an open square must follow the last.
constexpr size_t kMoveGroup = 8;

/// So many bytes after the last move may be written, or read.
constexpr size_t kMoveSlack = 128;

/// Up to this many rows, a placement has no more moves than a 64-bit word holds.
constexpr size_t kFewRows = 8;

static_assert(std::endian::native == std::endian::little);

#if HWY_TARGET == HWY_AVX3_DL

/// Returns the number of moves.
template <bool kFew>
HWY_NOINLINE size_t list_moves(const Endgame::Squares* open, size_t placements, uint8_t* moves) {
  const Bytes all = hn::Iota(kBytes, 0);
  uint8_t* out = moves;
  for (size_t first = 0; first < placements; first += kMoveGroup) {
    NQ_UNROLLED
    for (size_t i = 0; i < kMoveGroup; i += 4) {
      uint64_t four = 0;  // placements, so that each bit's place is a move
      std::memcpy(&four, open + first + i, sizeof four);
      const Bytes packed{_mm512_mask_compress_epi8(all.raw, four, all.raw)};
      if constexpr (kFew) {
        hn::StoreU(hn::LowerHalf(packed), hn::Half<decltype(kBytes)>(), out);
      } else {
        hn::StoreU(packed, kBytes, out);
      }
      out += std::popcount(four);
    }
  }
  return out - moves;
}

/// Of a vector of moves, those that are the last of their placement.
HWY_INLINE ByteMask last_moves(const uint8_t* moves) {
  return {_mm512_test_epi8_mask((hn::Load(kBytes, moves) ^ hn::LoadU(kBytes, moves + 1)).raw, _mm512_set1_epi8(0x30))};
}

#else

/// For each set of squares of a row, its first 8 moves.
struct MoveLists {
  std::array<uint64_t, size_t{1} << kEndgameRows> of{};

  MoveLists() {
    for (size_t set = 1; set < of.size(); ++set) {
      const size_t rest = set & (set - 1);
      of[set] = (rest != 0 ? of[rest] << 8 : 0x80) | std::countr_zero(set);
    }
  }
};

inline const MoveLists& move_lists() {
  static const MoveLists lists;
  return lists;
}

/// Returns the number of moves.
template <bool kFew>
HWY_NOINLINE size_t list_moves(const Endgame::Squares* open, size_t placements, uint8_t* moves) {
  const MoveLists& lists = move_lists();
  uint8_t* out = moves;
  for (size_t first = 0; first < placements; first += kMoveGroup) {
    NQ_UNROLLED
    for (size_t i = 0; i < kMoveGroup; ++i) {
      size_t squares = open[first + i];
#if HWY_ARCH_X86
      asm("" : "+r"(squares));  // or g++ counts in half a register, and waits for whatever the other half held
#endif
      const uint64_t list = lists.of[squares];
      const size_t count = std::popcount(squares);
      std::memcpy(out, &list, sizeof list);
      if (!kFew && HWY_UNLIKELY(count > 8)) std::memcpy(out + 8, &lists.of[squares & ~1U << (list >> 56)], sizeof list);
      out += count;
    }
  }
  return out - moves;
}

/// Of a vector of moves, those that are the last of their placement.
HWY_INLINE ByteMask last_moves(const uint8_t* moves) {
  const hn::ScalableTag<int8_t> tag;
  return hn::RebindMask(kBytes, hn::BitCast(tag, hn::Load(kBytes, moves)) < hn::Zero(tag));
}

#endif

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
