// Grids: packed, spaced, boxed, from a spreadsheet, or as nested lists. Given N, also n * n squares in a row.
#include "read/forms/grid.hpp"

#include <map>

namespace nq::read {
namespace {

void append_cell(const Row& row, const Token& token, std::u32string& cells) {
  const std::string_view text = trimmed(token.text());
  const bool is_packed_number = is_all_of(text, "01") && text.size() > (row.values().size() == 1 ? 1 : 2);
  if (token.is(Kind::kBlank)) {
    cells += kBlankCell;
  } else if (text == "**Q**" && row.cells.size() > 1) {
    cells += U'Q';
  } else if (token.is(Kind::kMarks) || is_packed_number || length_of(text) == 1) {
    cells += characters_of(text);
  } else if (token.is(Kind::kTruth) || (token.is(Kind::kNumber) && token.value >= 0 && token.value < 10000)) {
    cells += static_cast<char32_t>(token.value) + (token.value < 10 ? U'0' : kNumberCell);
  } else {
    throw wrong_cell(row, token, "a square");
  }
}

// The place of a label in its series; -1 for a cell that is no number and no letter.
int rank_of_label(char32_t cell) {
  if (is_ascii_letter(cell)) return 20000 + static_cast<int>(cell | 0x20);
  return cell >= kNumberCell ? static_cast<int>(cell - kNumberCell)
         : is_digit(cell)    ? static_cast<int>(cell - '0')
                             : -1;
}

// Labels count up or down, and start anew with each board. A 0 and a 1 alone are squares.
bool are_labels(std::u32string_view edge) {
  const size_t height = std::min(edge.find(edge[0], 1), edge.size());
  if (height < 2 || std::max(rank_of_label(edge[0]), rank_of_label(edge[height - 1])) < 2) return false;
  const int step = rank_of_label(edge[1]) - rank_of_label(edge[0]);
  for (size_t at = 0; at < edge.size(); ++at) {
    if (rank_of_label(edge[at]) != rank_of_label(edge[0]) + step * static_cast<int>(at % height)) return false;
  }
  return step == 1 || step == -1;
}

class GridCutter {
 public:
  explicit GridCutter(Attempt& attempt) : attempt_(attempt), work_(attempt.work) {}

  void read(Rows rows) {
    for (const Row& row : rows) add(row);
    if (grid_.empty()) throw Refusal(rows[0].line, "found only the labels of a grid, and no squares");
    fold_flat_boards();
    drop_rules();
    drop_columns_of_remarks();
    drop_label_columns();
    drop_padding();
    require_one_width();
    require_square_boards();
    if (attempt_.is_answer && !work_.reading.last) require_no_board_among_labels(rows);
    attempt_.settle_size(std::ssize(grid_[0].cells), grid_[0].row->line);
    add_grids(grid_, attempt_);
    for (const GridRow& row : grid_) work_.mark(row.row->line, work_.reading.last ? Use::kUnmarked : Use::kTaken);
  }

 private:
  void add(const Row& row) {
    work_.step(row.cells.size());
    if (is_series(row.cells)) return work_.mark(row.line, Use::kBorder);
    GridRow& added = grid_.emplace_back(GridRow{{}, &row, row.cells_before});
    for (const Token& token : row.cells) append_cell(row, token, added.cells);
    work_.step(added.cells.size());
    if (added.cells.size() > kLargestGrid + 2 && added.cells.size() != uint64_t{attempt_.frame.n} * attempt_.frame.n) {
      throw Refusal(row.line, "this row is past the limit of {} squares; use a list of columns", kLargestGrid)
          .as(NQ_FAULT_WRONG_SIZE);
    }
  }

  // As many such rows as they are wide make one grid of another size.
  void fold_flat_boards() {
    const size_t n = attempt_.frame.n;
    const auto is_flat = [n](const GridRow& row) { return row.cells.size() == n * n; };
    if (n < 2 || grid_.size() == n * n || !std::ranges::all_of(grid_, is_flat)) return;
    for (const GridRow& board : std::exchange(grid_, {})) {
      for (size_t at = 0; at < n * n; at += n) grid_.push_back({board.cells.substr(at, n), board.row, at});
    }
  }

  template <class Test>
  bool any_row(Test test) const {
    return std::ranges::any_of(grid_, [&](const GridRow& row) { return work_.step(row.cells.size()), test(row); });
  }

  template <class Test>
  void drop_rows(Test test) {
    if (std::ranges::all_of(grid_, test)) return;
    std::erase_if(grid_, test);
  }

