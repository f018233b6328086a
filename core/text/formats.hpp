// Solutions as text.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "search/listing/listing.hpp"

namespace nq {

/// Receives text, and throws Interrupted if it wants no more.
using TextSink = std::function<void(std::string_view)>;

/// Writes some solutions in one format.
class Writer {
 public:
  /// Refuses a board too large for the format.
  static std::unique_ptr<Writer> make(const Problem& problem, uint32_t format, uint32_t base, TextSink sink);
  virtual ~Writer() = default;

  virtual void write(Columns solutions) = 0;
  virtual void write(Call& call, Listing& listing) = 0;

  /// Closes the text, so that it is well formed.
  virtual void finish() = 0;

  uint64_t written() const { return written_; }

 protected:
  uint64_t written_ = 0;
};

}  // namespace nq
