// Gives each symbol of a grid its meaning.
#include <algorithm>
#include <map>

#include "search/checking.hpp"
#include "text/read/cells.hpp"
#include "text/read/characters.hpp"
#include "text/read/forms.hpp"

namespace nq {
namespace {

enum class Meaning { kEmpty, kQueen, kBlocked };

class Legend {
 public:
  Legend(const std::vector<CellRow>& table, const Reading& reading) : table_(table), reading_(reading) {
    for (const CellRow& row : table) {
      for (const char32_t cell : row.cells) {
        if (!meanings_.contains(cell) && open_.find(cell) == std::u32string::npos) introduce(cell, row.line);
      }
    }
    if (!open_.empty()) infer_open_marks();
  }

  Meaning operator[](char32_t cell) const { return meanings_.at(cell); }

 private:
  void introduce(char32_t cell, uint32_t line) {
    const std::string written = quoted_cell(cell);
    if (written == in_quotes(reading_.blocked_mark)) {
      meanings_[cell] = Meaning::kBlocked;
    } else if (written == in_quotes(reading_.queen_mark) || is_one_of(cell, kQueenSymbols)) {
      meanings_[cell] = Meaning::kQueen;
    } else if (cell == kBlankCell || is_one_of(cell, kEmptySymbols)) {
      meanings_[cell] = Meaning::kEmpty;
    } else if (is_one_of(cell, kOpenMarks)) {
      open_ += cell;
      open_line_ = open_line_ != 0 ? open_line_ : line;
    } else {
      throw reading_.error(line, "unknown character ", written, "; name it with --queen-char or --blocked-char");
    }
  }

  bool any_means(Meaning meaning) const {
    return std::ranges::any_of(meanings_, [meaning](const auto& entry) { return entry.second == meaning; });
  }

  // Where a mark stands on the first board.
  Squares squares_with(char32_t mark) const {
    Squares squares;
    for (uint32_t row = 0; row < reading_.n; ++row) {
      for (uint32_t column = 0; column < reading_.n; ++column) {
        if (table_[row].cells[column] == mark) squares.push_back({row, column});
      }
    }
    return squares;
  }

  bool attack(char32_t mark) const {
    return find_attacks(reading_.n, squares_with(mark), [](uint32_t, Square, Square) {}) > 0;
  }

  // The one open mark that can only be the queens, if there is one.
  std::optional<char32_t> mark_of_queens() const {
    if (reading_.answers && open_.size() == 1 && any_means(Meaning::kEmpty)) return open_.front();
    std::u32string fitting = open_;
    std::erase_if(fitting, [&](char32_t mark) {
      return squares_with(mark).size() != reading_.n || (!reading_.answers && attack(mark));
    });
    return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
  }

  void infer_open_marks() {
    if (!any_means(Meaning::kQueen) && reading_.queen_mark.empty()) {
      if (const auto mark = mark_of_queens()) {
        meanings_[*mark] = Meaning::kQueen;
        std::erase(open_, *mark);
      } else if (any_means(Meaning::kEmpty) || (open_.size() == 1 && !any_means(Meaning::kBlocked))) {
        for (const char32_t other : open_) {
          if (reading_.answers || !attack(other)) throw ambiguous(other, "queens or blocked squares");
          meanings_[other] = Meaning::kBlocked;
        }
        return;
      }
    }
    const bool has_empty = any_means(Meaning::kEmpty);
    if (!has_empty && open_.size() > 1) throw ambiguous(open_.front(), "queens, blocked squares or empty ones");
    for (const char32_t mark : open_) meanings_[mark] = has_empty ? Meaning::kBlocked : Meaning::kEmpty;
  }

  Failure ambiguous(char32_t mark, const char* choices) const {
    return reading_.error(open_line_, "the marks ", quoted_cell(mark), " could be ", choices,
                          "; say which with --queen-char '", utf8(mark), "' or --blocked-char '", utf8(mark), "'");
  }

  const std::vector<CellRow>& table_;
  const Reading& reading_;
  std::map<char32_t, Meaning> meanings_;
  std::u32string open_;  // marks without a meaning yet
  uint32_t open_line_ = 0;
};

}  // namespace

BoardList read_grids(std::span<const Row> rows, Reading& reading) {
  const std::vector<CellRow> table = table_of(rows, reading);
  reading.settle_size(table.front().line, table.front().cells.size());
  const Legend legend(table, reading);
  BoardList boards;
  for (size_t top = 0; top < table.size(); top += reading.n) {
    for (uint32_t row = 0; row < reading.n; ++row) {
      for (uint32_t column = 0; column < reading.n; ++column) {
        const Meaning meaning = legend[table[top + row].cells[column]];
        if (meaning == Meaning::kQueen) boards.add_queen({row, column});
        if (meaning == Meaning::kBlocked) boards.add_blocked({row, column});
      }
    }
    boards.end_board(table[top].line);
  }
  return boards;
}

}  // namespace nq
