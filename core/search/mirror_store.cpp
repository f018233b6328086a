#include "search/mirror_store.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace nq {
namespace {

constexpr size_t kCapacity = 24 << 20;  // holds the first half of n = 15, and 40% of that of n = 16
constexpr size_t kMostInPiece = 1 << 18;
constexpr size_t kBytesPerEntry = 640;  // the key and the map's node, at most
constexpr size_t kBatchSolutions = 256;

// A solution is packed into 16 digits of 4 bits. Both ways take 16 columns whatever n is, so that the
// loops have no branches, and two columns at a time, which fill the two halves of a word.
constexpr size_t kDigits = MirrorStore::kLargestN;
constexpr uint64_t kLowDigitOfEachHalf = 0xF'0000'000F;

uint64_t packed_from(const uint32_t* columns) {
  uint64_t word = 0;
#pragma GCC unroll 8
  for (size_t pair = 0; pair < kDigits / 2; ++pair) {
    uint64_t two = 0;
    std::memcpy(&two, columns + 2 * pair, sizeof two);
    word |= two << 4 * pair;
  }
  return word;
}

void unpack(uint64_t word, uint32_t* columns) {
#pragma GCC unroll 8
  for (size_t pair = 0; pair < kDigits / 2; ++pair) {
    const uint64_t two = word >> 4 * pair & kLowDigitOfEachHalf;
    std::memcpy(columns + 2 * pair, &two, sizeof two);
  }
}

void pack(Columns batch, uint32_t n, std::vector<uint64_t>& packed) {
  size_t at = 0;
  for (; at + kDigits <= batch.size(); at += n) packed.push_back(packed_from(&batch[at]));
  for (std::array<uint32_t, kDigits> padded{}; at < batch.size(); at += n) {
    std::copy_n(&batch[at], n, padded.begin());
    packed.push_back(packed_from(padded.data()));
  }
}

bool replay(std::span<const uint64_t> packed, uint32_t n, const Receiver& receive) {
  const uint64_t last_columns = (n - 1) * 0x1111'1111'1111'1111U;  // one subtraction from this mirrors every digit
  Solution batch(kBatchSolutions * n + kDigits);
  for (size_t left = packed.size(); left > 0;) {
    const size_t size = std::min(left, kBatchSolutions) * n;
    for (size_t at = 0; at < size; at += n) unpack(last_columns - packed[--left], &batch[at]);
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
    keep = keep && packed.size() < kMostInPiece;
    if (keep) pack(batch, piece.n(), packed);
    return receive(batch);
  });
  if (finished && keep) {
    packed.shrink_to_fit();
    lock.lock();
    bytes_ += packed.size() * sizeof(uint64_t) + kBytesPerEntry;
    by_masks_.emplace(image.masks(), std::move(packed));
  }
  return finished;
}

}  // namespace nq
