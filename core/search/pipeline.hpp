// The machinery of a listing: pieces are searched and encoded, on workers where that pays, and
// their output reaches the calling thread in order.
#pragma once

#include <functional>
#include <memory>

#include "search/listing.hpp"

namespace nq {

/// The bytes of some whole solutions.
struct Chunk {
  std::unique_ptr<char[]> bytes;
  size_t size = 0;
  size_t solutions = 0;

  std::string_view view() const { return {bytes.get(), size}; }
};

/// Encodes solutions into chunks.
class ChunkWriter {
 public:
  /// `deliver` may take the chunk's bytes away, or swap them for a spent chunk's. It returns false to stop.
  ChunkWriter(const Encoder& encoder, uint32_t n, std::function<bool(Chunk&)> deliver);

  bool add(Columns solutions);
  bool flush();
  size_t capacity() const { return capacity_; }

 private:
  const Encoder& encoder_;
  uint32_t n_;
  size_t capacity_;
  std::function<bool(Chunk&)> deliver_;
  Chunk chunk_;
};

/// Lists from `listing.after` on, heeding the call's shard and `unique`, but no skip or limit.
/// Returns false if the consumer stopped it.
bool run_pipeline(Call& call, const Listing& listing, const Encoder& encoder, const Consumer& consume);

}  // namespace nq
