// All that the ranks say to each other. Rank 0 sends a worker the header, then one batch for each
// report that comes back, and one stop. Everything travels as 64-bit words or as text.
// Every send is synchronous, so nothing here can come to depend on MPI's buffering.
#pragma once

#include <mpi.h>

#include <optional>
#include <span>

#include "support/library.hpp"

namespace cli::mpi {

struct CountedPiece {
  uint64_t number;
  nqueens::Count count;
};

struct Report {
  nq_status status = NQ_OK;  // or why the batch is unfinished
  double seconds = 0;
  std::vector<CountedPiece> pieces;
};

int own_rank();
int rank_count();

// For rank 0.
void announce(const std::string& header);  // empty: there is nothing to do
void send_batch(int worker, std::span<const uint64_t> pieces);
std::optional<int> next_reporter();  // does not wait
Report receive_report(int worker);

/// A stop on its way to each worker. Rank 0 must not wait for it yet: a worker takes its stop only
/// after its last report has been received.
class PendingStops {
 public:
  PendingStops();
  void await_receipt();

 private:
  std::vector<MPI_Request> requests_;
};

// For workers.
std::string await_announcement();
std::vector<uint64_t> await_batch();  // empty: stop
bool stop_has_come();                 // does not wait, and leaves the stop to await_batch
void send_report(const Report& report);

}  // namespace cli::mpi
