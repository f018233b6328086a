// A count that is kept in a ledger, from its start to its result. nqueens and nqueens-mpi share it.
#pragma once

#include "support/session.hpp"

namespace cli {

class LongCount {
 public:
  /// Goes on from --checkpoint if there is one, and says so.
  LongCount(Session& session, Problem problem);

  nqueens::Ledger& ledger() { return ledger_; }

  /// Prints the answer. If pieces are left, throws the Exit for `why`, with how to go on.
  void conclude(nq_status why);

 private:
  Session& session_;
  Problem problem_;
  nqueens::Ledger ledger_;
};

/// The NQ_WITH_* bits of --verify, --unique and --by-square.
uint32_t extras_of(const Arguments& arguments);

/// Refuses now what could not be printed after the count, and arranges the note on endless work.
void prepare_to_count(Session& session, const Problem& problem);

}  // namespace cli
