// Under the rules `touch` a queen cares only for the rows next to hers. Forget for a moment that columns
// must differ, and a board is a walk down the rows that never steps exactly one column aside. Walks are
// counted row by row, without search. Those that use every column are the solutions, and inclusion and
// exclusion picks them out:
//
//   solutions = sum over sets S of columns of  (-1)^(columns not in S) * (walks within S)
//
// That is 2^n sums of n^2 terms, where a search meets about n! / 7 solutions.
#pragma once

#include <algorithm>
#include <array>

#include "variants/pieces.hpp"

namespace nq::variants {

constexpr int kMostColumnsIn64Bits = 20;  // 20! fits a word, as 32! fits a count

// The numbers wrap round, which does no harm as long as the final sum fits.
template <class Number>
Number walks_within(uint32_t n, const Rows& rows, uint64_t columns) {
  std::array<Number, kLargestN + 2> ending_in{}, next{};  // by column, with a zero beyond each edge
  Number all = 1;
  for (uint32_t row = 0; row < n; ++row) {
    Number sum = 0;
    const uint64_t open = rows[row] & columns;
    for (uint32_t column = 0; column < n; ++column) {
      next[column + 1] = (all - ending_in[column] - ending_in[column + 2]) & -Number{open >> column & 1};
      sum += next[column + 1];
    }
    std::copy_n(next.begin(), n + 1, ending_in.begin());
    all = sum;
  }
  return all;
}

template <class Number>
Count sum_over_subsets(const nq_job* job, const Rows& rows, uint64_t free) {
  Number total = 0;
  const double subsets = static_cast<double>(uint64_t{1} << std::popcount(free));
  for (uint64_t left_out = 0, done = 1;; left_out = (left_out - free) & free, ++done) {
    const auto walks = walks_within<Number>(job->n, rows, ~left_out);
    total += std::popcount(left_out) % 2 == 0 ? walks : -walks;
    if (left_out == free) return total;
    if (done % 1024 != 0) continue;
    poll(job);
    job->progress(job, static_cast<double>(done) / subsets);
  }
}

// Piece p has its queen in column p of the first row that has a choice.
inline Count count_walks(const nq_job* job, uint64_t piece) {
  const uint32_t n = job->n;
  Rows rows{};
  std::copy_n(job->allowed, n, rows.begin());
  const auto chooser =
      std::find_if(rows.begin(), rows.begin() + n - 1, [](uint64_t row) { return std::popcount(row) > 1; });
  *chooser &= uint64_t{1} << piece;

  // A row without a choice owns its column, which then needs no place in the sum.
  uint64_t owned = 0;
  for (uint32_t row = 0; row < n; ++row) {
    if (std::popcount(rows[row]) > 1) continue;
    if ((rows[row] & ~owned) == 0) return 0;
    owned |= rows[row];
  }
  for (uint64_t& row : rows) row &= std::popcount(row) > 1 ? ~owned : ~uint64_t{0};
  const uint64_t free = ~owned & ~uint64_t{0} >> (64 - n);
  return std::popcount(free) <= kMostColumnsIn64Bits ? sum_over_subsets<uint64_t>(job, rows, free)
                                                     : sum_over_subsets<Count>(job, rows, free);
}

}  // namespace nq::variants
