#include "search/mirror_store.hpp"

#include <algorithm>
#include <cstring>

namespace nq {
namespace {

constexpr size_t kCapacity = 24 << 20;  // holds the first half of n = 15
constexpr size_t kLargestPiece = 2 << 20;
constexpr size_t kBytesPerEntry = 640;  // the key and the map's node, at most
constexpr size_t kBatchSolutions = 256;
constexpr size_t kPadding = MirrorStore::kLargestN;  // lets a solution be copied at a fixed length

bool replay(const std::vector<uint8_t>& packed, uint32_t n, const Receiver& receive) {
  std::vector<uint8_t> reversed(kBatchSolutions * n + kPadding);
  Solution batch(kBatchSolutions * n);
  for (size_t end = packed.size() - kPadding; end > 0;) {
    size_t size = 0;
    for (; end > 0 && size < batch.size(); size += n) {
      end -= n;
      std::memcpy(&reversed[size], &packed[end], kPadding);
    }
    std::ranges::transform(std::span(reversed).first(size), batch.begin(),
                           [n](uint8_t column) { return n - 1 - column; });
    if (!receive(Columns(batch).first(size))) return false;
  }
  return true;
}

}  // namespace

bool MirrorStore::each(Runner& runner, const Board& piece, const Receiver& receive) {
  const Board image = piece.mirrored();
  std::unique_lock lock(mutex_);
  const auto stored = by_masks_.extract(piece.masks());
  // The first row that differs is one that the splitter fixed, and there the lesser mask is further left.
  bool keep = bytes_ < kCapacity && piece.masks() < image.masks();
  lock.unlock();
  if (stored) return replay(stored.mapped(), piece.n(), receive);

  Packed packed;
  const bool finished = runner.each(piece, [&](Columns batch) {
    keep = keep && packed.size() < kLargestPiece;
    if (keep) packed.insert(packed.end(), batch.begin(), batch.end());
    return receive(batch);
  });
  if (finished && keep) {
    packed.resize(packed.size() + kPadding);
    packed.shrink_to_fit();
    lock.lock();
    bytes_ += packed.size() + kBytesPerEntry;
    by_masks_.emplace(image.masks(), std::move(packed));
  }
  return finished;
}

}  // namespace nq
