// A listing in pages. No search survives between calls: each refill starts after the last
// solution found, and reads ahead so that small pages do not pay for a restart each.
#pragma once

#include <variant>

#include "search/listing/listing.hpp"

namespace nq {

class Cursor {
 public:
  Cursor(Call& call, const Problem& problem);

  uint32_t n() const { return listing_.board.n(); }
  const Solver& solver() const { return *listing_.solver; }

  /// Fills `page` as far as it can, and keeps `written` right even if it throws.
  /// Returns false once the end has been reached.
  bool next(Call& call, std::span<uint32_t> page, size_t& written);

 private:
  template <class Column>
  bool next(Call& call, std::vector<Column>& ahead, std::span<uint32_t> page, size_t& written);
  template <class Column>
  void refill(Call& call, std::vector<Column>& ahead, std::span<uint32_t> page, size_t& written);
  template <class Column>
  size_t take(std::span<const Column> from, std::span<uint32_t> page, size_t& written) const;

  Listing listing_;
  uint64_t unlisted_;  // what the limit still allows
  bool exhausted_ = false;
  bool moving_ = false;
  std::variant<std::vector<uint32_t>, std::vector<uint8_t>> ahead_;  // in bytes where columns fit
  size_t ahead_taken_ = 0;
  size_t ahead_wanted_ = 64;  // solutions; it grows with each refill
};

}  // namespace nq
