// What the join hands to its innermost loop, which alone has a version for the vector popcount.
#pragma once

#include <span>

#include "common/host.hpp"

namespace nq::halves {

constexpr size_t kBitmap = 512;  // bits: one cache line

/// For each byte of a signature, a table with a bitmap for each value: the signatures of the small side that
/// share no bit with it.
template <class Signature>
struct Lookups {
  const void* tables;
  size_t size;     // of a bitmap: kBitmap, or half of that
  Signature bits;  // that can collide. The values with others have no bitmap.
};

/// For each key, ANDs the bitmaps of its bytes, and counts the bits that are left.
template <class Signature>
using Probe = uint64_t (*)(const Lookups<Signature>& lookups, std::span<const Signature> keys);

template <class Signature>
Probe<Signature> best_probe(const nq_job* job);

}  // namespace nq::halves
