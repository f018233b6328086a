// The solutions through each square, from the same terms as the count. Here each placement of a colour is
// formed after all. It is part of as many solutions as the other colour has placements in its term, and
// that number goes to each of its squares. This costs some counts in all, not one for each square.
#pragma once

#include "colors/terms.hpp"

namespace nq::colors {

/// A quarter's placements, with each queen's column in 4 bits.
class Spots {
 public:
  Spots(const nq_job* job, Quarter& quarter, Placer& placer, LineSet light_rows, std::span<const LineSet> light_columns)
      : quarter(quarter), rows(quarter.rows_of(job, light_rows)) {
    for (size_t queen = 0; queen < rows.size(); ++queen) {
      for (uint64_t column = 0; column < quarter.width(); ++column) rows[queen].values[column] = column << 4 * queen;
    }
    placements = quarter.list(job, placer, rows, light_columns, 1, 0);
  }

  int board_column(uint64_t placement, size_t queen) const { return quarter.board_column(placement >> 4 * queen & 15); }
  size_t longest() const { return placements.longest; }

  const Quarter& quarter;
  std::vector<QueenRow> rows;
  Placements placements;
};

struct EvenSpots : Spots {
  static constexpr uint32_t kColumnParity = 0;
  using Spots::Spots;
  size_t bytes() const { return 8 * placements.sums.size() + sizeof(QueenRow) * rows.size(); }
};

/// With a bit for each placement, 512 to a page, and on each page a bitmap of those that take each diagonal.
struct OddSpots : Spots {
  static constexpr uint32_t kColumnParity = 1;
  static constexpr size_t kPage = 8 * sizeof(Bitmap);

  OddSpots(const nq_job* job, Quarter& quarter, Placer& placer, LineSet light_rows,
           std::span<const LineSet> light_columns)
      : Spots(job, quarter, placer, light_rows, light_columns),
        set_of(placements.starts.back()),
        taking((set_of.size() + kPage - 1) / kPage * quarter.diagonals.size()) {
    for (size_t set = 0; set < placements.sets(); ++set) {
      poll(job);
      for (size_t index = placements.starts[set]; index < placements.starts[set + 1]; ++index) add(index, set);
    }
  }

  const Bitmap* page(size_t number) const { return &taking[number * quarter.diagonals.size()]; }
  size_t bytes() const { return 10 * set_of.size() + sizeof(Bitmap) * taking.size() + sizeof(QueenRow) * rows.size(); }

  std::vector<uint16_t> set_of;
  std::vector<Bitmap> taking;

 private:
  void add(size_t index, size_t set) {
    set_of[index] = static_cast<uint16_t>(set);
    Bitmap* const bitmaps = &taking[index / kPage * quarter.diagonals.size()];
    for (size_t queen = 0; queen < rows.size(); ++queen) {
      const int row = rows[queen].row, column = board_column(placements.sums[index], queen);
      for (const uint8_t diagonal : {quarter.diagonals.rising(row, column), quarter.diagonals.falling(row, column)}) {
        bitmaps[diagonal].words[index % kPage / 64] |= uint64_t{1} << index % 64;
      }
    }
  }
};

/// One colour of some terms: its whole placements on one set of even columns at a time, and what its squares have been
/// given.
class ColourSpots {
 public:
  void begin(const Colour<EvenSpots, OddSpots>& colour, size_t odd_sets);

  /// Forms the placements on this set, and counts them by their sets of odd columns.
  void form(const nq_job* job, size_t even_set);
  const std::vector<uint64_t>& tallies() const { return tallies_; }

  /// Gives each placement that was formed the share of its set of odd columns.
  void give(std::span<const uint64_t> shares);

  void add_to(uint32_t n, nq_u128* counts);

 private:
  struct Matches {
    uint64_t bits;
    uint32_t even, first_odd;
  };
  struct Whole {
    uint32_t even, odd;
  };

  // What has been given, for each two queens of a quarter and each choice of their columns.
  using PairSums = std::array<std::array<uint64_t, 256>, kMostQueens / 2>;
  static void add_pairs(const Spots& spots, const PairSums& sums, uint32_t n, nq_u128* counts);

  const EvenSpots* even_ = nullptr;
  const OddSpots* odd_ = nullptr;
  size_t odd_placements_ = 0, pairs_ = 0;
  std::vector<Bitmap> spared_;  // by page, queen and column of the even quarter
  std::vector<uint64_t> tallies_;
  Buffer<Matches> matches_;
  Buffer<Whole> wholes_;
  size_t formed_ = 0;
  PairSums even_sums_{}, odd_sums_{};
};

class SquareAdder {
 public:
  using Even = EvenSpots;
  using Odd = OddSpots;

  explicit SquareAdder(const nq_job* /*job*/) {}

  /// Adds to the n * n `counts`.
  void add(const nq_job* job, const Plan& plan, const Terms<Even, Odd>& terms, nq_u128* counts);

 private:
  ColourSpots light_, dark_;
};

}  // namespace nq::colors
