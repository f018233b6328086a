#include "large/assignment.hpp"

#include <limits>

#include "large/bits.hpp"

namespace nq::large {
namespace {

constexpr Cost kNoCost = std::numeric_limits<Cost>::max();

}  // namespace

bool Assignment::solve(const Cost* costs, const Masks& open, uint64_t rows) {
  Indices row_of{};
  uint64_t taken = 0, waiting = 0;
  for_each_bit(rows, [&](uint32_t row) {
    Cost least = kNoCost;
    uint32_t cheapest = 0;
    for_each_bit(open[row], [&](uint32_t column) {
      // Among equals, the row keeps its column.
      const Cost cost = 2 * priced(costs, row, column) + (column != column_of_[row] ? 1 : 0);
      cheapest = cost < least ? column : cheapest;
      least = std::min(least, cost);
    });
    if ((taken >> cheapest & 1) != 0) {
      waiting |= uint64_t{1} << row;
      return;
    }
    taken |= uint64_t{1} << cheapest;
    column_of_[row] = static_cast<uint8_t>(cheapest);
    row_of[cheapest] = static_cast<uint8_t>(row);
  });
  for (; waiting != 0; waiting &= waiting - 1) {
    if (!augment(costs, open, std::countr_zero(waiting), row_of, taken)) return false;
  }
  // Prices only rise, and only their differences matter.
  Cost lowest = kNoCost;
  for_each_bit(taken, [&](uint32_t column) { lowest = std::min(lowest, price_[column]); });
  for_each_bit(taken, [&](uint32_t column) { price_[column] -= lowest; });
  return true;
}

// Dijkstra's method over the columns, up to the first that no row has.
bool Assignment::augment(const Cost* costs, const Masks& open, uint32_t first_row, Indices& row_of, uint64_t& taken) {
  std::array<Cost, NQ_MAX_BEST_N> distance;
  distance.fill(kNoCost);
  Indices reached_from{};
  uint64_t seen = 0, settled = 0;
  uint32_t row = first_row, nearest = 0;
  for (Cost offset = 0;; offset = distance[nearest] - priced(costs, row, nearest)) {
    const uint64_t onward = open[row] & ~settled;
    for_each_bit(onward, [&](uint32_t column) {
      const Cost through_row = offset + priced(costs, row, column);
      reached_from[column] = through_row < distance[column] ? static_cast<uint8_t>(row) : reached_from[column];
      distance[column] = std::min(distance[column], through_row);
    });
    seen |= onward;
    if (seen == 0) return false;
    Cost least = kNoCost;
    for_each_bit(seen, [&](uint32_t column) {
      const Cost key = 2 * distance[column] + static_cast<Cost>(taken >> column & 1);  // among equals, a free one
      nearest = key < least ? column : nearest;
      least = std::min(least, key);
    });
    if ((taken >> nearest & 1) == 0) break;
    seen ^= uint64_t{1} << nearest;
    settled |= uint64_t{1} << nearest;
    row = row_of[nearest];
  }
  for_each_bit(settled, [&](uint32_t column) { price_[column] += distance[nearest] - distance[column]; });
  taken |= uint64_t{1} << nearest;
  do {
    row = row_of[nearest] = reached_from[nearest];
    nearest = std::exchange(column_of_[row], static_cast<uint8_t>(nearest));
  } while (row != first_row);
  return true;
}

}  // namespace nq::large
