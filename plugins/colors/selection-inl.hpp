// Selects the keys that are worth testing against a shelf.
#include "colors/matching.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

class Selection {
 public:
  /// Those of the range that take none of the diagonals. They last until the next call.
  HWY_NOINLINE colors::KeyRange avoiding(uint64_t diagonals, const colors::Keys& keys, colors::KeyRange from) {
    constexpr size_t kGroup = colors::Keys::kGroup;
    keys_.reserve(from.size() + 2 * kLanes<uint64_t> + kGroup);
    starts_.reserve(from.starts.size());
    const hn::ScalableTag<uint64_t> tag;
    const auto avoided = hn::Set(tag, keys.taking(diagonals));
    const uint64_t filler = keys.filler();
    uint64_t* const out = keys_.data();
    uint32_t* const starts = starts_.data();
    size_t kept = starts[0] = 0;
    for (size_t set = 0; set < from.sets(); ++set) {
      const size_t end = from.starts[set + 1];
      size_t at = from.starts[set];
      Packer<uint64_t> fitting(hn::FirstN(tag, 0));
      for (; at < end; at += kLanes<uint64_t>) {
        const auto some = hn::LoadU(tag, from.keys + at);
        fitting = Packer<uint64_t>((some & avoided) == hn::Zero(tag));
        fitting.store(some, out + kept);
        kept += fitting.count();
      }
      // The last vector may have reached into the next set.
      if constexpr (kGroup < kLanes<uint64_t>) kept -= fitting.count(kLanes<uint64_t> - (at - end));
      std::fill_n(out + kept, kGroup, filler);
      kept = starts[set + 1] = (kept + kGroup - 1) / kGroup * kGroup;
    }
    return {out, {starts, from.starts.size()}};
  }

 private:
  Buffer<uint64_t> keys_;
  Buffer<uint32_t> starts_;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
