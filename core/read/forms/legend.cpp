// Gives each mark of a grid its meaning. docs/boards.md states the rules.
#include <map>

#include "read/forms/grid.hpp"

namespace nq::read {
namespace {

enum class Meaning : uint8_t { kEmpty, kQueen, kBlocked, kInferred, kStrange };

constexpr std::u32string_view kCrosses = U"xX×✗✕✖❌";

struct Mark {
  Meaning meaning;
  Squares squares;  // on the first board; more than n queens attack each other, so n + 1 are enough
  uint32_t line;
  size_t cell;
};

std::string text_of(char32_t mark) {
  return mark >= kNumberCell ? formatted("{}", uint32_t{mark - kNumberCell}) : utf8_of(mark);
}

class Legend {
 public:
  Legend(std::span<const GridRow> grid, Attempt& attempt)
      : attempt_(attempt), reading_(attempt.work.reading), n_(attempt.frame.n) {
    for (uint32_t row = 0; row < grid.size(); ++row) {
      attempt.work.step(n_);
      for (uint32_t column = 0; column < n_; ++column) note(grid[row], {row, column});
    }
    attempt.has_queen_marks = std::ranges::any_of(
        marks_, [](const auto& mark) { return mark.second.meaning == Meaning::kQueen && mark.first != '1'; });
    if (reading_.last) take_rarest_for_queens();
    settle_strange_marks();
    attempt.is_blocked ? block_marks() : infer_marks();
  }

  Meaning operator[](char32_t mark) const { return marks_.at(mark).meaning; }

 private:
  Meaning meaning_by_itself(char32_t mark) const {
    if (mark == reading_.blocked_mark) return Meaning::kBlocked;
    if (mark == reading_.queen_mark || is_one_of(mark, kQueenMarks)) return Meaning::kQueen;
    if (mark == kBlankCell || is_one_of(mark, kEmptyMarks)) return Meaning::kEmpty;
    return is_one_of(mark, kInferredMarks) || (reading_.play && is_one_of(mark, kCrosses)) ? Meaning::kInferred
                                                                                           : Meaning::kStrange;
  }

  void note(const GridRow& row, Square square) {
    const char32_t mark = row.cells[square.column];
    auto found = marks_.find(mark);
    if (found == marks_.end()) {
      found =
          marks_.emplace(mark, Mark{meaning_by_itself(mark), {}, row.row->line, row.cells_before + square.column + 1})
              .first;
    }
    if (square.row < n_ && found->second.squares.size() <= n_) found->second.squares.push_back(square);
  }

  std::u32string marks_that_are(Meaning meaning) const {
    std::u32string found;
    for (const auto& [mark, about] : marks_) found.append(about.meaning == meaning ? 1 : 0, mark);
    return found;
  }
  bool any_is(Meaning meaning) const { return !marks_that_are(meaning).empty(); }
  void set(std::u32string_view marks, Meaning meaning) {
    for (const char32_t mark : marks) marks_.at(mark).meaning = meaning;
  }

  // Of running text only the queens matter. A letter may be the label of a region that has n squares.
  void take_rarest_for_queens() {
    if (any_is(Meaning::kQueen) || reading_.queen_mark != 0) return;
    std::u32string fitting = marks_that_are(Meaning::kInferred) + marks_that_are(Meaning::kStrange);
    std::erase_if(fitting, [&](char32_t mark) { return marks_.at(mark).squares.size() != n_; });
    if (fitting.size() > 1) std::erase_if(fitting, is_letter);
    if (fitting.size() == 1) set(fitting, Meaning::kQueen);
  }

  // Beside queens that the caller has named, or in running text, all else is the board.
  void settle_strange_marks() {
    const std::u32string strange = marks_that_are(Meaning::kStrange);
    const bool is_only_other = strange.size() == 1 && !any_is(Meaning::kEmpty) && !any_is(Meaning::kInferred);
    const bool knows_queens = reading_.queen_mark != 0 || (reading_.last && any_is(Meaning::kQueen));
    if (knows_queens && (attempt_.is_answer || is_only_other)) return set(strange, Meaning::kEmpty);
    for (const char32_t mark : strange) {
      const Mark& about = marks_.at(mark);
      if (mark == U'\uFFFD')
        throw Refusal(about.line, "cell {} is not UTF-8; save the file as UTF-8", about.cell).in_cell(about.cell);
      throw Refusal(about.line, "unknown character {} in cell {}", in_quotes(text_of(mark)), about.cell)
          .in_cell(about.cell)
          .settled_by(NQ_SETTING_MARK, text_of(mark));
    }
  }

