// The Matcher of round.hpp, where most of a long count's time goes.

#include "colors/round.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

template <size_t kBytes, size_t kQueens>
HWY_NOINLINE void match_bytes(colors::Round& round, const uint8_t* tile, size_t any_queens) {
  const hn::CappedTag<uint64_t, kBytes / 8> tag;
  constexpr size_t kStep = 8 * hn::MaxLanes(tag), kVectors = kBytes / kStep;
  const size_t queens = kQueens > 0 ? kQueens : any_queens;
  const auto bitmap = [&](size_t offset)
                          HWY_ATTR { return hn::Load(tag, reinterpret_cast<const uint64_t*>(tile + offset)); };
  for (size_t set = 0; set < colors::kBatch; ++set) {
    hn::Vec<decltype(tag)> sums[kVectors];
    NQ_UNROLLED
    for (auto& sum : sums) sum = hn::Zero(tag);
    const uint16_t* squares = round.squares[set].data();
    for (const uint16_t* const end = squares + round.squares[set].size(); squares != end; squares += queens) {
      NQ_UNROLLED
      for (size_t v = 0; v < kVectors; ++v) {
        auto safe = bitmap(squares[0] + v * kStep);
        if constexpr (kQueens > 0) {
          NQ_UNROLLED
          for (size_t k = 1; k < kQueens; ++k) safe &= bitmap(squares[k] + v * kStep);
        } else {
          for (size_t k = 1; k < queens; ++k) safe &= bitmap(squares[k] + v * kStep);
        }
        sums[v] += bits_per_byte(tag, safe);
      }
    }
    NQ_UNROLLED
    for (size_t v = 0; v < kVectors; ++v) hn::Store(sums[v], tag, &round.matches[set][v * kStep / 8]);
  }
}

// Compiled for each number of queens up to 8, so that the inner loop unrolls; 0 stands for any other.
template <size_t kBytes, size_t kQueens = 8>
HWY_INLINE void match_queens(colors::Round& round, const uint8_t* tile, size_t queens) {
  if constexpr (kQueens > 0) {
    if (queens != kQueens) return match_queens<kBytes, kQueens - 1>(round, tile, queens);
  }
  match_bytes<kBytes, kQueens>(round, tile, queens);
}

inline void match(colors::Round& round, const uint8_t* tile, size_t chunks, size_t queens) {
  chunks > colors::kChunks / 2 ? match_queens<colors::kChunks>(round, tile, queens)
                               : match_queens<colors::kChunks / 2>(round, tile, queens);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
