// Checkpoints, verified counts and merging. Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_LEDGER_HPP
#define NQUEENS_CPP_LEDGER_HPP

#include <optional>
#include <string>
#include <vector>

#include "context.hpp"

namespace nqueens {

/** An nq_tally that owns its data. */
struct Tally {
  uint32_t n;
  uint32_t with; /**< NQ_WITH_* bits. */
  uint32_t shard, shards;
  bool has_classes;
  std::string solver, verifier;
  uint64_t pieces, finished;
  Count solutions; /**< Of the finished pieces. What follows needs the whole count. */
  Count classes, half_turn, quarter_turn;
  std::vector<Count> by_square;
};

/** A checkpoint to read: the file at `path`, or else `text` under that name. */
struct Record {
  Record(std::string name, std::optional<std::string> content = {}) : path(std::move(name)), text(std::move(content)) {}
  Record(const char* name) : path(name) {}

  std::string path;
  std::optional<std::string> text;
};

struct Merged;

/** The finished pieces of one count:  Ledger(problem, NQ_WITH_VERIFY, "q.ckpt").run().solutions  */
class Ledger {
 public:
  /** Goes on from the checkpoint, or starts it. With an empty path there is no file. */
  explicit Ledger(const Problem& problem, uint32_t with = 0, const std::string& checkpoint = {},
                  const Options& options = {})
      : handle_(detail::make<nq_ledger>(nq_ledger_open, problem.handle(), &options, with,
                                        checkpoint.empty() ? nullptr : checkpoint.c_str())) {}

  /** What one record holds, finished or not. Its file is never written. */
  Ledger(const Context& context, const Record& record, const Options& options = {}) {
    const nq_record source = to_c(record);
    handle_ = detail::make<nq_ledger>(nq_ledger_read, context.handle(), &options, &source);
  }

  /** Joins the shards of one count. */
  static Merged merge(const Context& context, const std::vector<Record>& records, const Options& options = {});

  /** Counts what is left. After a cancel or a timeout, the pieces that finished are saved. */
  Tally run(const Options& options = {}) {
    nqueens::call(nq_ledger_run, handle(), &options);
    return tally();
  }

  /** Throws an Error with NQ_INVALID if the parts of the count contradict each other. */
  Tally tally() const {
    nq_tally tally{};
    tally.size = sizeof tally;
    nq_error error;
    const nq_status status = nq_ledger_tally(handle(), &tally, &error);
    if (status != NQ_OK && status != NQ_MORE) throw Error(status, error.message);
    const size_t squares = tally.by_square != nullptr ? size_t{tally.n} * tally.n : 0;
    return {tally.n,
            tally.with,
            tally.shard,
            tally.shards,
            tally.has_classes != 0,
            tally.solver,
            tally.verifier,
            tally.pieces,
            tally.finished,
            tally.solutions,
            tally.classes,
            tally.half_turn,
            tally.quarter_turn,
            {tally.by_square, tally.by_square + squares}};
  }

  /** Counts some finished pieces again, drawn afresh unless `options.seed` is set. Returns what it found wrong. */
  std::vector<std::string> recheck(uint64_t pieces, const Options& options = {}) const {
    std::vector<std::string> findings;
    auto keep = [&](const char* finding) { findings.emplace_back(finding); };
    const Options seeded = options.for_drawing();
    nqueens::call(nq_ledger_recheck, handle(), &seeded, pieces, detail::callback(keep), &keep);
    return findings;
  }

  // ---- To spread the work over machines

  std::string header() const { return nq_ledger_header(handle()); }

  /** The unfinished pieces, in order. */
  std::vector<uint64_t> left() const {
    const Tally now = tally();
    std::vector<uint64_t> pieces(static_cast<size_t>(now.pieces - now.finished));
    size_t written = 0;
    nqueens::call(nq_ledger_left, handle(), pieces.data(), pieces.size(), &written);
    return pieces;
  }

  /** Calls `report(uint64_t piece, Count count)` for each of the pieces, and records nothing. */
  template <class Report>
  void count(const std::vector<uint64_t>& pieces, Report&& report, const Options& options = {}) const {
    auto pass_on = [&](uint64_t piece, const nq_u128* count) { return report(piece, Count(*count)); };
    nqueens::call(nq_ledger_count, handle(), &options, pieces.data(), pieces.size(), detail::callback(pass_on),
                  &pass_on);
  }

  void add(uint64_t piece, Count count) { nqueens::call(nq_ledger_add, handle(), piece, &count); }

  /** Writes what was added. With `sync`, and otherwise every few seconds, it waits for the disk. */
  void save(bool sync = true) { nqueens::call(nq_ledger_save, handle(), uint32_t{sync}); }

  nq_ledger* handle() const noexcept { return handle_.get(); }

 private:
  explicit Ledger(detail::Owner<nq_ledger> handle) noexcept : handle_(std::move(handle)) {}

  static nq_record to_c(const Record& record) noexcept {
    if (!record.text) return {record.path.c_str(), nullptr, 0};
    return {record.path.c_str(), record.text->data(), record.text->size()};
  }

  detail::Owner<nq_ledger> handle_;
};

struct Merged {
  std::optional<Ledger> ledger;      /**< Only if the records hold each piece exactly once. */
  std::vector<std::string> findings; /**< Else what is missing, repeated or in disagreement. */
};

inline Merged Ledger::merge(const Context& context, const std::vector<Record>& records, const Options& options) {
  std::vector<nq_record> sources;
  for (const Record& record : records) sources.push_back(to_c(record));
  Merged merged;
  auto keep = [&](const char* finding) { merged.findings.emplace_back(finding); };
  auto whole = detail::make<nq_ledger>(nq_ledger_merge, context.handle(), &options, sources.data(), sources.size(),
                                       detail::callback(keep), &keep);
  if (whole) merged.ledger = Ledger(std::move(whole));
  return merged;
}

}  // namespace nqueens

#endif
