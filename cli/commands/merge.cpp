#include <algorithm>

#include "commands/commands.hpp"
#include "commands/count_output.hpp"
#include "support/input.hpp"

namespace cli {
namespace {

// A finding has several lines, so a line break in a file's name is escaped before they are split.
void require_no_findings(const Session& session, const std::vector<std::string>& findings) {
  for (std::string finding : findings) {
    for (const std::string& path : session.arguments().files) {
      if (path != "-") finding = replaced(finding, path, display_name(path));
    }
    for (const std::string& line : split_at("nqueens: " + finding, '\n')) report(line);
  }
  if (!findings.empty()) throw Exit(kAnswerIsNo, "no total");
}

// Without --seed each run draws afresh, so that a second recheck adds to the first.
void recheck(Session& session, const nqueens::Ledger& ledger) {
  const uint64_t wanted = session.arguments().recheck;
  session.choose_seed();
  session.progress().begin("rechecking");
  require_no_findings(session, ledger.recheck(wanted, session.options()));
  const uint64_t pieces = ledger.tally().pieces;
  note("rechecked {} of {}", std::min(wanted, pieces), counted(pieces, "piece"));
}

}  // namespace

int run_merge(Session& session) {
  std::vector<nqueens::Record> records;
  for (const std::string& path : session.arguments().files) {
    records.push_back(path == "-" ? nqueens::Record(display_name(path), std::string(FileText(path).view()))
                                  : nqueens::Record(path));
  }
  const nqueens::Merged merged = nqueens::Ledger::merge(session.context(), records, session.options());
  require_no_findings(session, merged.findings);
  if (session.arguments().recheck > 0) recheck(session, *merged.ledger);
  const nqueens::Tally tally = merged.ledger->tally();
  print_tally(session, tally, tally.with);
  return kDone;
}

}  // namespace cli
