// Makes the lists of the four quarters, and keeps them until they are dropped.
#pragma once

#include <cmath>
#include <tuple>
#include <unordered_map>

#include "colors/quarter.hpp"

namespace nq::colors {

/// A guess at the placements of so many queens on one set of a quarter's columns. Of the k! orders of the k queens that
/// have a choice, each pair of queens spoils about 8 / 3n, and closed squares spoil their share.
inline double placements_per_set(double n, const Freedom& freedom, double queens) {
  const double rows = std::max(freedom.rows, 1U), open = std::min(1.0, freedom.squares / rows / rows);
  const double k = std::ceil(queens * rows / n);
  double orders = std::pow(std::max(0.5, 1 - 8 / (3 * n)), k * (k - 1) / 2) * std::pow(open, k);
  for (int i = 2; i <= k; ++i) orders *= i;
  return orders;
}

/// A guess at the bytes of one list of each colour, for one set of columns.
inline double bytes_per_set(uint32_t n, const Freedom& freedom, const Family& family) {
  const uint32_t light = family.queens[0], dark = n / 2 - family.queens[1];
  const double placements = placements_per_set(n, freedom, light) + placements_per_set(n, freedom, dark);
  return (placements + 8) * std::max(10.0, n / 3.0);
}

/// The length of a block. Where the `sets` need several, those are about equal.
inline size_t block_length(size_t sets, double fitting) {
  const size_t most = std::clamp(fitting, 1.0, 1.0 * UINT16_MAX), blocks = (sets + most - 1) / most;
  return blocks > 1 ? (sets + blocks - 1) / blocks : most;
}

/// `Even` is the list of a quarter with even columns, and `Odd` that of the other two.
template <class Even, class Odd>
class Lists {
 public:
  explicit Lists(const nq_job* job)
      : quarters_{{{job, 0, 0}, {job, 0, 1}}, {{job, 1, 0}, {job, 1, 1}}}, placer_(best_placer(job)) {}

  /// Of the quarter with these rows, and with the columns of the parity that List is for. A quarter's `columns` are
  /// told apart by their first set and their number.
  template <class List>
  List& of(const nq_job* job, uint32_t row_parity, LineSet rows, std::span<const LineSet> columns) {
    auto& kept = std::get<List::kColumnParity>(kept_[row_parity].lists);
    const uint64_t name = uint64_t{columns[0].lines} << 32 | columns.size() << 16 | rows.lines;
    kept_[row_parity].latest[List::kColumnParity] = name;
    if (const auto known = kept.find(name); known != kept.end()) return known->second;
    Quarter& quarter = quarters_[row_parity][List::kColumnParity];
    List& list = kept.emplace(name, List(job, quarter, *placer_, rows, columns)).first->second;
    kept_[row_parity].bytes += sizeof list + list.bytes();
    return list;
  }

  size_t bytes() const { return kept_[0].bytes + kept_[1].bytes; }

  void drop(uint32_t row_parity) {
    drop_unless(row_parity, [](uint32_t /*column_parity*/, uint64_t /*name*/) { return false; });
  }

  /// Of each quarter with this parity of rows.
  void keep_only_latest(uint32_t row_parity) {
    drop_unless(row_parity,
                [&](uint32_t column_parity, uint64_t name) { return name == kept_[row_parity].latest[column_parity]; });
  }

  /// Those whose columns start with these sets, by parity.
  void keep_only(std::array<LineSet, 2> first_columns) {
    for (const uint32_t row_parity : {0, 1}) {
      drop_unless(row_parity, [&](uint32_t column_parity, uint64_t name) {
        return name >> 32 == first_columns[column_parity].lines;
      });
    }
  }

 private:
  struct Kept {
    std::tuple<std::unordered_map<uint64_t, Even>, std::unordered_map<uint64_t, Odd>> lists;
    uint64_t latest[2] = {};  // the name that was last asked for, by the parity of the columns
    size_t bytes = 0;
  };

  template <class Wanted>
  void drop_unless(uint32_t row_parity, Wanted wanted) {
    Kept& kept = kept_[row_parity];
    const auto is_dropped = [&](const auto& named) {
      if (wanted(named.second.kColumnParity, named.first)) return false;
      kept.bytes -= sizeof named.second + named.second.bytes();
      return true;
    };
    std::erase_if(std::get<0>(kept.lists), is_dropped);
    std::erase_if(std::get<1>(kept.lists), is_dropped);
  }

  Quarter quarters_[2][2];  // by the parity of the row, then of the column
  std::unique_ptr<Placer> placer_;
  Kept kept_[2];  // by the parity of the row
};

}  // namespace nq::colors
