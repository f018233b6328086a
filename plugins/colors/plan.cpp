#include "colors/plan.hpp"

#include <algorithm>

namespace nq::colors {
namespace {

constexpr uint64_t kMostPieces = 1 << 18;
constexpr size_t kGroupSize = 8;

// From here on a count is long enough to want an even pace, and too large to share tables between groups.
constexpr uint32_t kFirstShuffledN = 21;

}  // namespace

Plan::Plan(const nq_job* job)
    : n_(job->n),
      symmetry_(!is_empty_board(job) ? Symmetry::kNone
                : n_ % 2 == 0        ? Symmetry::kEvenBoard
                                     : Symmetry::kOddBoard) {
  for (uint32_t odd_queens = 0; odd_queens <= n_ / 2; ++odd_queens) {
    Family& family = families_.emplace_back(n_, odd_queens);
    for (const uint32_t parity : {0, 1}) {
      family.rows[parity] = sets_of(job, false, parity, family.queens[parity]);
      family.columns[parity] = sets_of(job, true, parity, family.queens[parity]);
    }
  }
  number_units();
}

// On an even board the 8 symmetries permute the four sets, read from opposite ends for odd lines, and
// may complement them all. On an odd board they reverse the rows, reverse the columns, and exchange
// rows with columns. A set's key does not change under these.
std::vector<LineSet> Plan::sets_of(const nq_job* job, bool columns, uint32_t parity, uint32_t size) const {
  const uint32_t width = (n_ + 1 - parity) / 2, all = (1U << width) - 1;
  uint32_t has_open[2] = {};  // the lines with an open light square, and with a dark one
  for (uint32_t line = parity; line < n_; line += 2) {
    for (uint32_t across = 0; across < n_; ++across) {
      const uint64_t open = columns ? job->allowed[across] >> line : job->allowed[line] >> across;
      has_open[(line + across) % 2] |= (open & 1) << line / 2;
    }
  }

  std::vector<LineSet> sets;
  for (uint32_t lines = 0; lines <= all; ++lines) {
    if (std::popcount(lines) != static_cast<int>(size) || (lines & ~has_open[0]) != 0 || (lines | has_open[1]) != all) {
      continue;
    }
    if (symmetry_ == Symmetry::kEvenBoard) {
      const uint32_t seen = parity == 0 ? lines : reversed(lines, width);
      const bool leads = !columns && parity == 0;
      if (!leads || seen < (all ^ seen)) sets.push_back({lines, std::min(seen, all ^ seen), leads ? 2U : 1U});
    } else if (symmetry_ == Symmetry::kOddBoard && parity == 0) {
      const uint32_t image = reversed(lines, width);
      if (lines <= image) sets.push_back({lines, lines, lines < image ? 2U : 1U});
    } else {
      sets.push_back({lines, 0, 1});
    }
  }
  std::ranges::stable_sort(sets, {}, &LineSet::key);
  return sets;
}

bool Plan::groups_are_in_order() const { return n_ < kFirstShuffledN; }

unsigned Plan::weight(LineSet even_rows, LineSet odd_rows, bool even_columns_tie, bool odd_columns_tie) const {
  const unsigned images = even_rows.images;
  if (symmetry_ == Symmetry::kNone) return 1;
  if (symmetry_ == Symmetry::kOddBoard) return images * (even_columns_tie ? 1 : 2);
  const int column_ties = (even_columns_tie ? 1 : 0) + (odd_columns_tie ? 1 : 0);
  return images * weight_on_even_board(odd_rows.key == even_rows.key, column_ties);
}

std::optional<uint32_t> Plan::twin_of(LineSet even_rows, LineSet odd_rows) const {
  if (symmetry_ != Symmetry::kOddBoard || even_rows.images != 1) return std::nullopt;
  const uint32_t twin = reversed(odd_rows.lines, n_ / 2);
  return twin != odd_rows.lines ? std::optional(twin) : std::nullopt;
}

void Plan::number_units() {
  for (size_t family = 0; family < families_.size(); ++family) {
    const size_t sets = families_[family].rows[0].size();
    for (size_t begin = 0; begin < sets; begin += kGroupSize) {
      groups_.push_back({family, begin, std::min(sets, begin + kGroupSize), groups_.size()});
    }
  }
  if (!groups_are_in_order()) {
    std::ranges::sort(groups_, {}, [](const Group& group) { return group.first_unit * 0x9E3779B97F4A7C15; });
  }
  for (Group& group : groups_) {
    const Family& family = families_[group.family];
    group.first_unit = units_;
    units_ += led_by(family.rows[1], family.rows[0][group.end - 1]).size();
  }
  run_ = std::max<uint64_t>(1, (units_ + kMostPieces - 1) / kMostPieces);
}

std::vector<Unit> Plan::units_of(uint64_t piece) const {
  std::vector<Unit> units;
  for (uint64_t unit = piece * run_; unit < std::min(units_, (piece + 1) * run_); ++unit) {
    const Group& group = *(std::ranges::upper_bound(groups_, unit, {}, &Group::first_unit) - 1);
    const Family& family = families_[group.family];
    const LineSet odd_rows = family.rows[1][unit - group.first_unit];
    auto even_rows = std::span(family.rows[0]).subspan(group.begin, group.end - group.begin);
    while (even_rows.front().key < odd_rows.key) even_rows = even_rows.subspan(1);
    units.push_back({&family, even_rows, odd_rows});
  }
  return units;
}

}  // namespace nq::colors
