// Sorts placements onto shelves, so that those on a shelf share as many diagonals as they can.
//
// Nearly half of all placements take any one long diagonal, so few take a given five. But there are many ways to
// choose five, and nearly every placement fits one. So shelves are made greedily: add a common diagonal, again
// and again, while enough of the unshelved placements take them all. As those thin out, shelves get fewer diagonals.
// The last has none.
#pragma once

#include <functional>

#include "colors/quarter.hpp"

namespace nq::colors {

using ShelfReceiver = std::function<void(uint64_t diagonals, const Placements& placements)>;

/// Each placement is the set of its diagonals, and goes to one shelf.
void shelve(const nq_job* job, Placements placements, const ShelfReceiver& receive);

}  // namespace nq::colors
