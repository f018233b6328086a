// A line is cut into rows: stretches of values that may be a part of a board, and the words between them.
//
//   Solution 2:  [1, 3, 0, 2]  second try
//   words aside key   values      words
#pragma once

#include "read/workspace.hpp"

namespace nq::read {

enum class Shape : uint8_t {
  kValues,     // must be a part of a board
  kPair,       // the same, and the text says that it is a row and a column, as "row_1 = 3" does
  kEmptyList,  // [], or "none" after a label
  kAside,      // too few values among words; passed over unless they could be a part of a board
  kWords,      // or signs
  kKey,        // words up to a colon, and the colon
  kHeader,     // of a table
  kComment,
  kSetting,  // its cells are the value
  kMap,      // the first row of a map of regions
  kUsed,     // by a map or a setting
};

/// What the squares of a row are.
enum class Role : uint8_t {
  kBoard,    // queens, or a grid that may show blocked squares too
  kUnclear,  // the same, under words that are no label
  kBlocked,
  kGiven,     // in an object, beside its board
  kSolution,  // in an object
};

struct Row {
  Tokens cells;  // never empty
  uint32_t line = 0;
  uint32_t group = 0;         // changes at an empty line, at a title, and after a list of lists
  uint32_t cells_before = 0;  // on its line
  Shape shape = Shape::kWords;
  Role role = Role::kBoard;
  Term key = Term::kUnknown;  // of a setting
  bool opens_line : 1 = false;
  bool in_list : 1 = false;       // its line starts inside brackets
  bool enclosed : 1 = false;      // brackets, quotes or a table's header mark both its ends
  bool beside_words : 1 = false;  // on its line
  bool has_remark : 1 = false;    // words follow it
  bool column_first : 1 = false;  // if it is a pair
  bool new_board : 1 = false;     // it is the first under a heading such as "Solution 2"
  bool labelled : 1 = false;      // it is the first under "queens" or "blocked"

  bool is(Shape which) const { return shape == which; }
  bool is_data() const { return shape <= Shape::kPair; }
  bool is_text() const { return is(Shape::kWords) || is(Shape::kKey); }
  Tokens values() const { return without_blank_ends(cells); }
};

using Rows = std::span<const Row>;

/// Refuses nothing but strings that are nested too deep.
std::vector<Row> rows_of(Tokens tokens, Workspace& work);

/// Decides which of a line's values are data, and which are asides.
void judge_line(std::span<Row> rows);

/// Takes the rows of the first line off `rows`.
template <class Span>
Span take_line(Span& rows) {
  size_t length = 1;
  while (length < rows.size() && !rows[length].opens_line) ++length;
  const Span line = rows.first(length);
  rows = rows.subspan(length);
  return line;
}

/// Each mark of a packed row counts. Blank cells count only in a row of a grid.
size_t width_of(Tokens cells);

/// Whether the cells look like the squares of a grid, with perhaps a label at either end.
bool is_drawn(Tokens cells);

/// Whether they are all blank, or one mark over and over: a rule, or a row without a queen.
bool is_filler(Tokens cells);

/// Whether they count up from 0 or 1, as the labels of columns do.
bool is_series(Tokens cells);

constexpr size_t kLeastBesideWords = 4;  // cells; no smaller board has a solution, but for n = 1

}  // namespace nq::read
