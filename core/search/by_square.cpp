#include "search/by_square.hpp"

#include <algorithm>
#include <map>

#include "search/counting.hpp"
#include "search/listing.hpp"
#include "search/symmetry.hpp"

namespace nq {
namespace {

// A listing of this many solutions is quicker than a count for each square.
constexpr Count kFewSolutions = 20000;

using SquareCounts = std::map<Square, Count>;

bool keeps(const Problem& problem, unsigned symmetry) {
  const auto maps_to_itself = [&](Squares squares) {
    sort_without_repeats(squares);
    return std::ranges::all_of(squares, [&](Square square) {
      return std::binary_search(squares.begin(), squares.end(), image_of(square, problem.n, symmetry));
    });
  };
  return problem.rules().keep(symmetry) && maps_to_itself(problem.queens) && maps_to_itself(problem.blocked);
}

SquareCounts tally_listing(Call& call, const Problem& problem) {
  SquareCounts counts;
  Listing(call, problem).each(call, [&](Columns batch) {
    for (size_t i = 0; i < batch.size(); ++i) ++counts[{static_cast<uint32_t>(i % problem.n), batch[i]}];
    return true;
  });
  return counts;
}

SquareCounts count_each_orbit(Call& call, const Board& board, const SquareOrbits& orbits) {
  Squares squares;
  orbits.each_open(call, board, [&](Square square) { squares.push_back(square); });
  SquareCounts counts;
  for (const Square square : squares) {
    const double share = 1 / static_cast<double>(squares.size()), done = static_cast<double>(counts.size()) * share;
    call.begin_stage(done, done + share);
    counts[square] = count(call, board.with_queen(square));
  }
  return counts;
}

}  // namespace

SquareOrbits::SquareOrbits(const Problem& problem) : n_(problem.n) {
  for (unsigned which = 0; which < kSymmetries; ++which) {
    if (keeps(problem, which)) symmetries_.push_back(which);
  }
}

void SquareOrbits::each_open(Call& call, const Board& board, const std::function<void(Square)>& visit) const {
  for (uint32_t row = 0; row < n_; ++row) {
    call.attend();
    for (const uint32_t column : board.open_columns(row)) {
      const Square square{row, column};
      if (std::ranges::none_of(symmetries_, [&](unsigned which) { return image_of(square, n_, which) < square; }))
        visit(square);
    }
  }
}

void SquareOrbits::spread(Square square, Count count, std::span<nq_u128> counts) const {
  for (const unsigned which : symmetries_) {
    const Square image = image_of(square, n_, which);
    counts[size_t{image.row} * n_ + image.column] = to_c(count);
  }
}

void require_countable_by_square(uint32_t n) {
  if (n > kLargestGrid) throw Failure(NQ_ERROR_LIMIT, "counts by square take n up to ", kLargestGrid, ", not ", n);
}

void count_by_square(Call& call, const Problem& problem, std::span<nq_u128> counts) {
  const Board board = call.board_of(problem);
  const SquareOrbits orbits(problem);
  call.begin_stage(0, 0);
  const bool few = call.settings().automatic && count(call, board) <= kFewSolutions;
  const SquareCounts found = few ? tally_listing(call, problem) : count_each_orbit(call, board, orbits);
  std::ranges::fill(counts, nq_u128{});
  for (const auto& [square, through] : found) orbits.spread(square, through, counts);
}

}  // namespace nq