  // Under "blocked:" every mark is a blocked square, but a queen beside other marks stays a queen.
  void block_marks() {
    const std::u32string inferred = marks_that_are(Meaning::kInferred);
    const bool has_empty = any_is(Meaning::kEmpty);
    if (!has_empty && inferred.size() > 1) throw ambiguous(inferred[0], "blocked squares or empty ones");
    if ((inferred.empty() || !has_empty) && !any_is(Meaning::kBlocked) && reading_.queen_mark == 0) {
      set(marks_that_are(Meaning::kQueen), Meaning::kBlocked);
    }
    set(inferred, has_empty || marks_.size() == 1 ? Meaning::kBlocked : Meaning::kEmpty);
  }

  // Under a puzzle's own rules. What `generate` writes is labelled unless it attacks under the classic ones.
  bool attack_each_other(char32_t mark) const {
    const Description& puzzle = attempt_.puzzle;
    const Problem own{n_, {}, {}, puzzle.stated.rule, puzzle.regions};
    Poller poller(attempt_.work.poll());
    const Squares& squares = marks_.at(mark).squares;
    const bool may_be_ours = mark == '#' && (!puzzle.regions || puzzle.marks_part_from_map);
    return own.rules().any_attack(squares, poller) || (may_be_ours && Rules(n_).any_attack(squares, poller));
  }

  // The one inferred mark that can only be the queens.
  std::u32string marks_of_queens() const {
    std::u32string fitting = marks_that_are(Meaning::kInferred);
    if (attempt_.is_answer && fitting.size() == 1 && any_is(Meaning::kEmpty)) return fitting;
    std::erase_if(fitting, [&](char32_t mark) {
      return marks_.at(mark).squares.size() != n_ || (!attempt_.is_answer && attack_each_other(mark));
    });
    return fitting.size() == 1 ? fitting : U"";
  }

  void infer_marks() {
    if (!any_is(Meaning::kQueen) && reading_.queen_mark == 0) set(marks_of_queens(), Meaning::kQueen);
    for (const char32_t mark : marks_that_are(Meaning::kInferred)) {
      if (reading_.play && is_one_of(mark, kCrosses)) set({&mark, 1}, Meaning::kBlocked);
    }
    const std::u32string inferred = marks_that_are(Meaning::kInferred);
    const bool has_empty = any_is(Meaning::kEmpty);
    if (!any_is(Meaning::kQueen) && reading_.queen_mark == 0 &&
        (has_empty || (inferred.size() == 1 && !any_is(Meaning::kBlocked)))) {
      for (const char32_t mark : inferred) {
        if (attempt_.is_answer || !attack_each_other(mark)) throw ambiguous(mark, "queens or blocked squares");
      }
      return set(inferred, Meaning::kBlocked);
    }
    if (!has_empty && inferred.size() > 1 && !reading_.last)
      throw ambiguous(inferred[0], "queens, blocked squares or empty ones");
    set(inferred, has_empty || (reading_.play && inferred == U"#") ? Meaning::kBlocked : Meaning::kEmpty);
  }

  Refusal ambiguous(char32_t mark, const char* choices) const {
    return Refusal(marks_.at(mark).line, "the marks {} could be {}", in_quotes(text_of(mark)), choices)
        .settled_by(NQ_SETTING_MARK, text_of(mark));
  }

  Attempt& attempt_;
  const Reading& reading_;
  uint32_t n_;
  std::map<char32_t, Mark> marks_;
};

}  // namespace

void add_grids(std::span<const GridRow> grid, Attempt& attempt) {
  const Legend legend(grid, attempt);
  const uint32_t n = attempt.frame.n;
  for (size_t top = 0; top < grid.size(); top += n) {
    for (uint32_t row = 0; row < n; ++row) {
      attempt.work.step(n);
      for (uint32_t column = 0; column < n; ++column) {
        const Meaning meaning = legend[grid[top + row].cells[column]];
        if (meaning == Meaning::kQueen) attempt.boards.add_queen({row, column});
        if (meaning == Meaning::kBlocked) attempt.boards.add_blocked({row, column});
      }
    }
    attempt.end_board(grid[top].row->line);
  }
}

}  // namespace nq::read
