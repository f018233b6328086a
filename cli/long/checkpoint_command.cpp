#include "commands/commands.hpp"
#include "long/ledger.hpp"

namespace cli {

int run_count_with_checkpoint(Session& session) {
  Ledger ledger(session);
  if (ledger.work().empty()) return ledger.conclude(NQ_OK);
  const auto add = [&](const Piece& piece) { ledger.add(piece); };
  const auto tend = [&](double) {
    ledger.tend();
    return true;
  };
  try {
    return ledger.conclude(ledger.counter()->count(ledger.work(), session.arguments().threads, add, tend));
  } catch (...) {
    ledger.save();  // pieces that ended before a solver failed are still good
    throw;
  }
}

}  // namespace cli
