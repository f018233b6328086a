// What the join hands to its innermost loop, which alone has a version for the vector popcount.
#pragma once

#include "common/buffer.hpp"
#include "common/host.hpp"

namespace nq::halves {

struct Lookups {
  static constexpr size_t kBitmap = 512;  // bits: one cache line
  static constexpr int kGroup = 6;        // bits answered by one look-up; all tables then fit the first cache
  static constexpr size_t kPart = 256;    // signatures of the large side that are prepared at a time
  static constexpr int kMostGroups = 64 / kGroup + 1;

  alignas(64) uint16_t offsets[kMostGroups][kPart] = {};  // into the tables, by group and key
  Buffer<uint8_t> tables{kMostGroups * kBitmap / 8 << kGroup};
};

/// For each key, ANDs its bitmaps of all groups, and counts the bits that are left. A bitmap has `size`
/// bits: kBitmap, or half of that.
using Probe = uint64_t (*)(const Lookups& lookups, size_t size, int groups, size_t keys);

Probe best_probe(const nq_job* job);

}  // namespace nq::halves
