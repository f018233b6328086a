// The machinery of a listing: pieces are searched and encoded, on workers where that pays, and
// their output reaches the calling thread in order.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "search/running/runner.hpp"

namespace nq {

/// Turns solutions into the bytes that the caller receives, on the workers.
class Encoder {
 public:
  virtual ~Encoder() = default;

  /// The most bytes that `encode` touches for one solution.
  virtual size_t room() const = 0;

  /// Returns the end of what it wrote.
  virtual char* encode(Columns solutions, char* out) const = 0;
  virtual char* encode(ByteColumns solutions, char* out) const = 0;
};

/// Receives encoded solutions on the calling thread, and returns false to stop.
using Consumer = std::function<bool(std::string_view bytes, size_t solutions)>;

/// The solutions of a board from some point on, and the solver that lists them.
struct Stretch {
  Board board;
  SolverPtr solver;
  Solution after;      // empty for the start
  bool paged = false;  // the receiver is likely to stop soon
};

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
  /// `deliver` may take the chunk's bytes away, or swap them for a spent chunk's. False from it stops the listing.
  ChunkWriter(const Encoder& encoder, uint32_t n, std::function<bool(Chunk&)> deliver);

  bool add(Columns solutions);
  bool add(ByteColumns solutions);
  bool flush();
  size_t capacity() const { return capacity_; }

 private:
  template <class Column>
  bool add_any(std::span<const Column> columns);

  const Encoder& encoder_;
  uint32_t n_;
  size_t capacity_;
  std::function<bool(Chunk&)> deliver_;
  Chunk chunk_;
};

/// Lists the stretch, within the call's shard and its `unique` setting.
/// Returns false if the consumer stopped it.
bool run_pipeline(Call& call, const Stretch& stretch, const Encoder& encoder, const Consumer& consume);

}  // namespace nq
