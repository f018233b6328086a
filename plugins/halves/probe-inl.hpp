// The Probe of lookups.hpp. It is compiled for each number of groups, so that its inner loop unrolls.

#include <algorithm>

#include "common/lanes-inl.hpp"
#include "halves/lookups.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using halves::Lookups;

template <size_t kSize, int kGroups = Lookups::kMostGroups>
HWY_INLINE uint64_t probe_groups(const Lookups& lookups, int groups, size_t keys) {
  if constexpr (kGroups > 1) {
    if (groups < kGroups) return probe_groups<kSize, kGroups - 1>(lookups, groups, keys);
  }
  const hn::CappedTag<uint64_t, kSize / 64> tag;
  constexpr size_t kStep = 8 * hn::MaxLanes(tag);
  constexpr size_t kKeysPerSum = 31 / (kSize / 8 / kStep);  // so that no byte of the sum overflows
  const uint8_t* const tables = lookups.tables.data();
  const auto look_up = [&](size_t offset)
                           HWY_ATTR { return hn::Load(tag, reinterpret_cast<const uint64_t*>(tables + offset)); };
  auto total = hn::Zero(tag);
  for (size_t i = 0; i < keys;) {
    auto sum = hn::Zero(tag);
    for (const size_t end = std::min(keys, i + kKeysPerSum); i < end; ++i) {
#if HWY_TARGET != HWY_SCALAR  // there the compiler does better to make vectors of this loop
      NQ_UNROLLED
#endif
      for (size_t byte = 0; byte < kSize / 8; byte += kStep) {
        auto fitting = look_up(lookups.offsets[0][i] + byte);
        NQ_UNROLLED
        for (int group = 1; group < kGroups; ++group) fitting &= look_up(lookups.offsets[group][i] + byte);
        sum += bits_per_byte(tag, fitting);
      }
    }
    total += sum_of_bytes(tag, sum);
  }
  return hn::GetLane(hn::SumOfLanes(tag, total));
}

inline uint64_t probe(const Lookups& lookups, size_t size, int groups, size_t keys) {
  return size == Lookups::kBitmap ? probe_groups<Lookups::kBitmap>(lookups, groups, keys)
                                  : probe_groups<Lookups::kBitmap / 2>(lookups, groups, keys);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
