#include "search/listing/mirror_store.hpp"

#include <algorithm>
#include <array>

namespace nq {
namespace {

constexpr size_t kLargestPiece = 2 << 20;
constexpr size_t kBytesPerEntry = 640;  // the key and the map's node, at most
constexpr size_t kBytesPerBatch = 80;   // its place in the vector and the allocator's share, at most
constexpr size_t kLargestBatch = 512;   // solutions; they pass through a buffer on the stack

std::span<const Packed> pack_all(Columns solutions, uint32_t n, Packed* out) {
  Packed* end = out;
  size_t at = 0;
  for (; at + kPackedColumns <= solutions.size(); at += n) *end++ = packed_from(&solutions[at]);
  for (std::array<uint32_t, kPackedColumns> padded{}; at < solutions.size(); at += n) {
    std::copy_n(&solutions[at], n, padded.begin());
    *end++ = packed_from(padded.data());
  }
  return {out, end};
}

// The whole bytes at the low end in which all agree, short of the last.
uint32_t bits_shared_by(std::span<const Packed> solutions) {
  Packed differences = Packed{1} << 63;
  for (const Packed solution : solutions) differences |= solution ^ solutions.front();
  return std::countr_zero(differences) / 8 * 8;
}

}  // namespace

// Remainders are written and read as whole words, so each overlaps the next.
MirrorStore::Batch::Batch(std::span<const Packed> solutions)
    : size_(static_cast<uint32_t>(solutions.size())),
      shared_bits_(bits_shared_by(solutions)),
      shared_(solutions.front() & ((Packed{1} << shared_bits_) - 1)),
      remainders_(std::make_unique_for_overwrite<char[]>(bytes() + sizeof(Packed))) {
  const size_t shift = shared_bits_, step = width();
  char* out = remainders_.get();
#pragma GCC unroll 4
  for (const Packed solution : solutions) {
    const Packed remainder = solution >> shift;
    std::memcpy(out, &remainder, sizeof remainder);
    out += step;
  }
}

std::span<const Packed> MirrorStore::Batch::mirror_images(uint32_t n, Packed* out) const {
  const size_t size = size_, shift = shared_bits_, step = width();
  const Packed shared = shared_;
  const char* in = remainders_.get() + bytes();
#pragma GCC unroll 4
  for (size_t i = 0; i < size; ++i) {
    Packed remainder = 0;
    std::memcpy(&remainder, in -= step, sizeof remainder);
    out[i] = mirror_image(shared + (remainder << shift), n);
  }
  return {out, size};
}

bool MirrorStore::each(Runner& runner, const Board& piece, const Receiver& receive,
                       const PackedReceiver& receive_packed) {
  const uint32_t n = piece.n();
  const Board image = piece.mirrored();
  std::unique_lock lock(mutex_);
  const auto stored = by_masks_.extract(piece.masks());
  // The first row that differs is one that the splitter fixed, and there the lesser mask is further left.
  bool keep = bytes_ < capacity_ && piece.masks() < image.masks();
  lock.unlock();

  Packed buffer[kLargestBatch];
  if (stored) {
    return std::all_of(stored.mapped().rbegin(), stored.mapped().rend(),
                       [&](const Batch& batch) { return receive_packed(batch.mirror_images(n, buffer)); });
  }

  Batches batches;
  size_t bytes = kBytesPerEntry;
  const bool finished = runner.each(piece, [&](Columns solutions) {
    keep = keep && bytes < kLargestPiece;
    if (!keep) return receive(solutions);
    for (size_t at = 0; at < solutions.size(); at += kLargestBatch * n) {
      const Columns part = solutions.subspan(at, std::min(kLargestBatch * n, solutions.size() - at));
      const std::span<const Packed> packed = pack_all(part, n, buffer);
      bytes += batches.emplace_back(packed).bytes() + kBytesPerBatch;
      if (!(prefer_packed_ ? receive_packed(packed) : receive(part))) return false;
    }
    return true;
  });
  if (finished && keep) {
    lock.lock();
    bytes_ += bytes;
    by_masks_.emplace(image.masks(), std::move(batches));
  }
  return finished;
}

}  // namespace nq