  // Dashes are a rule if no square is a dash. A banner of stars is far from the width of the board.
  void drop_rules() {
    const auto is_rule = [](const GridRow& row) { return !row.is_blank() && is_filler(row.row->cells); };
    const auto first =
        std::ranges::find_if(grid_, [&](const GridRow& row) { return !is_rule(row) && !row.is_blank(); });
    if (first == grid_.end()) return;
    const size_t width = first->cells.size();
    for (const char32_t stroke : {U'-', U'_'}) {
      if (any_row([&](const GridRow& row) { return !is_rule(row) && is_one_of(stroke, row.cells); })) continue;
      drop_rows([&](const GridRow& row) { return is_rule(row) && is_one_of(stroke, row.cells); });
    }
    drop_rows([&](const GridRow& row) {
      return is_rule(row) && (row.cells.size() > width + 1 || row.cells.size() + 1 < width);
    });
  }

  // Keeps the cells from `first` up to `end`, by their place in the line.
  void keep_columns(size_t first, size_t end) {
    for (GridRow& row : grid_) {
      work_.step(row.cells.size());
      const size_t from = std::min(first - std::min(first, row.cells_before), row.cells.size());
      row.cells = row.cells.substr(from, end - std::min(end, row.cells_before + from));
      row.cells_before += from;
    }
  }

  // The first column with a mark in it, and the one after the last.
  std::pair<size_t, size_t> filled_columns() const {
    size_t first = kNowhere, end = 0;
    for (const GridRow& row : grid_) {
      work_.step(row.cells.size());
      if (row.is_blank()) continue;
      first = std::min(first, row.cells_before + row.cells.find_first_not_of(kBlankCell));
      end = std::max(end, row.cells_before + row.cells.find_last_not_of(kBlankCell) + 1);
    }
    return {first, end};
  }

  // A row has left out the cell of its remark. In the other rows that cell is blank.
  void drop_columns_of_remarks() {
    if (!any_row([](const GridRow& row) { return is_one_of(kBlankCell, row.cells); })) {
      for (GridRow& row : grid_) row.cells_before = row.row->cells.size() == row.cells.size() ? 0 : row.cells_before;
      return;
    }
    const auto [first_filled, end_filled] = filled_columns();
    size_t first = 0, end = kNowhere;
    for (const GridRow& row : grid_) {
      if (row.is_blank() && row.cells.size() != grid_.size()) continue;  // it may be a title
      first = std::max(first, row.cells_before);
      if (row.row->has_remark) end = std::min(end, row.cells_before + row.cells.size());
    }
    keep_columns(std::min(first, first_filled), std::max(end, end_filled));
  }

  bool is_label_column(size_t column) const {
    std::u32string edge;
    for (const GridRow& row : grid_) {
      if (row.is_blank()) continue;
      if (column - row.cells_before >= row.cells.size()) return false;
      edge += row.cells[column - row.cells_before];
    }
    return !edge.empty() && are_labels(edge);
  }

  void drop_label_columns() {
    const auto [first, end] = filled_columns();
    if (first + 1 >= end) return;
    has_labels_ = is_label_column(first);
    if (is_label_column(end - 1)) {
      keep_columns(0, end - 1);
      if (has_labels_) keep_columns(first + 1, kNowhere);
      has_labels_ = true;
    } else if (has_labels_) {
      keep_columns(first + 1, kNowhere);
    }
  }

  // A spreadsheet pads a board with blank cells, but a blank cell may also be an empty square.
  void drop_padding() {
    const auto is_blank = std::mem_fn(&GridRow::is_blank);
    if (!any_row([](const GridRow& row) { return is_one_of(kBlankCell, row.cells); }) ||
        !any_row(std::not_fn(is_blank)))
      return;
    const size_t width = std::ranges::find_if_not(grid_, is_blank)->cells.size();
    drop_rows([width](const GridRow& row) { return row.is_blank() && row.cells.size() != width; });
    const bool spells_empty =
        any_row([](const GridRow& row) { return row.cells.find_first_of(kEmptyMarks) != kNowhere; });
    if (!spells_empty && grid_.size() == width) return;
    const auto [first, end] = filled_columns();
    const size_t filled = grid_.size() - std::ranges::count_if(grid_, is_blank);
    const bool has_one_mark_a_row = !any_row([](const GridRow& row) {
      return row.cells.find_first_not_of(kBlankCell) != row.cells.find_last_not_of(kBlankCell);
    });
    const bool is_full = !any_row([first = first, end = end](const GridRow& row) {
      return !row.is_blank() && is_one_of(kBlankCell, std::u32string_view(row.cells).substr(
                                                          first - std::min(first, row.cells_before), end - first));
    });
    const bool is_boxed =
        grid_[0].row->cells.back().gap == '|' && grid_.size() % width == 0 && filled % width == 0;  // never padded
    if (spells_empty || (is_full && end > first + 1) ||
        (has_one_mark_a_row && filled % (end - first) == 0 && !is_boxed)) {
      drop_rows(is_blank);
      keep_columns(first, end);
    } else if (!grid_[0].is_blank() || grid_[0].row->enclosed) {
      while (grid_.size() > width && grid_.back().is_blank()) grid_.pop_back();
    }
  }

