// A grid is read in two steps: grid.cpp cuts the squares out of their frame, and legend.cpp tells what each mark means.
#pragma once

#include "read/forms/forms.hpp"

namespace nq::read {

constexpr char32_t kBlankCell = ' ';

struct GridRow {
  bool is_blank() const { return cells.find_first_not_of(kBlankCell) == kNowhere; }

  std::u32string cells;  // a number from 10 on is kNumberCell + its value
  const Row* row;
  size_t cells_before;
};

constexpr char32_t kNumberCell = 0x110000;

/// Takes whole boards of n rows of n cells.
void add_grids(std::span<const GridRow> grid, Attempt& attempt);

}  // namespace nq::read
