#pragma once

#include <functional>

#include "mpi/messages.hpp"
#include "support/session.hpp"

namespace cli::mpi {

/// Rank 0: hands out the ledger's work and counts some of it. Returns, once every worker has been
/// stopped, NQ_OK or the reason why work is left.
nq_status coordinate(Session& session, nqueens::Ledger& ledger);

/// Every other rank: counts batches of the ledger with this header until it is stopped.
void work(Session& session, const std::string& header);

/// One unless --threads says more, because mpirun starts a rank for each core.
uint32_t threads_of_rank(const Session& session);

/// Counts some pieces, for as long as `go_on` says so when it is asked, about every 25 ms.
Report count_batch(Session& session, const nqueens::Ledger& ledger, const std::vector<uint64_t>& batch,
                   const std::function<bool()>& go_on);

}  // namespace cli::mpi
