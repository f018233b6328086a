// When `auto` should take this solver. A node costs it 100 times what it costs `vector`, so its tree has to be
// that much smaller.
#pragma once

#include "common/forecast.hpp"
#include "fewest/lines.hpp"

namespace nq::fewest {

/// The nodes of the search on a board up to n = 32, by the walks of common/forecast.hpp.
inline double forecast_nodes(const nq_job* job) {
  constexpr int kWalks = 24;
  const uint32_t n = job->n;
  uint64_t at_start[NQ_MASK_N] = {};  // the open squares of each line
  for (uint32_t row = 0; row < n; ++row) {
    at_start[row_line(row)] = job->allowed[row];
    for (uint32_t column = 0; column < n; ++column)
      at_start[column_line(column)] |= (job->allowed[row] >> column & 1) << row;
  }
  Random random(0);
  double total = 0;
  for (int walk = 0; walk < kWalks; ++walk) {
    std::vector<uint64_t> open(at_start, at_start + 2 * n);
    for (double nodes = 1;;) {
      const auto shortest = std::ranges::min_element(open, {}, [](uint64_t squares) { return std::popcount(squares); });
      if (*shortest == 0 || *shortest == UINT64_MAX) break;
      total += nodes *= std::popcount(*shortest);
      const nq_square queen = square_of(static_cast<uint32_t>(shortest - open.begin()), random_bit(*shortest, random));
      for (uint32_t line = 0; line < 2 * n; ++line) {
        const auto [own, position] = line % 2 == 0 ? queen : nq_square{queen.column, queen.row};
        const uint32_t away = std::max(own, line / 2) - std::min(own, line / 2);
        const uint64_t bit = uint64_t{1} << position;
        const bool filled = away == 0 || open[line] == UINT64_MAX;
        open[line] = filled ? UINT64_MAX : open[line] & ~(bit | bit << away | bit >> away);
      }
    }
  }
  return total / kWalks;
}

constexpr int32_t kOverLanes = 90, kBest = 80, kBestLister = 50, kPoor = 15;
constexpr double kCountedNode = 80, kListedNode = 220;  // nanoseconds

/// Where it is the best to list, `variants` may still be the better for a whole count.
inline int32_t rate_against_lanes(const nq_job* job, double nodes) {
  return kCountedNode * nodes < nanoseconds_in_lanes(job) ? kOverLanes : kBest;
}

/// It decides whole counts too.
inline int32_t rate_for_listing(const nq_job* job, const Freedom& freedom) {
  constexpr double kNoMatter = 1e6;  // the forecast itself takes a fifth of this
  constexpr double kEndless = 1e12;
  if (freedom.rows < kFewestRowsToForecast) return kPoor;
  if (job->n > 32) return kBest;  // the rival there is bitmask
  const double in_row_order = nanoseconds_in_row_order(job);
  if (in_row_order < kNoMatter) return kPoor;
  const double nodes = forecast_nodes(job);
  // One rating serves both jobs, so a little slower listing may buy quicker counting.
  if (kCountedNode * nodes < std::min(in_row_order / 1.5, nanoseconds_by_sets_of_lines(job))) {
    return rate_against_lanes(job, nodes);
  }
  // Nobody lists all of a large open board, and its first solutions lie in a mostly closed corner.
  const bool large = freedom.rows >= 26 || (freedom.rows == 25 && !is_empty_board(job) && in_row_order > kEndless);
  return kListedNode * nodes < in_row_order || large ? kBestLister : kPoor;
}

inline int32_t rate(const nq_job* job, uint32_t task) {
  if (task == NQ_CAN_FIND || job->allowed == nullptr) return kBest;
  const Freedom freedom(job);
  // Shards depend on the rating for counting, so this must never change.
  const bool mostly_closed = 3 * freedom.squares < freedom.rows * freedom.rows;
  if (freedom.rows > 16 && (mostly_closed || job->n > 32)) {
    return task == NQ_CAN_LIST && job->n <= 32 ? rate_against_lanes(job, forecast_nodes(job)) : kBest;
  }
  return task == NQ_CAN_LIST ? rate_for_listing(job, freedom) : kPoor;
}

}  // namespace nq::fewest
