#include "commands/long_count.hpp"

#include "commands/commands.hpp"
#include "commands/count_output.hpp"

namespace cli {
namespace {

std::string pieces_done(const nqueens::Tally& tally) {
  return fmt::format("{} of {}", tally.finished, counted(tally.pieces, "piece"));
}

nqueens::Ledger open_ledger(Session& session, const Problem& problem) {
  const Arguments& arguments = session.arguments();
  prepare_to_count(session, problem);
  const uint32_t with = extras_of(arguments) | NQ_WITH_CHEAPEST_PIECES;
  return nqueens::Ledger(problem, with, arguments.checkpoint, session.options_for_shard());
}

}  // namespace

uint32_t extras_of(const Arguments& arguments) {
  return (arguments.verify ? NQ_WITH_VERIFY : 0) | (arguments.unique ? NQ_WITH_CLASSES : 0) |
         (arguments.by_square ? NQ_WITH_BY_SQUARE : 0);
}

void prepare_to_count(Session& session, const Problem& problem) {
  const Arguments& arguments = session.arguments();
  if (arguments.format == "svg") problem.draw();
  if (!arguments.checkpoint.empty()) return;
  if (arguments.shards != 0 && extras_of(arguments) != 0) {
    refuse(
        "--shard cannot be combined with {} without --checkpoint FILE: the answer needs every shard, and merge works "
        "it out from their files",
        arguments.verify   ? "--verify"
        : arguments.unique ? "--unique"
                           : "--by-square");
  }
  session.warn_if_endless(arguments.shards > 1 ? Work::kCountingShard : Work::kCounting, problem);
}

LongCount::LongCount(Session& session, Problem problem)
    : session_(session), problem_(std::move(problem)), ledger_(open_ledger(session, problem_)) {
  const nqueens::Tally tally = ledger_.tally();
  if (tally.finished == tally.pieces) return;
  if (tally.finished > 0)
    note("going on from {}, which has {}", display_name(session.arguments().checkpoint), pieces_done(tally));
  session.progress().begin("counting", static_cast<double>(tally.finished) / static_cast<double>(tally.pieces));
}

void LongCount::conclude(nq_status why) {
  const Arguments& arguments = session_.arguments();
  ledger_.save();
  const nqueens::Tally tally = ledger_.tally();
  if (tally.finished == tally.pieces) return print_count(session_, problem_, tally, extras_of(arguments));
  const bool timed_out = why == NQ_TIMED_OUT;
  std::string message = (timed_out ? "timed out with " : "interrupted with ") + pieces_done(tally);
  message += arguments.checkpoint.empty() ? " counted; with --checkpoint FILE a count can resume"
                                          : fmt::format(" saved in {}; run the same command again to resume",
                                                        display_name(arguments.checkpoint));
  throw Exit(timed_out ? kUnfinished : kInterrupted, message);
}

}  // namespace cli
