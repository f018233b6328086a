// The ways to share the columns between the two halves, numbered, and cut into pieces. Stored
// checkpoints depend on all of this: a change needs a new scheme.
#pragma once

#include <functional>
#include <vector>

#include "common/host.hpp"
#include "halves/sharing.hpp"

namespace nq::halves {

constexpr uint32_t kScheme = 1;

/// The allowed columns of a half's rows, from the board's edge inwards.
using Rows = std::vector<uint32_t>;

/// The board with the queen of its middle row fixed. An even board is one case.
struct Case {
  Rows top, bottom;
  uint32_t columns = 0;    // all that the halves share out
  Sharing sets;            // of columns for the top
  unsigned weight = 1;     // solutions that each one found stands for
  bool symmetric = false;  // under mirror and flip, so the weight goes by the set
};

class Plan {
 public:
  explicit Plan(const nq_job* job);

  uint64_t pieces() const { return (sets_ + run_ - 1) / run_; }

  /// Calls `visit` for each set of top columns in the piece; `done` is the part visited after it.
  using Visitor = std::function<void(const Case& which, uint32_t top_columns, unsigned weight, double done)>;
  void visit_piece(uint64_t piece, const Visitor& visit) const;

 private:
  Case case_with_middle_queen(const nq_job* job, uint32_t queen) const;
  void add(Case which);
  unsigned weight_of(const Case& which, uint32_t top) const;

  uint32_t n_;
  std::vector<Case> cases_;
  uint64_t sets_ = 0, run_ = 1;
};

}  // namespace nq::halves
