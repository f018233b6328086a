// From a ledger's pieces to its answer. A whole count is also held against itself.
#pragma once

#include "ledger/ledger.hpp"

namespace nq {

struct Tally {
  uint64_t pieces = 0, finished = 0;
  Count solutions = 0;

  // Only for a whole count.
  Count classes = 0, half_turn = 0, quarter_turn = 0;
  std::vector<nq_u128> by_square;
  std::string contradiction;  // empty if all is well
};

Tally tally_of(const Ledger& ledger);

}  // namespace nq
