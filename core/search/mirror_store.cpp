#include "search/mirror_store.hpp"

#include <algorithm>
#include <array>

namespace nq {
namespace {

constexpr size_t kCapacity = 24 << 20;  // holds the first half of n = 15, and 40% of that of n = 16
constexpr size_t kLargestPiece = 2 << 20;
constexpr size_t kBytesPerEntry = 640;  // the key and the map's node, at most
constexpr size_t kBytesPerBatch = 72;   // its vector and the allocator's share, at most

// In their own order, which is the reverse.
std::vector<Packed> mirror_images(Columns batch, uint32_t n) {
  std::vector<Packed> images(batch.size() / n);
  auto image = images.rbegin();
  size_t at = 0;
  for (; at + kPackedColumns <= batch.size(); at += n) *image++ = mirror_image(packed_from(&batch[at]), n);
  for (std::array<uint32_t, kPackedColumns> padded{}; at < batch.size(); at += n) {
    std::copy_n(&batch[at], n, padded.begin());
    *image++ = mirror_image(packed_from(padded.data()), n);
  }
  return images;
}

}  // namespace

bool MirrorStore::each(Runner& runner, const Board& piece, const Receiver& receive,
                       const std::function<bool(std::span<const Packed>)>& replay) {
  const Board image = piece.mirrored();
  std::unique_lock lock(mutex_);
  const auto stored = by_masks_.extract(piece.masks());
  // The first row that differs is one that the splitter fixed, and there the lesser mask is further left.
  bool keep = bytes_ < kCapacity && piece.masks() < image.masks();
  lock.unlock();
  if (stored) return std::all_of(stored.mapped().rbegin(), stored.mapped().rend(), std::cref(replay));

  Batches batches;
  size_t bytes = kBytesPerEntry;
  const bool finished = runner.each(piece, [&](Columns batch) {
    keep = keep && bytes < kLargestPiece;
    if (keep) bytes += batches.emplace_back(mirror_images(batch, piece.n())).size() * sizeof(Packed) + kBytesPerBatch;
    return receive(batch);
  });
  if (finished && keep) {
    lock.lock();
    bytes_ += bytes;
    by_masks_.emplace(image.masks(), std::move(batches));
  }
  return finished;
}

}  // namespace nq
