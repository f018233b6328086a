#include "search/listing/mirror_store.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/byte_words.hpp"

namespace nq {
namespace {

constexpr size_t kLargestPiece = 2 << 20;
constexpr size_t kBytesPerEntry = 640;  // the key and the map's node, at most
constexpr size_t kBytesPerBatch = 80;   // its place in the vector and the allocator's share, at most
constexpr size_t kLargestBatch = 512;   // solutions; they pass through a buffer on the stack

constexpr uint64_t kEachByte = 0x0101'0101'0101'0101;

// The first rows in which all agree: at most 8, and short of the last.
uint32_t rows_shared_by(ByteColumns solutions, uint32_t n) {
  uint64_t differences = 0;
  const uint64_t first = word_at(solutions.data());
  for (size_t at = 0; at < solutions.size(); at += n) differences |= word_at(&solutions[at]) ^ first;
  return std::min<uint32_t>(n - 1, std::countr_zero(differences) / 8);
}

}  // namespace

MirrorStore::Batch::Batch(ByteColumns solutions, uint32_t n)
    : size_(solutions.size() / n),
      shared_rows_(rows_shared_by(solutions, n)),
      width_((n - shared_rows_ + 1) / 2),
      first_rows_(word_at(solutions.data())),
      folded_(std::make_unique_for_overwrite<uint8_t[]>(bytes() + sizeof(uint64_t))) {
  const size_t width = width_;
  const uint8_t* rest = solutions.data() + shared_rows_;
  for (uint8_t *out = folded_.get(), *end = out + bytes(); out != end; out += width, rest += n) {
    put_word(word_at(rest) | word_at(rest + width) << 4, out);
  }
}

ByteColumns MirrorStore::Batch::mirror_images(uint32_t n, uint8_t* out) const {
  const size_t shared = shared_rows_, width = width_;
  const uint64_t last_column = (n - 1) * kEachByte, first_rows = last_column - first_rows_;
  uint8_t* to = out;
  for (const uint8_t *begin = folded_.get(), *in = begin + bytes(); in != begin; to += n) {
    const uint64_t folded = word_at(in -= width);
    put_word(first_rows, to);
    put_word(last_column - (folded & 15 * kEachByte), to + shared);
    put_word(last_column - (folded >> 4 & 15 * kEachByte), to + shared + width);
  }
  return {out, to};
}

bool MirrorStore::each(Runner& runner, const Board& piece, const ByteReceiver& receive) {
  const uint32_t n = piece.n();
  const Board image = piece.mirrored();
  std::unique_lock lock(mutex_);
  const auto stored = by_masks_.extract(piece.masks());
  // The first row that differs is one that the splitter fixed, and there the lesser mask is further left.
  bool keep = bytes_ < capacity_ && piece.masks() < image.masks();
  lock.unlock();

  std::array<uint8_t, (kLargestBatch + 1) * kLargestN> buffer;
  if (stored) {
    return std::all_of(stored.mapped().rbegin(), stored.mapped().rend(),
                       [&](const Batch& batch) { return receive(batch.mirror_images(n, buffer.data())); });
  }

  Batches batches;
  size_t bytes = kBytesPerEntry;
  const auto keep_and_pass_on = [&](auto solutions) {
    for (size_t at = 0; at < solutions.size(); at += kLargestBatch * n) {
      const ByteColumns part(buffer.data(), std::min(kLargestBatch * n, solutions.size() - at));
      std::fill_n(std::copy_n(&solutions[at], part.size(), buffer.data()), kLargestN, 0);
      keep = keep && bytes < kLargestPiece;
      if (keep) bytes += batches.emplace_back(part, n).bytes() + kBytesPerBatch;
      if (!receive(part)) return false;
    }
    return true;
  };
  const bool finished = runner.each(piece, keep_and_pass_on, keep_and_pass_on);
  if (finished && keep) {
    lock.lock();
    bytes_ += bytes;
    by_masks_.emplace(image.masks(), std::move(batches));
  }
  return finished;
}

}  // namespace nq
