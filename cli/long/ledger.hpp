// The state of a long count: what is left, the sum so far, and the checkpoint file if there is one.
#pragma once

#include "long/pieces.hpp"
#include "long/record_file.hpp"

namespace cli {

class Ledger {
 public:
  /// Goes on from --checkpoint, or starts it. Refuses the file of another count, and leaves it as it is.
  explicit Ledger(Session& session);

  const Header& header() const { return header_; }

  /// The pieces that were left at the start, in order.
  const std::vector<uint64_t>& work() const { return work_; }

  /// Null if there is no work: a finished file needs no solver.
  const PieceCounter* counter() const { return counter_ ? &*counter_ : nullptr; }

  void add(const Piece& piece);

  /// Keeps the file and the progress bar up to date. Call it often.
  void tend();

  void save();

  /// Saves, and prints the total. If pieces are left, it throws the Exit for `why`, with how to go on.
  int conclude(nq_status why);

 private:
  void adopt(const Record& record);
  void take(const Piece& piece);

  Session& session_;
  const std::string& path_;
  Header header_;
  std::optional<RecordFile> file_;
  std::optional<PieceCounter> counter_;
  std::vector<uint64_t> work_;
  std::vector<bool> finished_;
  size_t earlier_ = 0;  // pieces that the file already held
  size_t added_ = 0;
  Count total_ = 0;
};

}  // namespace cli
