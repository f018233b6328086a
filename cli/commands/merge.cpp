#include <algorithm>

#include "commands/commands.hpp"
#include "commands/count_output.hpp"
#include "platform/process.hpp"
#include "support/input.hpp"

namespace cli {
namespace {

void require_no_findings(const std::vector<std::string>& findings) {
  for (const std::string& finding : findings) note(finding);
  if (!findings.empty()) throw Exit(kAnswerIsNo, "no total");
}

// Without --seed each run draws afresh, so that a second recheck adds to the first.
void recheck(Session& session, const nqueens::Ledger& ledger) {
  const uint64_t wanted = session.arguments().recheck;
  Options options = session.options();
  if (options.seed == 0) options.seed = platform::random_seed();
  session.progress().begin("rechecking");
  require_no_findings(ledger.recheck(wanted, options));
  const uint64_t pieces = ledger.tally().pieces;
  note("rechecked " + decimal(std::min(wanted, pieces)) + " of " + counted(pieces, "piece"));
}

}  // namespace

int run_merge(Session& session) {
  std::vector<nqueens::Record> records;
  for (const std::string& path : session.arguments().files) {
    records.push_back(path == "-" ? nqueens::Record(display_name(path), read_text(path)) : nqueens::Record(path));
  }
  const nqueens::Merged merged = nqueens::Ledger::merge(session.context(), records, session.options());
  require_no_findings(merged.findings);
  if (session.arguments().recheck > 0) recheck(session, *merged.ledger);
  const nqueens::Tally tally = merged.ledger->tally();
  print_tally(session, tally, tally.with);
  return kDone;
}

}  // namespace cli
