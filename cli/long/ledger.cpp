#include "long/ledger.hpp"

#include <unistd.h>

namespace cli {
namespace {

std::string shard_text(const Header& header) {
  return header.shards == 1 ? "the whole count" : "shard " + decimal(header.shard) + '/' + decimal(header.shards);
}

}  // namespace

Ledger::Ledger(Session& session)
    : session_(session), path_(session.arguments().checkpoint), header_(header_of_arguments(session)) {
  const std::string& solver = session.arguments().solver;
  Record record;
  if (!path_.empty()) {
    // A command that cannot run leaves no file behind.
    if (access(path_.c_str(), F_OK) != 0) with_split(session, header_, solver);
    record = file_.emplace(path_, RecordFile::Mode::kAppend).read();
  }
  if (record.header) {
    adopt(record);
  } else {
    header_ = with_split(session, header_, solver);
    finished_.resize(header_.pieces);
  }
  work_ = pieces_left(header_, finished_);
  if (!work_.empty()) counter_.emplace(session, header_, path_);
  if (file_ && (!work_.empty() || !record.header)) file_->begin(header_, record.intact_bytes);
  if (work_.empty()) return;

  const size_t all = earlier_ + work_.size();
  if (earlier_ > 0)
    note("going on from " + path_ + ", which has " + decimal(earlier_) + " of " + counted(all, "piece"));
  session.progress().begin("counting", static_cast<double>(earlier_) / static_cast<double>(all));
}

void Ledger::adopt(const Record& record) {
  const Header& stored = *record.header;
  header_.solver = session_.arguments().solver == "auto" ? stored.solver : session_.arguments().solver;
  header_.scheme = stored.scheme;
  header_.pieces = stored.pieces;
  std::optional<std::string> why = difference(stored, header_);
  if (!why && shard_text(stored) != shard_text(header_)) why = shard_text(stored) + ", not " + shard_text(header_);
  if (why) refuse(path_ + " is the checkpoint of another count: it has " + *why + "; name a new file");

  finished_.resize(header_.pieces);
  for (const Piece& piece : record.pieces) take(piece);
  earlier_ = record.pieces.size();
}

void Ledger::take(const Piece& piece) {
  if (finished_[piece.number]) refuse(path_ + ": piece " + decimal(piece.number) + " is repeated (see: nqueens merge)");
  finished_[piece.number] = true;
  total_ = add_counts(total_, piece.count);
}

void Ledger::add(const Piece& piece) {
  take(piece);
  ++added_;
  if (file_) file_->add(piece);
}

void Ledger::tend() {
  if (file_) file_->tend();
  session_.progress().update(static_cast<double>(added_) / static_cast<double>(work_.size()));
}

void Ledger::save() {
  if (file_) file_->save();
}

int Ledger::conclude(nq_status why) {
  save();
  if (added_ == work_.size()) {
    print_count(session_, {header_.n, header_.solver, total_});
    return kDone;
  }
  const bool timed_out = why == NQ_TIMED_OUT;
  std::string message = timed_out ? "timed out" : "interrupted";
  message += " with " + decimal(earlier_ + added_) + " of " + counted(earlier_ + work_.size(), "piece");
  message += file_ ? " saved in " + path_ + "; run the same command again to resume"
                   : " counted; with --checkpoint FILE a count can resume";
  throw Exit(timed_out ? kUnfinished : kInterrupted, message);
}

}  // namespace cli
