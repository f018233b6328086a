// The number of solutions through each square.
#pragma once

#include <functional>
#include <span>

#include "search/running/call.hpp"

namespace nq {

/// Squares that a symmetry of the problem exchanges have the same count, so one stands for them all.
class SquareOrbits {
 public:
  explicit SquareOrbits(const Problem& problem);

  /// Visits the first square of each orbit, row by row, unless the board rules it out.
  void each_open(Call& call, const Board& board, const std::function<void(Square)>& visit) const;

  /// Writes the count to the square and its images, in n * n counts.
  void spread(Square square, Count count, std::span<nq_u128> counts) const;

 private:
  uint32_t n_;
  std::vector<unsigned> symmetries_;
};

void require_countable_by_square(uint32_t n);

/// Writes n * n counts, row by row, and only once all are known.
void count_by_square(Call& call, const Problem& problem, std::span<nq_u128> counts);

}  // namespace nq
