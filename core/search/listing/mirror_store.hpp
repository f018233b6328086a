// On a symmetric board, the second half of the listing is the first half mirrored and reversed.
// The store keeps as much of the first half as fits, which then costs no second search.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "search/listing/packed.hpp"
#include "search/running/runner.hpp"

namespace nq {

class MirrorStore {
 public:
  static constexpr uint32_t kLargestN = kPackedColumns;  // past this it would save next to nothing

  using PackedReceiver = std::function<bool(std::span<const Packed>)>;

  /// The store takes no new piece once it holds `capacity` bytes. With `prefer_packed`, solutions that are packed for
  /// the store reach the receiver in that form too.
  MirrorStore(size_t capacity, bool prefer_packed) : capacity_(capacity), prefer_packed_(prefer_packed) {}

  /// Lists a piece like runner.each, each solution to one of the two receivers. Any thread.
  bool each(Runner& runner, const Board& piece, const Receiver& receive, const PackedReceiver& receive_packed);

 private:
  // Some neighbouring solutions. The bytes in which all agree, those of their first rows, are kept once.
  class Batch {
   public:
    explicit Batch(std::span<const Packed> solutions);

    /// Writes the mirror images in their own order, which is the reverse.
    std::span<const Packed> mirror_images(uint32_t n, Packed* out) const;
    size_t bytes() const { return size_ * width(); }

   private:
    size_t width() const { return sizeof(Packed) - shared_bits_ / 8; }

    uint32_t size_;
    uint32_t shared_bits_;
    Packed shared_;
    std::unique_ptr<char[]> remainders_;
  };
  using Batches = std::vector<Batch>;  // the last comes first

  const size_t capacity_;
  const bool prefer_packed_;
  std::mutex mutex_;
  std::map<std::vector<uint64_t>, Batches> by_masks_;
  size_t bytes_ = 0;
};

}  // namespace nq
