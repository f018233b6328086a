// Adds checkpoints, but only if they are of one count and hold every piece exactly once.
#include <algorithm>
#include <map>
#include <numeric>
#include <random>
#include <set>

#include "commands/commands.hpp"
#include "long/pieces.hpp"
#include "long/record_file.hpp"

namespace cli {
namespace {

constexpr size_t kMostListed = 8;

/// One kind of trouble: how often it came up, and its first few cases.
class Finding {
 public:
  void add(const std::string& one_case) {
    if (++cases_ <= kMostListed) listed_ += "\n  " + one_case;
  }
  bool any() const { return cases_ > 0; }
  void tell(const std::string& what, const char* noun = "piece") const {
    if (any()) note(what + ": " + counted(cases_, noun) + listed_ + (cases_ > kMostListed ? "\n  ..." : ""));
  }

 private:
  size_t cases_ = 0;
  std::string listed_;
};

class Merge {
 public:
  explicit Merge(Session& session) : session_(session) {
    for (const std::string& path : session.arguments().files) {
      stop_if_due();
      add_file(path);
    }
  }

  /// Says what is wrong, if anything is.
  bool is_whole() const {
    Finding missing;
    for (uint64_t piece = 0; piece < entries_.size(); ++piece) {
      if (entries_[piece].path == nullptr) missing.add("piece " + decimal(piece));
    }
    unbegun_.tell("no whole header", "file");
    missing.tell("missing");
    if (missing.any()) unfinished_shards().tell("to run or finish", "shard");
    repeated_.tell("repeated");
    disagreeing_.tell("in disagreement");
    return !unbegun_.any() && !missing.any() && !repeated_.any() && !disagreeing_.any();
  }

  bool passes_recheck(uint64_t wanted) const {
    const std::vector<uint64_t> sample = random_pieces(wanted);
    Finding wrong;
    const auto compare = [&](const Piece& piece) {
      const Entry& entry = entries_[piece.number];
      if (piece.count == entry.count) return;
      wrong.add("piece " + decimal(piece.number) + " is " + decimal(entry.count) + " in " + *entry.path +
                ", but counts as " + decimal(piece.count) + " here");
    };
    const auto show_progress = [&](double done) {
      session_.progress().update(done);
      return true;
    };
    session_.progress().begin("rechecking");
    const PieceCounter counter(session_, *header_, first_path_);
    if (counter.count(sample, session_.arguments().threads, compare, show_progress) != NQ_OK) {
      throw interrupted() ? Exit(kInterrupted, "interrupted") : Exit(kUnfinished, timeout_message());
    }
    wrong.tell("failed the recheck");
    if (!wrong.any()) note("rechecked " + decimal(sample.size()) + " of " + counted(entries_.size(), "piece"));
    return !wrong.any();
  }

  CountResult result() const {
    Count total = 0;
    for (const Entry& entry : entries_) total = add_counts(total, entry.count);
    return {header_->n, header_->solver, total};
  }

 private:
  using Shard = std::pair<uint32_t, uint32_t>;  // K, then I

  struct Entry {
    Count count = 0;
    const std::string* path = nullptr;  // of the first file that has the piece
  };

  void add_file(const std::string& path) {
    const Record record = RecordFile(path == "-" ? "/dev/stdin" : path, RecordFile::Mode::kRead).read();
    if (!record.header) return unbegun_.add(path);
    if (!header_) {
      header_ = record.header;
      first_path_ = path;
      entries_.resize(header_->pieces);
    }
    if (const auto why = difference(*record.header, *header_)) {
      refuse(path + " is not of the same count as " + first_path_ + ": it has " + *why);
    }
    shards_.emplace(record.header->shards, record.header->shard);
    for (const Piece& piece : record.pieces) add_piece(piece, path);
  }

  void add_piece(const Piece& piece, const std::string& path) {
    Entry& entry = entries_[piece.number];
    if (entry.path == nullptr) {
      entry = {piece.count, &path};
    } else if (entry.count == piece.count) {
      repeated_.add("piece " + decimal(piece.number) + " is in " + *entry.path + " and again in " + path);
    } else {
      disagreeing_.add("piece " + decimal(piece.number) + " is " + decimal(entry.count) + " in " + *entry.path +
                       ", but " + decimal(piece.count) + " in " + path);
    }
  }

  // A piece belongs to the shard that has begun it, or else to one of the finest split.
  Finding unfinished_shards() const {
    Finding finding;
    std::set<uint32_t> splits;
    for (const Shard& shard : shards_) splits.insert(shard.first);
    const uint32_t finest = *splits.rbegin();
    if (finest == 1 || std::ranges::any_of(splits, [finest](uint32_t split) { return finest % split != 0; }))
      return finding;
    std::map<Shard, size_t> lacking;
    for (uint64_t piece = 0; piece < entries_.size(); ++piece) {
      if (entries_[piece].path != nullptr) continue;
      const auto in = [piece](uint32_t split) { return Shard(split, piece % split + 1); };
      const auto begun = std::ranges::find_if(splits, [&](uint32_t split) { return shards_.contains(in(split)); });
      ++lacking[in(begun != splits.end() ? *begun : finest)];
    }
    for (const auto& [shard, pieces] : lacking) {
      finding.add("--shard " + decimal(shard.second) + '/' + decimal(shard.first) + " lacks " +
                  counted(pieces, "piece"));
    }
    return finding;
  }

  // Without --seed each run draws afresh, so that a second recheck adds to the first.
  std::vector<uint64_t> random_pieces(uint64_t wanted) const {
    const uint64_t seed = session_.arguments().seed;
    std::mt19937_64 random(seed != 0 ? seed : std::random_device()());
    std::vector<uint64_t> pieces(entries_.size());
    std::iota(pieces.begin(), pieces.end(), 0);
    std::shuffle(pieces.begin(), pieces.end(), random);
    pieces.resize(std::min<uint64_t>(wanted, pieces.size()));
    return pieces;
  }

  Session& session_;
  std::optional<Header> header_;
  std::string first_path_;
  std::set<Shard> shards_;
  std::vector<Entry> entries_;
  Finding unbegun_, repeated_, disagreeing_;
};

}  // namespace

int run_merge(Session& session) {
  const Merge merge(session);
  const uint64_t recheck = session.arguments().recheck;
  if (!merge.is_whole() || (recheck > 0 && !merge.passes_recheck(recheck))) throw Exit(kAnswerIsNo, "no total");
  print_count(session, merge.result());
  return kDone;
}

}  // namespace cli
