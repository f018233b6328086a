#include "mpi/messages.hpp"
#include "mpi/roles.hpp"

namespace cli::mpi {

void work(Session& session, const Header& header) {
  const PieceCounter counter(session, header, "rank 0");
  for (auto batch = await_batch(); !batch.empty(); batch = await_batch()) {
    const Stopwatch stopwatch;
    Report report;
    report.status = counter.count(
        batch, threads_of_rank(session), [&](const Piece& piece) { report.pieces.push_back(piece); },
        [](double) { return !stop_has_come(); });
    report.seconds = stopwatch.seconds();
    send_report(report);
  }
}

}  // namespace cli::mpi
