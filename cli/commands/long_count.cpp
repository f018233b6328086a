#include "commands/long_count.hpp"

#include "commands/commands.hpp"
#include "commands/count_output.hpp"

namespace cli {
namespace {

std::string pieces_done(const nqueens::Tally& tally) {
  return decimal(tally.finished) + " of " + counted(tally.pieces, "piece");
}

}  // namespace

uint32_t extras_of(const Arguments& arguments) {
  return (arguments.verify ? NQ_WITH_VERIFY : 0) | (arguments.unique ? NQ_WITH_CLASSES : 0) |
         (arguments.by_square ? NQ_WITH_BY_SQUARE : 0);
}

Problem problem_to_count(Session& session) {
  Problem problem = problem_of(session);
  if (session.arguments().format == "svg") problem.draw();
  if (session.arguments().checkpoint.empty()) session.warn_if_endless(problem);
  return problem;
}

LongCount::LongCount(Session& session)
    : session_(session),
      problem_(problem_to_count(session)),
      ledger_(problem_, extras_of(session.arguments()), session.arguments().checkpoint, session.options_for_shard()) {
  const nqueens::Tally tally = ledger_.tally();
  if (tally.finished == tally.pieces) return;
  if (tally.finished > 0) note("going on from " + session.arguments().checkpoint + ", which has " + pieces_done(tally));
  session.progress().begin("counting", static_cast<double>(tally.finished) / static_cast<double>(tally.pieces));
}

int LongCount::conclude(nq_status why) {
  const Arguments& arguments = session_.arguments();
  ledger_.save();
  const nqueens::Tally tally = ledger_.tally();
  if (tally.finished == tally.pieces) {
    const bool draws = arguments.format == "svg" && !tally.by_square.empty();
    draws ? print(problem_.draw(tally.by_square)) : print_tally(session_, tally, extras_of(arguments));
    return kDone;
  }
  const bool timed_out = why == NQ_TIMED_OUT;
  std::string message = (timed_out ? "timed out with " : "interrupted with ") + pieces_done(tally);
  message += arguments.checkpoint.empty()
                 ? " counted; with --checkpoint FILE a count can resume"
                 : " saved in " + arguments.checkpoint + "; run the same command again to resume";
  throw Exit(timed_out ? kUnfinished : kInterrupted, message);
}

}  // namespace cli
