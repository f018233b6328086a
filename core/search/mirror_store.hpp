// On a symmetric board, the second half of the listing is the first half mirrored and reversed.
// The store keeps as much of the first half as fits, which then costs no second search.
#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "search/runner.hpp"

namespace nq {

class MirrorStore {
 public:
  static constexpr uint32_t kLargestN = 16;  // past this it would save next to nothing

  /// Lists a piece like runner.each, from the store if it holds the mirror image. Any thread.
  bool each(Runner& runner, const Board& piece, const Receiver& receive);

 private:
  using Packed = std::vector<uint64_t>;  // a word for each solution

  std::mutex mutex_;
  std::map<std::vector<uint64_t>, Packed> by_masks_;
  size_t bytes_ = 0;
};

}  // namespace nq
