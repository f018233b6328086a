#pragma once

#include <algorithm>

#include "long/ledger.hpp"

namespace cli::mpi {

/// One unless --threads says more, because mpirun starts a rank for each core.
inline uint32_t threads_of_rank(const Session& session) { return std::max(session.arguments().threads, 1U); }

/// Rank 0: hands out the ledger's work and counts some of it. Returns, once every worker has been
/// stopped, NQ_OK or the reason why work is left.
nq_status coordinate(Session& session, Ledger& ledger);

/// Every other rank: counts batches until it is stopped.
void work(Session& session, const Header& header);

}  // namespace cli::mpi
