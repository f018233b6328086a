#include "ledger/merge.hpp"

#include <algorithm>
#include <map>

namespace nq {
namespace {

std::string counted(size_t count, const char* noun) { return formatted("{} {}{}", count, noun, count == 1 ? "" : "s"); }

}  // namespace

void Finding::report(const FindingSink& sink, const char* what, const char* noun) const {
  if (any()) sink(formatted("{}: {}{}{}", what, counted(cases_, noun), listed_, cases_ > kMostListed ? "\n  ..." : ""));
}

void Merge::add(const Record& record, const std::string& name) {
  if (!record.header) return unbegun_.add(name);
  if (!whole_) {
    Header header = *record.header;
    header.shard = header.shards = 1;
    whole_.emplace(std::move(header), name);
  }
  Ledger& whole = *whole_;
  if (const auto why = count_difference(*record.header, whole.header())) {
    throw Failure(NQ_ERROR_CHECKPOINT, "{} is not of the same count as {}: it has {}", name, whole.name(), *why);
  }
  shards_.emplace(record.header->shards, record.header->shard);
  whole.begin_source(name);
  for (const auto& [piece, count] : record.pieces) {
    if (!whole.has(piece)) {
      whole.add({piece, count});
    } else if (whole.count_of(piece) == count) {
      repeated_.add(formatted("piece {} is in {} and again in {}", piece, whole.source_of(piece), name));
    } else {
      disagreeing_.add(formatted("piece {} is {} in {}, but {} in {}", piece, decimal(whole.count_of(piece)),
                                 whole.source_of(piece), decimal(count), name));
    }
  }
}

std::optional<Ledger> Merge::finish(const FindingSink& sink) && {
  const std::vector<uint64_t> left = whole_ ? whole_->left() : std::vector<uint64_t>{};
  Finding missing;
  for (const uint64_t piece : left) missing.add(formatted("piece {}", piece));
  unbegun_.report(sink, "no whole header", "file");
  missing.report(sink, "missing");
  if (missing.any()) unfinished_shards(left).report(sink, "to run or finish", "shard");
  repeated_.report(sink, "repeated");
  disagreeing_.report(sink, "in disagreement");
  if (unbegun_.any() || missing.any() || repeated_.any() || disagreeing_.any()) return std::nullopt;
  return std::move(whole_);
}

// A piece belongs to the shard that has begun it, or else to one of the finest split.
Finding Merge::unfinished_shards(const std::vector<uint64_t>& missing) const {
  Finding finding;
  std::set<uint32_t> splits;
  for (const Shard& shard : shards_) splits.insert(shard.first);
  const uint32_t finest = *splits.rbegin();
  if (finest == 1 || std::ranges::any_of(splits, [finest](uint32_t split) { return finest % split != 0; })) {
    return finding;
  }
  std::map<Shard, size_t> lacking;
  for (const uint64_t piece : missing) {
    const auto in = [piece](uint32_t split) { return Shard(split, piece % split + 1); };
    const auto begun = std::ranges::find_if(splits, [&](uint32_t split) { return shards_.contains(in(split)); });
    ++lacking[in(begun != splits.end() ? *begun : finest)];
  }
  for (const auto& [shard, pieces] : lacking) {
    finding.add(formatted("shard {}/{} lacks {}", shard.second, shard.first, counted(pieces, "piece")));
  }
  return finding;
}

bool passes_recheck(Call& call, const Ledger& ledger, uint64_t wanted, const FindingSink& sink) {
  std::vector<uint64_t> pieces = ledger.finished();
  std::mt19937_64 random(call.settings().seed);
  const auto drawn = static_cast<size_t>(std::min<uint64_t>(wanted, pieces.size()));
  for (size_t i = 0; i < drawn; ++i) {
    std::swap(pieces[i], pieces[i + static_cast<size_t>(random_below(random, pieces.size() - i))]);
  }
  pieces.resize(drawn);
  std::ranges::sort(pieces);  // neighbours share tables

  Finding wrong;
  count_pieces(call, ledger.header(), ledger.name(), pieces, [&](uint64_t piece, Count count) {
    if (count == ledger.count_of(piece)) return true;
    wrong.add(formatted("piece {} is {} in {}, but counts as {} here", piece, decimal(ledger.count_of(piece)),
                        ledger.source_of(piece), decimal(count)));
    return true;
  });
  wrong.report(sink, "failed the recheck");
  return !wrong.any();
}

}  // namespace nq
