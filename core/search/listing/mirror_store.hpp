// On a symmetric board, the second half of the listing is the first half mirrored and reversed.
// The store keeps as much of the first half as fits, which then costs no second search.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "search/running/runner.hpp"

namespace nq {

class MirrorStore {
 public:
  static constexpr uint32_t kLargestN = 16;  // past this it would save next to nothing

  /// The store takes no new piece once it holds `capacity` bytes.
  explicit MirrorStore(size_t capacity) : capacity_(capacity) {}

  /// Lists a piece like runner.each. Any thread.
  bool each(Runner& runner, const Board& piece, const ByteReceiver& receive);

 private:
  // Some neighbouring solutions. The first rows, in which all agree, are kept once. The others are folded in half, so
  // that two columns share a byte:
  //
  //   3 0 7 | 1 2 4 5 6     ->     51 62 x4
  //
  // Both functions move whole words, so 16 bytes must follow the solutions. Those that are read must be columns too.
  class Batch {
   public:
    Batch(ByteColumns solutions, uint32_t n);

    /// Writes the mirror images in their own order, which is the reverse.
    ByteColumns mirror_images(uint32_t n, uint8_t* out) const;
    size_t bytes() const { return size_t{size_} * width_; }

   private:
    uint32_t size_;
    uint16_t shared_rows_, width_;  // the second is that of a folded solution
    uint64_t first_rows_;
    std::unique_ptr<uint8_t[]> folded_;
  };
  using Batches = std::vector<Batch>;  // the last comes first

  const size_t capacity_;
  std::mutex mutex_;
  std::map<std::vector<uint64_t>, Batches> by_masks_;
  size_t bytes_ = 0;
};

}  // namespace nq
