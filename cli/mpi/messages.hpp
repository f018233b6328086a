// All that the ranks say to each other. Rank 0 sends a worker the header, then one batch for each
// report that comes back, and one stop. Everything travels as 64-bit words or as text.
#pragma once

#include <optional>
#include <span>

#include "long/record.hpp"

namespace cli::mpi {

struct Report {
  nq_status status = NQ_OK;  // or why the batch is unfinished
  double seconds = 0;
  std::vector<Piece> pieces;
};

int own_rank();
int rank_count();

// For rank 0.
void announce(const std::optional<Header>& header);  // none: there is nothing to do
void send_batch(int worker, std::span<const uint64_t> pieces);
void send_stop(int worker);
std::optional<int> next_reporter();  // does not wait
Report receive_report(int worker);

// For workers.
std::optional<Header> await_announcement();
std::vector<uint64_t> await_batch();  // empty: stop
bool stop_has_come();                 // does not wait, and leaves the stop to await_batch
void send_report(const Report& report);

}  // namespace cli::mpi
