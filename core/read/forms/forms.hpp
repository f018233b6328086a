// Each form turns rows into boards. The table in forms.cpp chooses among them.
#pragma once

#include "base/board_list.hpp"
#include "read/description.hpp"

namespace nq::read {

/// What the parts of one puzzle share. Each form uses what is known, and adds what it finds out.
struct Frame {
  uint32_t n = 0;
  uint32_t base = NQ_BASE_INFER;
  bool has_numbers = false;  // so that the base matters
};

/// One part of a puzzle, as it is read.
struct Attempt {
  /// Takes note of a size that the rows show.
  void settle_size(int64_t size, uint32_t line) {
    nq::settle_size(frame.n, size, line);
    boards.n = frame.n;
  }

  /// 0 or 1. A 0 or an n among the puzzle's numbers tells it, unless it is stated.
  uint32_t settle_base(uint32_t line, bool either_will_do);

  /// A row or a column as it is written, counted from 0.
  uint32_t on_board(int32_t number, uint32_t line, size_t cell) const;

  void place(Square square) { is_blocked ? boards.add_blocked(square) : boards.add_queen(square); }
  void end_board(uint32_t line) { boards.end_board(line, work.poll()); }

  Workspace& work;
  const Description& puzzle;
  Frame frame;
  bool is_answer = false;   // so that marks are queens, and a 0 is a column
  bool is_blocked = false;  // all its squares
  bool is_alone = true;     // no other part has squares, so k of them may tell the size
  bool is_named = false;    // the caller has named the form
  bool has_queen_marks = false;
  std::string_view form = {};
  BoardList boards = {};
};

/// Reads the rows in the first form that fits them.
Attempt read_rows(Rows rows, Attempt attempt);

/// Whether the rows tell the size by their own shape, as a grid does and a few squares do not.
bool tells_size(Rows rows);

/// Refuses a name that is not in the table.
void require_form(std::string_view name);

/// A line of a refusal about a cell that is not what its row needs.
Refusal wrong_cell(const Row& row, const Token& cell, std::string_view expected);

bool fits_grid(Rows rows, const Attempt& attempt);
bool fits_fen(Rows rows, const Attempt& attempt);
bool fits_squares(Rows rows, const Attempt& attempt);
bool fits_pairs(Rows rows, const Attempt& attempt);
bool fits_columns(Rows rows, const Attempt& attempt);
bool fits_numbers(Rows rows, const Attempt& attempt);

void read_grid(Rows rows, Attempt& attempt);
void read_fen(Rows rows, Attempt& attempt);
void read_squares(Rows rows, Attempt& attempt);
void read_pairs(Rows rows, Attempt& attempt);
void read_columns(Rows rows, Attempt& attempt);
void read_numbers(Rows rows, Attempt& attempt);
void read_sat(Rows rows, Attempt& attempt);

/// Lists of n columns each, one after another.
struct ColumnLists {
  std::vector<int32_t> numbers;
  std::vector<uint32_t> lines;  // of each list
};

void add_lists(const ColumnLists& lists, Attempt& attempt);

}  // namespace nq::read
