// Takes off a table what is no square: rules, labels, a column of remarks, and a spreadsheet's padding.
#include <algorithm>
#include <map>

#include "text/read/characters.hpp"
#include "text/read/forms/cells.hpp"

namespace nq {
namespace {

class Trimmer {
 public:
  Trimmer(Table& table, Attempt& attempt) : table_(table), attempt_(attempt), reading_(attempt.reading) {}

  void trim(const Table& labels) {
    drop_rules();
    drop_remarks_column();
    require_one_width();
    const bool left = drop_label_column(true), right = drop_label_column(false);
    if (table_.front().cells.empty())
      throw reading_.refusal(table_.front().row->line, {"found only labels, and no squares"});
    drop_padding();
    require_square_boards();
    take_label_rows(labels, table_, left || right, attempt_);
    for (const CellRow& row : table_) attempt_.take(row.row->line);
  }

 private:
  using Test = std::function<bool(const CellRow&)>;

  bool any_row(const Test& test) const {
    return std::ranges::any_of(table_,
                               [&](const CellRow& row) { return reading_.poller->step(row.cells.size()), test(row); });
  }

  void drop_rows(const Test& test) {
    std::erase_if(table_, [&](const CellRow& row) {
      reading_.poller->step(row.cells.size());
      return test(row) && (attempt_.pass(row.row->line, Use::kBorder), true);
    });
    if (table_.empty()) throw reading_.refusal(0, {"found no board (docs/boards.md lists the forms)"});
  }

  void drop_rules() {
    for (const char32_t stroke : std::u32string_view(U"-_")) {
      const auto is_rule = [stroke](const CellRow& row) {
        return row.cells.size() >= 3 && row.cells.find_first_not_of(stroke) == kNowhere;
      };
      if (!any_row(is_rule) || !any_row([&](const CellRow& row) { return !is_rule(row); })) continue;
      if (!any_row([&](const CellRow& row) { return !is_rule(row) && row.cells.find(stroke) != kNowhere; }))
        drop_rows(is_rule);
    }
  }

  // A row has left out the cell of its remark. In the other rows that cell is blank.
  void drop_remarks_column() {
    const CellRow* remarked = nullptr;
    for (const CellRow& row : table_) {
      const bool may_be_title = row.is_blank() && row.cells.size() != table_.size();
      if (row.row->has_remark && !may_be_title && (remarked == nullptr || row.cells.size() < remarked->cells.size()))
        remarked = &row;
    }
    if (remarked == nullptr) return;
    const size_t width = remarked->cells.size();
    for (CellRow& row : table_) {
      const size_t extra = row.cells.size() - std::min(width, row.cells.size());
      const bool first = remarked->row->remark_first;
      if (row.cells.substr(first ? 0 : row.cells.size() - extra, extra).find_first_not_of(kBlankCell) != kNowhere)
        continue;
      row.cells = row.cells.substr(first ? extra : 0, width);
    }
  }

  void require_one_width() {
    std::map<size_t, size_t> votes;
    for (const CellRow& row : table_) {
      reading_.poller->step(0);
      votes[row.cells.size()] += row.row->filler ? 1 : table_.size();
    }
    size_t width = table_.front().cells.size();
    for (const auto& [candidate, count] : votes) width = count > votes[width] ? candidate : width;
    // A banner of stars is far from the width. A row of blocked squares with a slip is near it.
    drop_rows([width](const CellRow& row) {
      const size_t size = row.cells.size();
      return size != width && (row.is_blank() || (row.row->filler && (size > width + 1 || size + 1 < width)));
    });
    for (const CellRow& row : table_) {
      if (row.cells.size() == width) continue;
      throw reading_
          .refusal(row.row->line, {"this row has ", row.cells.size(), " squares, but the board is ", width, " wide"})
          .as(NQ_FAULT_WRONG_SIZE);
    }
  }

  bool drop_label_column(bool left) {
    std::u32string edge;
    for (const CellRow& row : table_) {
      reading_.poller->step(0);
      if (!row.is_blank()) edge += left ? row.cells.front() : row.cells.back();
    }
    const size_t height = std::min(edge.find(edge.substr(0, 1), 1), edge.size());  // labels restart with each board
    if (!is_series(std::u32string_view(edge).substr(0, height))) return false;
    for (size_t i = 0; i < edge.size(); ++i) {
      if (edge[i] != edge[i % height]) return false;
    }
    for (CellRow& row : table_) {
      row.cells = row.cells.substr(left ? 1 : 0, row.cells.size() - 1);
      row.cells_before += left ? 1 : 0;
    }
    return true;
  }

  // A spreadsheet pads a board with blank cells, but a blank cell may also be an empty square.
  void drop_padding() {
    if (!any_row([](const CellRow& row) { return row.cells.find(kBlankCell) != kNowhere; })) return;
    const size_t width = table_.front().cells.size();
    const bool spells_empty =
        any_row([](const CellRow& row) { return row.cells.find_first_of(kEmptySymbols) != kNowhere; });
    if (!spells_empty && table_.size() == width) return;

    size_t first = kNowhere, last = 0, filled = 0;
    bool one_mark_each = true;
    for (const CellRow& row : table_) {
      reading_.poller->step(width);
      if (row.is_blank()) continue;
      const size_t left = row.cells.find_first_not_of(kBlankCell), right = row.cells.find_last_not_of(kBlankCell);
      first = std::min(first, left);
      last = std::max(last, right);
      one_mark_each &= left == right;
      ++filled;
    }
    if (spells_empty ||
        (filled > 0 && one_mark_each && filled % (last + 1 - first) == 0 && !holds_boards_as_it_is(width, filled))) {
      drop_rows([](const CellRow& row) { return row.is_blank(); });
      for (CellRow& row : table_) {
        row.cells = row.cells.substr(first, last + 1 - first);
        row.cells_before += static_cast<uint32_t>(first);
      }
    } else if (!table_.front().is_blank()) {
      for (; table_.size() > width && table_.back().is_blank(); table_.pop_back())
        attempt_.pass(table_.back().row->line, Use::kBorder);
    }
  }

  // Boxes are never padded, and a box without a queen is a wrong board.
  bool holds_boards_as_it_is(size_t width, size_t filled) const {
    return table_.size() % width == 0 && filled % width == 0 && has(table_.front().row->text(), "|");
  }

  // Empty lines part boards, unless they part every row or fall inside the only board.
  void require_square_boards() const {
    const size_t width = table_.front().cells.size();
    if (table_.size() == width) return;
    const auto same_group = [](const CellRow& a, const CellRow& b) { return a.row->group == b.row->group; };
    const bool grouped = std::ranges::adjacent_find(table_, same_group) != table_.end();
    for (size_t first = 0, i = 1; i <= table_.size(); ++i) {
      if (i < table_.size() && (!grouped || same_group(table_[i - 1], table_[i]))) continue;
      if ((i - first) % width != 0) {
        throw reading_
            .refusal(table_[first].row->line, {"this board has ", i - first, " rows, but it is ", width, " wide"})
            .as(NQ_FAULT_WRONG_SIZE);
      }
      first = i;
    }
  }

  Table& table_;
  Attempt& attempt_;
  const Reading& reading_;
};

}  // namespace

void trim_table(Table& table, const Table& labels, Attempt& attempt) { Trimmer(table, attempt).trim(labels); }

}  // namespace nq
