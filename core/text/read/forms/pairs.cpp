// Pairs of a row and a column: "(0, 1) (1, 3)", "0,1 1,3", or one a line.
#include <algorithm>

#include "text/read/characters.hpp"
#include "text/read/forms.hpp"
#include "text/read/forms/numbering.hpp"
#include "text/read/forms/placing.hpp"

namespace nq {
namespace {

// Under a heading such as "id,row,column", the first cell numbers the lines.
bool has_index_column(Rows rows, const Reading& reading) {
  return rows.front().order != Order::kUnstated && FirstTokens(rows.front(), reading).all == 3;
}

// One row of two small numbers is a whole board of 2.
bool looks_like_pairs(Rows rows, const Reading& reading) {
  const FirstTokens first(rows.front(), reading);
  const bool is_headed = rows.front().order != Order::kUnstated && first.all <= 3;
  if (first.numbers == 0 || (first.all != 2 && !is_headed)) return false;
  return rows.size() > 1 || reading.is_part || reading.n == 1 || reading.n > 2 ||
         has_any_of(rows.front().text(), "3456789");
}

}  // namespace

bool read_pairs(Rows rows, Attempt& attempt) {
  const Reading& reading = attempt.reading;
  if (!attempt.is_named() && !looks_like_pairs(rows, reading)) return false;
  const size_t width = has_index_column(rows, reading) ? 3 : 2;
  std::vector<Listed> squares;
  int64_t largest = 0, previous_index = -1;
  bool has_zero = reading.base == NQ_BASE_ZERO;
  Numbers cells;
  for (const Row& row : rows) {
    cells.clear();
    append_numbers(row, reading, cells);
    if (cells.size() != width || (width == 3 && cells[0] > 1 && cells[0] != previous_index + 1)) {
      throw reading.refusal(row.line, {in_quotes(trimmed(row.text())), " is not a (row, column) pair"});
    }
    attempt.take(row.line);
    require_clear_role(row, reading);
    previous_index = cells[0];
    Listed& square = squares.emplace_back(
        Listed{cells[width - 2], cells[width - 1], row.line, row.group, row.new_board, row.has_remark});
    if (row.order == Order::kColumnFirst) std::swap(square.row, square.column);
    largest = std::max({largest, square.row, square.column});
    has_zero |= square.row == 0 || square.column == 0;
  }
  settle_size_by_count(squares, std::min<int64_t>(largest, NQ_MAX_N) + (has_zero ? 1 : 0), attempt);

  BaseFinder finder(reading);
  for (size_t i = 0; i < squares.size(); ++i) {
    reading.poller->step(0);
    const size_t row_cell = rows[i].order == Order::kColumnFirst ? 2 : 1;
    finder.see(squares[i].row, squares[i].line, row_cell);
    finder.see(squares[i].column, squares[i].line, 3 - row_cell);
  }
  attempt.base = finder.settle(rows.front().line, reading.last);
  for (Listed& square : squares) {
    square.row -= attempt.base == NQ_BASE_ONE ? 1 : 0;
    square.column -= attempt.base == NQ_BASE_ONE ? 1 : 0;
  }
  add_listed(squares, attempt);
  return true;
}

}  // namespace nq
