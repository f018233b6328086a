#include "search/counting/exclusion.hpp"

#include <algorithm>
#include <bit>

namespace nq {
namespace {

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

// Sets of queens that a symmetry takes to each other have one count, and get one answer from this.
Squares least_image(uint32_t n, const Squares& queens) {
  Squares least = queens;
  for (unsigned symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    Squares image;
    for (const Square queen : queens) image.push_back(image_of(queen, n, symmetry));
    sort_without_repeats(image);
    if (std::lexicographical_compare(image.begin(), image.end(), least.begin(), least.end())) least = std::move(image);
  }
  return least;
}

}  // namespace

Board board_with_only(const Rules& rules, const Squares& queens) {
  return Board(Problem{rules.n(), queens, {}, rules.rule()});
}

std::vector<ExclusionTerm> terms_of_exclusion(const Board& board) {
  if (!board.has_masks() || board.impossible() || board.rules().regions() != nullptr) return {};
  const Squares blocked = few_blocked_squares(board);
  if (blocked.empty()) return {};

  std::vector<ExclusionTerm> terms;
  for (uint32_t subset = 0; subset < 1U << blocked.size(); ++subset) {
    Squares queens;
    for (uint32_t rest = subset; rest != 0; rest &= rest - 1) queens.push_back(blocked[std::countr_zero(rest)]);
    if (board_with_only(board.rules(), queens).impossible()) continue;
    const Squares least = least_image(board.n(), queens);
    auto term = std::ranges::find(terms, least, &ExclusionTerm::queens);
    if (term == terms.end()) term = terms.insert(term, {least, 0});
    term->times += least.size() % 2 == 0 ? 1 : -1;
  }
  return terms;
}

}  // namespace nq
