// On a symmetric board, the second half of the listing is the first half mirrored and reversed.
// The store keeps as much of the first half as fits, which then costs no second search.
#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "search/packed.hpp"
#include "search/runner.hpp"

namespace nq {

class MirrorStore {
 public:
  static constexpr uint32_t kLargestN = kPackedColumns;  // past this it would save next to nothing

  /// Lists a piece like runner.each, or to `replay` if the store holds the mirror image. Any thread.
  bool each(Runner& runner, const Board& piece, const Receiver& receive,
            const std::function<bool(std::span<const Packed>)>& replay);

 private:
  using Batches = std::vector<std::vector<Packed>>;  // the last comes first

  std::mutex mutex_;
  std::map<std::vector<uint64_t>, Batches> by_masks_;
  size_t bytes_ = 0;
};

}  // namespace nq
