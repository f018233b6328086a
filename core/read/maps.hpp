// Finds maps of regions: n rows of n labels, of which n differ.
#pragma once

#include "read/rows.hpp"

namespace nq::read {

/// Returns the maps in order. The first row of each becomes kMap, and the others kUsed. If one is `expected`, a
/// text without one is refused, with what is wrong with the rows that come nearest.
std::vector<std::shared_ptr<const Regions>> find_maps(std::span<Row> rows, bool expected, Workspace& work);

/// The side of a map.
uint32_t size_of(const Regions& regions);

}  // namespace nq::read
