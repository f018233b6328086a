// The rows of grids as a table of squares.
#pragma once

#include <string>

#include "text/read/attempt.hpp"

namespace nq {

constexpr char32_t kBlankCell = ' ';
constexpr char32_t kNumberCell = 0x40000000;  // plus its value: a label of several digits

struct CellRow {
  bool is_blank() const { return cells.find_first_not_of(kBlankCell) == cells.npos; }

  std::u32string_view cells;  // one character a square
  const Row* row;
  uint32_t cells_before = 0;  // in its line
};

using Table = std::vector<CellRow>;

/// Appends one character for each cell of the row.
void append_cells(const Row& row, const Reading& reading, std::u32string& cells);

/// Whether the cells count up or down by one, further than the symbols 0 and 1 can.
bool is_series(std::u32string_view cells);

/// A cell as the user wrote it, in quotes.
std::string quoted_cell(char32_t cell);

/// Leaves rows of one width, whose number is a multiple of it: no labels, rules or padding. The rows
/// `labels` number the columns.
void trim_table(Table& table, const Table& labels, Attempt& attempt);

/// Passes over the rows that number the columns of a trimmed table.
void take_label_rows(const Table& labels, const Table& table, bool rows_are_labelled, Attempt& attempt);

/// Gives each symbol its meaning, and makes the boards.
void add_grids(const Table& table, Attempt& attempt);

}  // namespace nq
