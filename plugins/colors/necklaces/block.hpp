// The terms of a block of columns, for any rows. The reversals of lines.hpp serve columns as they do rows, so each
// colour needs tallies for only about two thirds of the terms. A term says where to find each colour's.
#pragma once

#include <array>

#include "colors/necklaces/lines.hpp"
#include "colors/tallier.hpp"

namespace nq::colors {

class NecklaceBlock {
 public:
  /// With the tallies, and the sums of a run.
  static constexpr size_t kBytesPerTerm = 16;

  /// Each of the two runs of sets has all those of its keys.
  NecklaceBlock(const nq_job* job, std::span<const LineSet> evens, std::span<const LineSet> odds, LineSet lead);

  /// The sets of columns with this parity on which the colour needs tallies.
  std::span<const LineSet> tallied(Shade shade, uint32_t parity) const { return tallied_[shade][parity]; }
  size_t tallies(Shade shade) const { return Tallier::size_for(tallied(shade, 0).size(), tallied(shade, 1).size()); }

  /// Of the terms with their weights, from one colour's tallies and the other's.
  template <class Sum, class Own, class Other>
  Count sum(Shade shade, const Own* own, const Other* others, bool odd_rows_tie) const {
    Count total = 0;
    for (int ties = 0; ties <= 2; ++ties) {
      Sum sum = 0;
#pragma GCC unroll 4
      for (const Term& term : terms_[ties]) sum += Sum{own[term[shade]]} * others[term[other(shade)]];
      total += Count{sum} * weight_on_even_board(odd_rows_tie, ties);
    }
    return total;
  }

 private:
  using Term = std::array<uint32_t, 2>;  // by shade, an index in the colour's tallies

  std::vector<LineSet> tallied_[2][2];
  std::vector<Term> terms_[3];  // by the number of their two sets whose key ties with the lead's
};

}  // namespace nq::colors
