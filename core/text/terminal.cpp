#include "text/terminal.hpp"

#include <algorithm>

#include "text/region_style.hpp"

namespace nq {
namespace {

constexpr const char* kPlainAgain = "\x1b[0m";

std::string checkered_row(uint32_t n, uint32_t row, const MarkInColumn& mark_in, bool colour) {
  constexpr std::array kMarks{". ", "Q ", "X "};  // by Mark
  std::string text;
  for (uint32_t column = 0; column < n; ++column) {
    if (colour) text += (row + column) % 2 == 0 ? "\x1b[1;38;5;16;48;5;223m" : "\x1b[1;38;5;16;48;5;173m";
    text += kMarks[static_cast<size_t>(mark_in(column))];
  }
  return colour ? text + kPlainAgain : text;
}

class OutlinedRows {
 public:
  OutlinedRows(uint32_t n, const Regions& regions, bool colour) : n_(n), regions_(regions), colour_(colour) {}

  std::string border_above(uint32_t row) const {
    // By the borders that meet there: 1 up, 2 down, 4 left, 8 right.
    constexpr std::array kJoints{" ", "│", "│", "│", "─", "┘", "┐", "┤", "─", "└", "┌", "├", "─", "┴", "┬", "┼"};
    std::string text;
    for (uint32_t column = 0; column <= n_; ++column) {
      const int above_left = region_at(row - 1, column - 1), above = region_at(row - 1, column);
      const int left = region_at(row, column - 1), here = region_at(row, column);
      text += paint(here != kOutside ? here : left != kOutside ? left : above != kOutside ? above : above_left);
      text += kJoints[(above_left != above ? 1 : 0) + (left != here ? 2 : 0) + (above_left != left ? 4 : 0) +
                      (above != here ? 8 : 0)];
      if (column < n_) text += above != here ? "───" : "   ";
    }
    return text + plain();
  }

  std::string squares(uint32_t row, const MarkInColumn& mark_in) const {
    constexpr std::array kMarks{"·", "♛", "×"};  // by Mark
    std::string text;
    for (uint32_t column = 0; column < n_; ++column) {
      const int here = region_at(row, column);
      const std::string& name = regions_.name(here);
      const std::string label = bears_letter(regions_, {row, column}) && name.size() <= 2 ? name : " ";
      text += formatted("{}{}{}{}{}", paint(here), here != region_at(row, column - 1) ? "│" : " ", label,
                        kMarks[static_cast<size_t>(mark_in(column))], label.size() == 1 ? " " : "");
    }
    return formatted("{}│{}", text, plain());
  }

 private:
  static constexpr int kOutside = -1;

  int region_at(uint32_t row, uint32_t column) const {
    return row < n_ && column < n_ ? static_cast<int>(regions_.of({row, column})) : kOutside;
  }
  std::string paint(int region) const {
    return colour_ ? formatted("\x1b[38;5;16;48;5;{}m", region_colour(region).terminal) : "";
  }
  const char* plain() const { return colour_ ? kPlainAgain : ""; }

  uint32_t n_;
  const Regions& regions_;
  bool colour_;
};

}  // namespace

std::string terminal_row(const Problem& problem, uint32_t row, const MarkInColumn& mark_in, bool colour) {
  if (!problem.regions) return checkered_row(problem.n, row, mark_in, colour);
  const OutlinedRows rows(problem.n, *problem.regions, colour);
  return formatted("{}\n{}{}", rows.border_above(row), rows.squares(row, mark_in),
                   row + 1 == problem.n ? '\n' + rows.border_above(row + 1) : "");
}

size_t longest_terminal_row(const Problem& problem) {
  constexpr size_t kSquareBytes = 32;  // a colour, and four characters of three bytes
  return (problem.regions ? 3 : 1) * kSquareBytes * (size_t{problem.n} + 2);
}

std::string checkered_picture(const Problem& problem, std::span<const Square> queens, bool colour) {
  Squares placed(queens.begin(), queens.end()), blocked = problem.blocked;
  sort_without_repeats(placed);
  sort_without_repeats(blocked);
  std::string text;
  for (uint32_t row = 0; row < problem.n; ++row) {
    const auto mark_in = [&](uint32_t column) {
      const auto has = [&](const Squares& squares) {
        return std::binary_search(squares.begin(), squares.end(), Square{row, column});
      };
      return has(placed) ? Mark::kQueen : has(blocked) ? Mark::kBlocked : Mark::kEmpty;
    };
    text += terminal_row(problem, row, mark_in, colour) + '\n';
  }
  return text;
}

}  // namespace nq
