#include "ledger/ledger.hpp"

namespace nq {
namespace {

const Header& whole_header(const Record& record, const std::string& name) {
  if (!record.header) throw Failure(NQ_ERROR_CHECKPOINT, "{} has no whole header", name);
  return *record.header;
}

void require_same_count(const Call& call, const Header& stored, const Header& question, const std::string& path) {
  Part asked = stored.parts.front();
  if (!call.settings().automatic) asked.solver = call.settings().solvers.front()->name;
  std::optional<std::string> why = question_difference(stored, question);
  if (!why) why = part_difference(stored.parts.front(), asked);
  if (!why) why = shard_difference(stored, question);
  if (why)
    throw Failure(NQ_ERROR_CHECKPOINT, "{} is the checkpoint of another count: it has {}; name a new file", path, *why);
}

}  // namespace

Ledger::Ledger(Header header, std::string name)
    : header_(std::move(header)), writer_(header_), sources_{std::move(name)}, entries_(header_.pieces()) {}

Ledger::Ledger(const Record& record, const std::string& name) : Ledger(whole_header(record, name), name) {
  for (const CountedPiece& piece : record.pieces) {
    if (has(piece.number)) {
      throw Failure(NQ_ERROR_CHECKPOINT, "{}: piece {} is repeated; merging the file lists all such pieces", name,
                    piece.number);
    }
    add(piece);
  }
}

Ledger Ledger::open(Call& call, const Header& question, Order order, const std::string& path) {
  // A count that cannot run leaves no file behind.
  std::optional<Header> planned;
  if (!platform::File::exists(path)) planned = with_parts(call, question, order);

  auto file = std::make_unique<RecordFile>(path, RecordFile::Mode::kAppend);
  const Record record = file->read(call.poll_function());
  if (record.header) require_same_count(call, *record.header, question, path);
  Ledger ledger =
      record.header ? Ledger(record, path) : Ledger(planned ? *planned : with_parts(call, question, order), path);

  // A finished file needs no solver, and stays as it is.
  const std::vector<uint64_t> left = ledger.left();
  if (record.header) require_countable(call, ledger.header_, path, left);
  if (!record.header || !left.empty()) file->begin(record.intact_bytes, ledger.header_text());
  ledger.file_ = std::move(file);
  return ledger;
}

std::vector<uint64_t> Ledger::pieces_where(bool finished) const {
  std::vector<uint64_t> pieces;
  for (uint64_t piece = header_.shard - 1; piece < entries_.size(); piece += header_.shards) {
    if (has(piece) == finished) pieces.push_back(piece);
  }
  return pieces;
}

void Ledger::add(const CountedPiece& piece) {
  if (piece.number >= entries_.size() || !header_.in_shard(piece.number) || has(piece.number)) {
    throw Failure(NQ_ERROR_ARGUMENT, "piece {} is not one that {} lacks", piece.number, name());
  }
  if (file_) file_->add(writer_.line(piece));
  entries_[piece.number] = {to_c(piece.count), static_cast<uint32_t>(sources_.size() - 1)};
}

void Ledger::save(bool sync) {
  if (file_) file_->save(sync);
}

void Ledger::run(Call& call) {
  call.on_tick([this] { save(false); });
  try {
    count_pieces(call, header_, name(), left(), [this](uint64_t piece, Count count) {
      add({piece, count});
      return true;
    });
  } catch (...) {
    save(true);
    throw;
  }
  save(true);
}

}  // namespace nq