  void require_one_width() const {
    std::map<size_t, size_t> rows_by_width;
    size_t width = grid_[0].cells.size();
    for (const GridRow& row : grid_) {
      work_.step();
      if (++rows_by_width[row.cells.size()] > rows_by_width[width]) width = row.cells.size();
    }
    for (const GridRow& row : grid_) {
      if (row.cells.size() == width && width > 0) continue;
      throw Refusal(row.row->line, "this row has {} squares, but the board is {} wide", row.cells.size(), width)
          .as(NQ_FAULT_WRONG_SIZE);
    }
  }

  // Empty lines part boards, unless they part every row, or fall inside the only board.
  void require_square_boards() const {
    const size_t width = grid_[0].cells.size();
    if (grid_.size() == width) return;
    const auto in_one_group = [](const GridRow& a, const GridRow& b) { return a.row->group == b.row->group; };
    const bool has_groups = std::ranges::adjacent_find(grid_, in_one_group) != grid_.end();
    for (size_t first = 0, at = 1; at <= grid_.size(); ++at) {
      if (at < grid_.size() && (!has_groups || in_one_group(grid_[at - 1], grid_[at]))) continue;
      if ((at - first) % width != 0) {
        throw Refusal(grid_[first].row->line, "this board has {} rows, but it is {} wide", at - first, width)
            .as(NQ_FAULT_WRONG_SIZE);
      }
      first = at;
    }
  }

  // "0 1 2 3" numbers the columns of a grid, but it is also a wrong answer. It passes only if it lies against a
  // board, and is laid out as that board's rows are. Only a board whose rows have labels has one below it too.
  void require_no_board_among_labels(Rows rows) const {
    const size_t width = grid_[0].cells.size();
    size_t below = 0;
    for (const Row& row : rows) {
      work_.step();
      while (below < grid_.size() && grid_[below].row < &row) ++below;
      if (!is_series(row.cells)) continue;
      const auto lies_against = [&](const Row& other) {
        const bool is_alike = has_labels_ ||
                              (row.cells.size() == other.cells.size() &&
                               (row.cells.size() == 1 || row.cells.back().gap == other.cells.back().gap)) ||
                              other.cells.back().gap == '|';
        return (&other == &row + 1 || &other + 1 == &row) && other.group == row.group && is_alike && !other.enclosed;
      };
      const bool is_header = below < grid_.size() && lies_against(*grid_[below].row);
      const bool is_footer = has_labels_ && below > 0 && lies_against(*grid_[below - 1].row);
      if (below % width == 0 && !row.enclosed && !row.beside_words && (is_header || is_footer)) continue;
      throw Refusal(row.line, "{} could number the columns of a grid, or be a board of its own", in_quotes(row.cells));
    }
  }

  Attempt& attempt_;
  Workspace& work_;
  std::vector<GridRow> grid_;
  bool has_labels_ = false;
};

}  // namespace

bool fits_grid(Rows rows, const Attempt& attempt) {
  const auto first = std::ranges::find_if(
      rows, [](const Row& row) { return row.is_data() && !is_filler(row.cells) && !is_series(row.cells); });
  if (first == rows.end())
    return std::ranges::all_of(rows, [](const Row& row) { return row.is_data() && is_filler(row.cells); });
  if (first->is(Shape::kPair) || !is_drawn(first->cells)) return false;
  const bool has_marks = std::ranges::any_of(
      first->cells, [](const Token& cell) { return cell.is(Kind::kMarks) || cell.is(Kind::kTruth); });
  const size_t width = first->cells.size() == 1 ? first->cells[0].length : first->cells.size();
  return has_marks || rows.size() > 2 || width == uint64_t{attempt.frame.n} * attempt.frame.n;
}

void read_grid(Rows rows, Attempt& attempt) { GridCutter(attempt).read(rows); }

}  // namespace nq::read
