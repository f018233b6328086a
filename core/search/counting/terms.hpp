// How to count a board: which boards to count in its place, and with which solvers.
#pragma once

#include <optional>
#include <vector>

#include "search/running/call.hpp"

namespace nq {

/// The count of `board`, this many times over.
struct CountTerm {
  Board board;
  SolverPtr solver;
  std::optional<double> cost;  // nanoseconds, as forecast
  int32_t times = 1;
  Squares queens = {};  // in a count by exclusion: all that `board` has on it
  double share = 1;     // of the work of all the terms, as forecast
};

/// The cheapest way to the whole count: the board itself, or else two or more terms of exclusion.
std::vector<CountTerm> cheapest_terms(Call& call, const Board& board);

/// The solver for numbered pieces that users see, which is the same in every release.
SolverPtr solver_for_shards(Call& call, const Board& board);

/// Adds up terms, some of which are negative.
class SignedSum {
 public:
  void add(Count count, int32_t times) {
    Count& side = times < 0 ? subtracted_ : added_;
    for (int32_t left = times < 0 ? -times : times; left > 0; --left) side = checked_sum(side, count);
  }
  bool is_negative() const { return subtracted_ > added_; }
  Count value_or_zero() const { return is_negative() ? 0 : added_ - subtracted_; }

 private:
  Count added_ = 0, subtracted_ = 0;
};

}  // namespace nq
