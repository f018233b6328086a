// Whether local search suits a board. A queen in trouble needs a partner to trade columns with, and
// both new squares must be open. Where such partners are few, the exact search is quicker.
#pragma once

#include "common/remainder.hpp"

namespace nq {

struct Room {
  size_t unblocked = 0;  // squares in lines without a given queen
  size_t open = 0;       // of those, the ones that no given queen attacks
};

/// The lesser room of the row and of the column that have the most blocked squares.
inline Room tightest_room(const nq_job* job) {
  const Remainder left(job);
  std::vector<uint32_t> in_row(job->n), in_column(job->n);
  for (const nq_square square : std::span(job->blocked, job->blocked_count)) {
    ++in_row[square.row];
    ++in_column[square.column];
  }
  std::vector<bool> taken(size_t{4} * job->n);
  for (const nq_square queen : left.queens) {
    taken[left.rising(queen.row, queen.column)] = taken[left.falling(queen.row, queen.column)] = true;
  }
  const auto add = [&](Room& room, uint32_t row, uint32_t column) {
    if (left.blocked(row, column)) return;
    ++room.unblocked;
    if (!taken[left.rising(row, column)] && !taken[left.falling(row, column)]) ++room.open;
  };
  const uint32_t row = std::ranges::max(left.rows, {}, [&](uint32_t line) { return in_row[line]; });
  const uint32_t column = std::ranges::max(left.columns, {}, [&](uint32_t line) { return in_column[line]; });
  Room of_row, of_column;
  for (size_t i = 0; i < left.rows.size(); ++i) {
    add(of_row, row, left.columns[i]);
    add(of_column, left.rows[i], column);
  }
  return {std::min(of_row.unblocked, of_column.unblocked), std::min(of_row.open, of_column.open)};
}

inline bool has_room_to_trade(const nq_job* job) {
  // These are where the two searches were measured to break even.
  constexpr double kPartners = 20;          // for an average queen
  constexpr double kFewestPartners = 10;    // for that of the tightest line
  constexpr uint32_t kPatientRows = 600;    // from here on, waiting for one rare trade beats a quadratic search
  constexpr uint32_t kHopelessN = 1 << 15;  // and from here on, so does giving up

  // With few rows to fill, the exact search is quick, and it can also say no.
  const size_t rows = job->n - job->queen_count;
  if (rows <= NQ_MASK_N) return false;
  const double unblocked = 1 - static_cast<double>(job->blocked_count) / job->n / job->n;
  if (static_cast<double>(rows) * unblocked * unblocked < kPartners) return false;
  if (2 * job->blocked_count < rows || job->n >= kHopelessN) return true;
  const Room tightest = tightest_room(job);
  if (tightest.open == 0) return false;
  return rows >= kPatientRows || static_cast<double>(tightest.unblocked) * unblocked >= kFewestPartners;
}

}  // namespace nq
