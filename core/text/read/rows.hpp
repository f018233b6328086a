// Cuts a text into rows: a line, the inside of a pair of brackets, or one string of a list.
// Headings, comments, labels and borders go, so every form is read the same way after this.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "text/read/headings.hpp"

namespace nq {

struct Row {
  std::string_view text;
  uint32_t line = 0;
  uint32_t group = 0;  // changes at an empty line, a heading, or the end of a list of lists
  Role role = Role::kQueens;
  bool column_first = false;  // under a heading "column, row"
};

struct Rows {
  std::vector<Row> all;
  std::vector<Row> skipped;  // lines of words that hold a digit, apart from comments
  bool has_empty_list = false;
};

/// The rows point into `text`. A line such as "n = 8" settles the size in `reading`.
Rows cut_into_rows(std::string_view text, Reading& reading);

/// (file, rank) of a token such as "b4" or "Qb4", both from 0.
std::optional<std::pair<int64_t, int64_t>> chess_square(std::string_view token);

bool is_fen(std::string_view row);

/// Whether a token is a whole list without separators, such as 15863724.
bool is_digit_run(std::string_view token);

}  // namespace nq
