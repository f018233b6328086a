// Rank 0 counts like any other rank, and answers the workers from the library's progress callback.
// That comes every 25 ms, so with batches of a second a worker waits about 1% of its time.
#include <algorithm>
#include <thread>

#include "mpi/roles.hpp"
#include "support/stopping.hpp"

namespace cli::mpi {
namespace {

constexpr double kBatchSeconds = 1;
constexpr double kFastestGrowth = 4;  // a few cheap pieces must not earn a huge batch
constexpr std::chrono::milliseconds kIdlePause{1};

class Coordinator {
 public:
  Coordinator(Session& session, nqueens::Ledger& ledger)
      : session_(session),
        ledger_(ledger),
        threads_(threads_of_rank(session)),
        ranks_(rank_count()),
        work_(ledger.left()),
        unassigned_(work_) {}

  nq_status run() {
    for (int worker = 1; worker < ranks_; ++worker) assign(worker, {});
    for (Report last; status_ == NQ_OK && !unassigned_.empty(); serve()) last = count_own_batch(next_batch(last));
    while (status_ == NQ_OK && busy_workers_ > 0) wait_and_serve();

    // Saved before the last reports too: if a rank has died, its report never comes.
    ledger_.save();
    PendingStops stops;
    while (busy_workers_ > 0) wait_and_serve();
    stops.await_receipt();
    return status_;
  }

 private:
  // About a second of work at the speed of the rank's last batch, and less near the end, so that all end together.
  std::span<const uint64_t> next_batch(const Report& last) {
    const double growth = std::min(kFastestGrowth, kBatchSeconds / std::max(last.seconds, 1e-6));
    const auto timely = static_cast<size_t>(static_cast<double>(last.pieces.size()) * growth);
    const size_t fair = unassigned_.size() / (2 * static_cast<size_t>(ranks_));
    const size_t size = std::min(std::max<size_t>(std::min(timely, fair), threads_), unassigned_.size());
    const auto batch = unassigned_.first(size);
    unassigned_ = unassigned_.subspan(size);
    return batch;
  }

  void assign(int worker, const Report& last) {
    if (status_ != NQ_OK || unassigned_.empty()) return;
    send_batch(worker, next_batch(last));
    ++busy_workers_;
  }

  Report count_own_batch(std::span<const uint64_t> batch) {
    Report report = count_batch(session_, ledger_, {batch.begin(), batch.end()}, [this] {
      serve();
      return status_ == NQ_OK;
    });
    record(report);
    return report;
  }

  void record(const Report& report) {
    stop_unless_ok(report.status);
    for (const CountedPiece& piece : report.pieces) ledger_.add(piece.number, piece.count);
    recorded_ += report.pieces.size();
  }

  void serve() {
    while (const auto worker = next_reporter()) {
      const Report report = receive_report(*worker);
      --busy_workers_;
      record(report);
      assign(*worker, report);
    }
    ledger_.save(false);
    session_.progress().update(static_cast<double>(recorded_) / static_cast<double>(work_.size()));
  }

  void wait_and_serve() {
    std::this_thread::sleep_for(kIdlePause);
    if (interrupted()) stop_unless_ok(NQ_CANCELLED);
    serve();
  }

  void stop_unless_ok(nq_status status) {
    if (status_ == NQ_OK) status_ = status;
  }

  Session& session_;
  nqueens::Ledger& ledger_;
  const uint32_t threads_;
  const int ranks_;
  const std::vector<uint64_t> work_;
  std::span<const uint64_t> unassigned_;
  size_t recorded_ = 0;
  int busy_workers_ = 0;
  nq_status status_ = NQ_OK;
};

}  // namespace

nq_status coordinate(Session& session, nqueens::Ledger& ledger) { return Coordinator(session, ledger).run(); }

}  // namespace cli::mpi
