// Lists of squares: pairs such as "(0, 1) (1, 3)", and chess squares such as "b4 d3", where a1 is the bottom left.
#include "read/forms/forms.hpp"

namespace nq::read {
namespace {

struct Listed {
  int32_t row, column;  // as written
  const Row* source;
  bool opens_row;
};

using Listing = std::span<const Listed>;

// What may part one board from the next, from the finest to none.
enum Parting { kByLine, kByGroup, kByHeading, kNot };

size_t length_of_first(Parting parting, Listing squares) {
  size_t length = 1;
  for (; length < squares.size(); ++length) {
    const Row &row = *squares[length].source, &last = *squares[length - 1].source;
    if (!squares[length].opens_row) continue;
    const bool on_new_line = row.opens_line && !row.in_list;
    if ((parting == kByLine && on_new_line) || (parting <= kByGroup && row.group != last.group) ||
        (parting <= kByHeading && row.new_board))
      break;
  }
  return length;
}

// Without N, k squares that fit a k by k board mean n = k.
void settle_size_by_count(Listing squares, int64_t least, Attempt& attempt) {
  for (const Parting parting : {kByLine, kByGroup, kByHeading, kNot}) {
    if (attempt.frame.n != 0 || !attempt.is_alone || attempt.is_blocked) continue;
    const auto count = static_cast<int64_t>(length_of_first(parting, squares));
    if (count >= least) attempt.settle_size(count, squares[0].source->line);
  }
  if (attempt.frame.n == 0) {
    throw Refusal(squares[0].source->line, "these squares do not tell the size of the board")
        .settled_by(NQ_SETTING_SIZE);
  }
}

// Under each heading of an answer stands a board, however few its queens.
Parting parting_of(Listing squares, const Attempt& attempt) {
  if (attempt.is_blocked || attempt.work.reading.last) return kNot;
  for (const Parting parting : {kByLine, kByGroup, kByHeading}) {
    if (length_of_first(parting, squares) == attempt.frame.n) return parting;
  }
  return attempt.is_answer ? kByHeading : kNot;
}

template <class SquareOf>
void add_listed(Listing squares, Attempt& attempt, SquareOf square_of) {
  for (const Parting parting = parting_of(squares, attempt); !squares.empty();) {
    const Listing board = squares.first(length_of_first(parting, squares));
    squares = squares.subspan(board.size());
    for (const Listed& square : board) {
      attempt.work.step();
      attempt.place(square_of(square));
    }
    attempt.end_board(board[0].source->line);
    // Else a board with too few queens would vanish in a whole one beside it.
    if (attempt.is_answer && board.size() > attempt.frame.n &&
        attempt.boards.queens(attempt.boards.size() - 1).size() < board.size()) {
      throw Refusal(board[0].source->line, "this board names a square twice, and has {} for {} rows", board.size(),
                    attempt.frame.n)
          .as(NQ_FAULT_WRONG_SIZE);
    }
  }
}

Listed pair_in(const Row& row) {
  const Tokens cells = row.is(Shape::kPair) ? row.cells : row.values();
  for (const Token& cell : cells.first(std::min<size_t>(cells.size(), 2))) {
    if (!cell.is(Kind::kNumber)) throw wrong_cell(row, cell, "a whole number");
  }
  if (cells.size() != 2) throw Refusal(row.line, "{} is not a (row, column) pair", in_quotes(cells));
  return {cells[row.column_first ? 1 : 0].value, cells[row.column_first ? 0 : 1].value, &row, true};
}

// "1,0;3,0;0,0" may be the numbers 1, 3 and 0, as a spreadsheet writes them in half of the world.
void require_no_decimal_commas(Rows rows, const Attempt& attempt) {
  const auto may_be_decimal = [](const Row& row) {
    return row.is(Shape::kValues) && row.enclosed && row.cells.size() == 2 && row.cells[1].value == 0 &&
           row.cells[1].gap == ',' && row.cells[1].start == row.cells[0].start + row.cells[0].length + 1 &&
           !row.beside_words;
  };
  const auto in_one_run = [](const Row& a, const Row& b) { return a.cells.data() + 2 == b.cells.data(); };
  if (attempt.is_named || attempt.is_blocked || rows.size() < 3 || !in_one_run(rows[0], rows[1]) ||
      !in_one_run(rows[1], rows[2]))
    return;
  if (!std::ranges::all_of(rows, may_be_decimal)) return;
  throw Refusal(rows[0].line, "these could be pairs, or numbers with a decimal comma; write whole numbers")
      .settled_by(NQ_SETTING_FORM, "pairs");
}

// Two rows of two small numbers are also two lists of columns.
void require_no_lists_of_two(Listing squares, const Attempt& attempt) {
  const auto is_list = [](const Listed& square) {
    return square.source->is(Shape::kValues) && std::max(square.row, square.column) <= 2;
  };
  const bool is_bare =
      !squares[0].source->enclosed && !squares[0].source->beside_words && attempt.is_alone && !attempt.is_blocked;
  if (attempt.frame.n != 2 || attempt.is_named || !is_bare || !std::ranges::all_of(squares, is_list)) return;
  throw Refusal(squares[0].source->line, "this could be columns or pairs").settled_by(NQ_SETTING_FORM, "columns pairs");
}

}  // namespace

bool fits_squares(Rows rows, const Attempt& /*attempt*/) { return rows[0].values()[0].is(Kind::kSquare); }

void read_squares(Rows rows, Attempt& attempt) {
  std::vector<Listed> squares;
  int32_t largest = 0;
  for (const Row& row : rows) {
    for (const Token& cell : row.values()) {
      attempt.work.step();
      if (cell.is(Kind::kBlank)) continue;
      if (!cell.is(Kind::kSquare)) throw wrong_cell(row, cell, "a chess square such as b4");
      squares.push_back({cell.value / 100, cell.value % 100, &row, &cell == row.values().data()});
      largest = std::max({largest, squares.back().row, squares.back().column});
      if (const uint32_t n = attempt.frame.n; n != 0 && std::cmp_greater_equal(largest, n)) {
        throw Refusal(row.line, "{} is off the board: it is {} by {}", cell.text(), n, n).as(NQ_FAULT_OFF_BOARD);
      }
    }
  }
  settle_size_by_count(squares, largest + 1, attempt);
  add_listed(squares, attempt, [n = attempt.frame.n](const Listed& square) {
    return Square{n - 1 - static_cast<uint32_t>(square.row), static_cast<uint32_t>(square.column)};
  });
}

// One row of two small numbers is a whole board of 2.
bool fits_pairs(Rows rows, const Attempt& attempt) {
  const Tokens first = rows[0].values();
  if (rows[0].is(Shape::kPair)) return true;
  if (first.size() != 2 || (!first[0].is(Kind::kNumber) && !first[1].is(Kind::kNumber))) return false;
  const bool is_nested = attempt.puzzle.form == "json" && !attempt.is_answer;
  return rows.size() > 1 || !attempt.is_alone || attempt.is_blocked || is_nested ||
         (attempt.frame.n != 0 && attempt.frame.n != 2) || std::max(first[0].value, first[1].value) > 2;
}

void read_pairs(Rows rows, Attempt& attempt) {
  std::vector<Listed> squares;
  int64_t largest = 0;
  bool has_zero = attempt.frame.base == NQ_BASE_ZERO;
  for (const Row& row : rows) {
    attempt.work.step();
    const Listed& square = squares.emplace_back(pair_in(row));
    largest = std::max<int64_t>({largest, square.row, square.column});
    has_zero |= square.row == 0 || square.column == 0;
  }
  require_no_decimal_commas(rows, attempt);
  settle_size_by_count(squares, largest + (has_zero ? 1 : 0), attempt);
  require_no_lists_of_two(squares, attempt);
  attempt.settle_base(rows[0].line, attempt.work.reading.last || largest > attempt.frame.n);
  add_listed(squares, attempt, [&attempt](const Listed& square) {
    const Row& source = *square.source;
    const size_t row_cell = source.column_first ? 2 : 1;
    const uint32_t row = attempt.on_board(square.row, source.line, source.cells_before + row_cell);
    return Square{row, attempt.on_board(square.column, source.line, source.cells_before + 3 - row_cell)};
  });
}

}  // namespace nq::read
