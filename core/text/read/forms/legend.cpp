// Gives each symbol of a grid its meaning.
#include <algorithm>
#include <array>

#include "search/checking/attacks.hpp"
#include "text/read/characters.hpp"
#include "text/read/forms/cells.hpp"

namespace nq {
namespace {

enum class Meaning : uint8_t { kUnseen, kEmpty, kQueen, kBlocked, kOpen };

class Legend {
 public:
  Legend(const Table& table, const Attempt& attempt) : table_(table), reading_(attempt.reading) {
    for (const CellRow& row : table) {
      reading_.poller->step(row.cells.size());
      for (const char32_t& cell : row.cells) {
        if ((*this)[cell] == Meaning::kUnseen) introduce(cell, row, &cell - row.cells.data());
      }
    }
    if (reading_.as_blocked) {
      block_marks();
    } else if (reading_.beside_map && any_means(Meaning::kEmpty) && open_ == U"#") {
      set('#', Meaning::kBlocked);
    } else if (!open_.empty()) {
      infer_open_marks();
    }
    if ((*this)['1'] == Meaning::kQueen) attempt.require_no_obstacle(*table.front().row);
  }

  Meaning operator[](char32_t cell) const { return cell < ascii_.size() ? ascii_[cell] : wide_meaning(cell); }

 private:
  Meaning wide_meaning(char32_t cell) const {
    const size_t at = seen_.find(cell);
    return at != kNowhere ? meanings_[at] : Meaning::kUnseen;
  }

  void set(char32_t cell, Meaning meaning) {
    if (seen_.find(cell) == kNowhere) seen_ += cell;
    meanings_.resize(seen_.size());
    meanings_[seen_.find(cell)] = meaning;
    if (cell < ascii_.size()) ascii_[cell] = meaning;
  }

  void introduce(char32_t cell, const CellRow& row, size_t column) {
    if (cell == reading_.blocked_mark) {
      set(cell, Meaning::kBlocked);
    } else if (cell == reading_.queen_mark || is_one_of(cell, kQueenSymbols)) {
      set(cell, Meaning::kQueen);
    } else if (cell == kBlankCell || is_one_of(cell, kEmptySymbols)) {
      set(cell, Meaning::kEmpty);
    } else if (is_one_of(cell, kOpenMarks)) {
      set(cell, Meaning::kOpen);
      open_ += cell;
      open_line_ = open_line_ != 0 ? open_line_ : row.row->line;
    } else {
      throw reading_.refusal(row.row->line,
                             {"unknown character ", quoted_cell(cell), " in cell ", row.cells_before + column + 1,
                              "; name it with --queen-char or --blocked-char"});
    }
  }

  bool any_means(Meaning meaning) const { return std::ranges::find(meanings_, meaning) != meanings_.end(); }

  // Under "blocked:" every mark is a blocked square, but a queen beside other marks stays a queen.
  void block_marks() {
    const bool has_empty = any_means(Meaning::kEmpty);
    if (!has_empty && open_.size() > 1) throw ambiguous(open_.front(), "blocked squares or empty ones");
    const bool only_queens = (open_.empty() || !has_empty) && !any_means(Meaning::kBlocked);
    for (const char32_t cell : std::u32string(seen_)) {
      if ((*this)[cell] == Meaning::kOpen)
        set(cell, has_empty || seen_.size() == 1 ? Meaning::kBlocked : Meaning::kEmpty);
      if ((*this)[cell] == Meaning::kQueen && only_queens && cell != reading_.queen_mark) set(cell, Meaning::kBlocked);
    }
  }

  // Where a mark stands on the first board. More than n such queens attack each other, so n + 1 are enough.
  Squares squares_with(char32_t mark) const {
    Squares squares;
    for (uint32_t row = 0; row < reading_.n; ++row) {
      reading_.poller->step(reading_.n);
      for (uint32_t column = 0; column < reading_.n && squares.size() <= reading_.n; ++column) {
        if (table_[row].cells[column] == mark) squares.push_back({row, column});
      }
    }
    return squares;
  }

  bool attack(char32_t mark) const {
    return find_attacks(Rules(reading_.n), squares_with(mark), [](uint32_t, Square, Square) {}) > 0;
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
    if (!any_means(Meaning::kQueen) && reading_.queen_mark == 0) {
      if (const auto mark = mark_of_queens();
          mark && (reading_.answers || table_.front().row->role != Role::kObstacle)) {
        set(*mark, Meaning::kQueen);
        std::erase(open_, *mark);
      } else if (any_means(Meaning::kEmpty) || (open_.size() == 1 && !any_means(Meaning::kBlocked))) {
        for (const char32_t other : open_) {
          if (reading_.answers || !attack(other)) throw ambiguous(other, "queens or blocked squares");
          set(other, Meaning::kBlocked);
        }
        return;
      }
    }
    const bool has_empty = any_means(Meaning::kEmpty);
    if (!has_empty && open_.size() > 1) throw ambiguous(open_.front(), "queens, blocked squares or empty ones");
    for (const char32_t mark : open_) set(mark, has_empty ? Meaning::kBlocked : Meaning::kEmpty);
  }

  Refusal ambiguous(char32_t mark, const char* choices) const {
    return reading_.refusal(open_line_,
                            {"the marks ", quoted_cell(mark), " could be ", choices, "; say which with --queen-char '",
                             utf8(mark), "' or --blocked-char '", utf8(mark), "'"});
  }

  const Table& table_;
  const Reading& reading_;
  std::u32string seen_;
  std::vector<Meaning> meanings_;  // of those
  std::array<Meaning, 128> ascii_{};
  std::u32string open_;  // marks without a meaning yet
  uint32_t open_line_ = 0;
};

}  // namespace

void add_grids(const Table& table, Attempt& attempt) {
  const Legend legend(table, attempt);
  const uint32_t n = attempt.reading.n;
  attempt.parts.digit_rows = is_all_of(trimmed(table.front().row->text()), "01");
  for (size_t top = 0; top < table.size(); top += n) {
    for (uint32_t row = 0; row < n; ++row) {
      attempt.reading.poller->step(n);
      for (uint32_t column = 0; column < n; ++column) {
        const Meaning meaning = legend[table[top + row].cells[column]];
        if (meaning == Meaning::kQueen) attempt.boards.add_queen({row, column});
        if (meaning == Meaning::kBlocked) attempt.boards.add_blocked({row, column});
      }
    }
    attempt.end_board(table[top].row->line);
  }
}

}  // namespace nq
