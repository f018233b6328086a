#include "search/counting/exclusion.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace nq {
namespace {

constexpr size_t kMostBlockedSquares = 8;  // each subset of them is looked at

// Measured with colors at n = 18, in counts of the empty board.
constexpr double kCostWithoutSymmetry = 5;
double cost_with(size_t queens) { return queens == 0 ? 1 : 0.9 * std::pow(0.2, queens - 1); }

// Empty if there are too many.
Squares few_blocked_squares(const Board& board) {
  Squares blocked;
  for (uint32_t row = 0; row < board.n(); ++row) {
    for (uint32_t column = 0; column < board.n(); ++column) {
      if ((board.masks()[row] >> column & 1) == 0) blocked.push_back({row, column});
      if (blocked.size() > kMostBlockedSquares) return {};
    }
  }
  return blocked;
}

// Queens that a symmetry takes to each other have one count, and get one board from this.
Board least_board_with(uint32_t n, const Squares& queens) {
  const Board empty(Problem{n, {}, {}});
  Board least = empty;
  for (unsigned symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    Board image = empty;
    for (const Square queen : queens) image = image.with_queen(image_of(queen, n, symmetry));
    if (image.masks() < least.masks()) least = std::move(image);
  }
  return least;
}

}  // namespace

std::vector<Term> terms_of_exclusion(const Board& board) {
  if (!board.has_masks() || !board.rules().classic()) return {};
  const Squares blocked = few_blocked_squares(board);
  if (blocked.empty()) return {};

  std::vector<Term> terms;
  double cost = 0;
  for (uint32_t subset = 0; subset < 1U << blocked.size(); ++subset) {
    Squares queens;
    for (uint32_t rest = subset; rest != 0; rest &= rest - 1) queens.push_back(blocked[std::countr_zero(rest)]);
    Board least = least_board_with(board.n(), queens);
    if (least.impossible()) continue;
    auto term = std::ranges::find_if(terms, [&](const Term& other) { return other.board.masks() == least.masks(); });
    if (term == terms.end()) {
      term = terms.insert(term, {std::move(least), 0, cost_with(queens.size())});
      cost += term->share;
      if (cost >= kCostWithoutSymmetry) return {};
    }
    term->times += queens.size() % 2 == 0 ? 1 : -1;
  }
  for (Term& term : terms) term.share /= cost;
  return terms;
}

}  // namespace nq
