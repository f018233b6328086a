// A count that is kept in a ledger, from its start to its last words. nqueens and nqueens-mpi share it.
#pragma once

#include "support/session.hpp"

namespace cli {

class LongCount {
 public:
  /// Goes on from --checkpoint if there is one, and says so.
  explicit LongCount(Session& session);

  nqueens::Ledger& ledger() { return ledger_; }

  /// Prints the answer. If pieces are left, it throws the Exit for `why`, with how to go on.
  int conclude(nq_status why);

 private:
  Session& session_;
  Problem problem_;
  nqueens::Ledger ledger_;
};

/// The NQ_WITH_* bits of --verify, --unique and --by-square.
uint32_t extras_of(const Arguments& arguments);

/// The board to count. One that is too large for --format svg is refused now, not after the count.
Problem problem_to_count(Session& session);

}  // namespace cli
