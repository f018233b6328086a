// Turns the rows of grids into a table of squares, without labels, rules and padding.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/read/rows.hpp"

namespace nq {

constexpr char32_t kBlankCell = ' ';

struct CellRow {
  std::u32string cells;  // one character a square
  uint32_t line, group;
};

/// The rows have one width, and their number is a multiple of it.
std::vector<CellRow> table_of(std::span<const Row> rows, const Reading& reading);

/// A cell as the user wrote it, in quotes.
std::string quoted_cell(char32_t cell);

}  // namespace nq
