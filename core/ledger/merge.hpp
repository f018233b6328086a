// Joins the records of one count's shards, and counts samples of them again.
#pragma once

#include <functional>
#include <set>

#include "base/printable.hpp"
#include "ledger/ledger.hpp"

namespace nq {

using FindingSink = std::function<void(const std::string& finding)>;

/// One kind of trouble: how often it came up, and its first few cases.
class Finding {
 public:
  void add(const std::string& one_case) {
    if (++cases_ <= kMostListed) listed_ += "\n  " + printable(one_case);
  }
  bool any() const { return cases_ > 0; }
  void report(const FindingSink& sink, const char* what, const char* noun = "piece") const;

 private:
  static constexpr size_t kMostListed = 8;

  size_t cases_ = 0;
  std::string listed_;
};

class Merge {
 public:
  /// Refuses a record of another count than the first.
  void add(const Record& record, const std::string& name);

  /// The whole count, if the records hold each piece exactly once. Otherwise `sink` is told why not.
  std::optional<Ledger> finish(const FindingSink& sink) &&;

 private:
  using Shard = std::pair<uint32_t, uint32_t>;  // K, then I

  Finding unfinished_shards(const std::vector<uint64_t>& missing) const;

  std::optional<Ledger> whole_;
  std::set<Shard> shards_;
  Finding unbegun_, repeated_, disagreeing_;
};

/// Whether up to `wanted` finished pieces, drawn by the call's seed, count as recorded.
bool passes_recheck(Call& call, const Ledger& ledger, uint64_t wanted, const FindingSink& sink);

}  // namespace nq
