#include <algorithm>

#include "mpi/roles.hpp"

namespace cli::mpi {

uint32_t threads_of_rank(const Session& session) { return std::max(session.arguments().threads, 1U); }

Report count_batch(Session& session, const nqueens::Ledger& ledger, const std::vector<uint64_t>& batch,
                   const std::function<bool()>& go_on) {
  const Stopwatch stopwatch;
  Report report;
  const auto watch = [&](double) { return go_on(); };
  Options options = session.options();
  options.threads = threads_of_rank(session);
  options.on_progress(watch);
  try {
    ledger.count(
        batch,
        [&](uint64_t piece, nqueens::Count count) {
          report.pieces.push_back({piece, count});
        },
        options);
  } catch (const nqueens::Error& error) {
    if (error.status() != NQ_CANCELLED && error.status() != NQ_TIMED_OUT) throw;
    report.status = error.status();
  }
  report.seconds = stopwatch.seconds();
  return report;
}

void work(Session& session, const std::string& header) {
  const nqueens::Ledger ledger(session.context(), {"rank 0", header});
  for (auto batch = await_batch(); !batch.empty(); batch = await_batch()) {
    send_report(count_batch(session, ledger, batch, [] { return !stop_has_come(); }));
  }
}

}  // namespace cli::mpi
