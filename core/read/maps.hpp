// Finds maps of regions: n rows of n labels, of which n differ.
#pragma once

#include "read/rows.hpp"

namespace nq::read {

/// Rows that stand side by side with no bracket, colon or line end between them.
struct Stretch {
  std::span<Row> rows;
  Tokens tokens;  // without blank cells at either end
};

std::vector<Stretch> stretches_of(std::span<Row> rows, Workspace& work);

/// Returns the maps in order. The first row of each becomes kMap, and the others kUsed. If one is `expected`, a
/// text without one is refused, with what is wrong with the rows that come nearest.
std::vector<std::shared_ptr<const Regions>> find_maps(std::span<Row> rows, bool expected, Workspace& work);

/// The side of a map.
uint32_t size_of(const Regions& regions);

/// Refuses any number but 1.
void require_one_star(int64_t stars, uint32_t line);

}  // namespace nq::read
