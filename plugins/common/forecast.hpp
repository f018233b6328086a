// Rough forecasts of how long each kind of search takes on a board up to n = 32, for ratings. They depend
// on the board alone, and are good to a factor of two or three.
//
// A search tree is sized by Knuth's method: walk down at random, and take the product of the choices
// that were met so far for the number of nodes at that depth.
#pragma once

#include <cmath>

#include "common/host.hpp"
#include "common/random.hpp"

namespace nq {

/// With fewer open rows every search is quicker than a forecast.
constexpr uint32_t kFewestRowsToForecast = 11;

/// One of the set bits.
inline int random_bit(uint64_t bits, Random& random) {
  for (uint32_t skipped = random.below(std::popcount(bits)); skipped > 0; --skipped) bits &= bits - 1;
  return std::countr_zero(bits);
}

/// The cost of a search from the top, given that of a node by the number of rows below it.
template <class NodeCost>
double cost_in_row_order(const nq_job* job, NodeCost cost_of_node) {
  constexpr int kWalks = 48;
  Random random(0);
  double total = 0;
  for (int walk = 0; walk < kWalks; ++walk) {
    uint64_t columns = 0, rising = 0, falling = 0;
    double nodes = 1;
    for (uint32_t row = 0; row < job->n; ++row) {
      const uint64_t open = job->allowed[row] & ~(columns | rising | falling);
      if (open == 0) break;
      nodes *= std::popcount(open);
      total += nodes * cost_of_node(job->n - 1 - row);
      const uint64_t queen = uint64_t{1} << random_bit(open, random);
      columns |= queen;
      rising = (rising | queen) >> 1;
      falling = (falling | queen) << 1;
    }
  }
  return total / kWalks;
}

/// For `vector`, which searches the last eleven rows in vector lanes.
inline double nanoseconds_in_row_order(const nq_job* job) {
  constexpr double kPlainNode = 8, kFillingLanes = 300;
  const double node_in_lane = job->n <= 16 ? 0.5 : 1;
  return cost_in_row_order(job, [=](uint32_t below) {
    return below > 11 ? kPlainNode : below == 11 ? kFillingLanes : node_in_lane;
  });
}

/// For `variants`, which searches all rows in lanes.
inline double nanoseconds_in_lanes(const nq_job* job) {
  return cost_in_row_order(job, [](uint32_t) { return 0.4; });
}

/// For `colors` and `halves`, which pay for every set of open lines. An open board takes them longer
/// than this, but the searches longer still.
inline double nanoseconds_by_sets_of_lines(const nq_job* job) {
  const double rows = Freedom(job).rows;
  return 3e6 * std::pow(3, rows - 14) * std::pow(job->n / rows, 3);
}

}  // namespace nq
