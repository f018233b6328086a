// The state of a long count: which pieces are finished, what they count, and the checkpoint file if there is one.
#pragma once

#include <memory>

#include "ledger/parts.hpp"
#include "ledger/record_file.hpp"

namespace nq {

class Ledger {
 public:
  /// In memory, with no piece finished. `name` stands for it in messages.
  Ledger(Header header, std::string name);

  /// In memory, with what the record holds.
  Ledger(const Record& record, const std::string& name);

  /// Goes on from the checkpoint, or starts it. Refuses the file of another count, and leaves it as it is.
  static Ledger open(Call& call, const Header& question, Order order, const std::string& path);

  const Header& header() const { return header_; }
  const std::string& header_text() const { return writer_.header_text(); }
  const std::string& name() const { return sources_.front(); }

  bool has(uint64_t piece) const { return entries_[piece].source != kUnfinished; }
  Count count_of(uint64_t piece) const { return from_c(entries_[piece].count); }
  const std::string& source_of(uint64_t piece) const { return sources_[entries_[piece].source]; }

  /// The shard's pieces, in order.
  std::vector<uint64_t> left() const { return pieces_where(false); }
  std::vector<uint64_t> finished() const { return pieces_where(true); }

  /// The pieces that are added from here on come from the record of this name.
  void begin_source(std::string name) { sources_.push_back(std::move(name)); }

  /// Refuses a piece that is finished, or not of the shard.
  void add(const CountedPiece& piece);
  void save(bool sync);

  /// Counts what is left. However that ends, the pieces that finished are saved.
  void run(Call& call);

 private:
  static constexpr uint32_t kUnfinished = UINT32_MAX;

  struct Entry {
    nq_u128 count{};
    uint32_t source = kUnfinished;
  };

  std::vector<uint64_t> pieces_where(bool finished) const;

  Header header_;
  LineWriter writer_;
  std::vector<std::string> sources_;
  std::vector<Entry> entries_;
  std::unique_ptr<RecordFile> file_;
};

}  // namespace nq
