#include "read/rows.hpp"

namespace nq::read {
namespace {

bool is_binary(const Token& cell) {
  return cell.is(Kind::kNumber) && (cell.value == 0 || cell.value == 1 || is_all_of(cell.text(), "01"));
}

}  // namespace

size_t width_of(Tokens cells) {
  size_t filled = 0, blank = 0;
  for (const Token& cell : cells) {
    if (cell.is(Kind::kFen)) return kLargestGrid;
    (cell.is(Kind::kBlank) ? blank : filled) += cell.is(Kind::kMarks) ? length_of(cell.text()) : 1;
  }
  if (blank == 0) return filled;
  const bool ends_title = filled == 1 && cells.front().is(Kind::kNumber) && cells.front().gap == ' ';  // Try 1,,,
  return filled + (!ends_title && is_drawn(cells) ? blank : 0);
}

bool is_drawn(Tokens cells) {
  const Tokens values = without_blank_ends(cells);
  if (values.empty()) return false;
  size_t squares = 0, others = 0, marks = 0;
  for (const Token& cell : values) {
    const bool is_mark = cell.is(Kind::kMarks) || cell.is(Kind::kTruth);
    const bool may_be_label = (&cell == &values.front() || &cell == &values.back()) && cell.value > 1;
    if (cell.is(Kind::kSquare) || cell.is(Kind::kFen)) return false;
    if (cell.is(Kind::kNumber) && !is_binary(cell) && !may_be_label) return false;
    marks += is_mark ? 1 : 0;
    (is_mark || is_binary(cell) || cell.is(Kind::kBlank) ? squares : others) += 1;
  }
  if (marks > 0) return squares >= others || values.size() > 2;
  const bool is_packed =
      std::ranges::any_of(values, [](const Token& cell) { return digits_of(cell).size() > 2 && is_binary(cell); });
  return is_packed ? values.size() <= 3 : squares + cells.size() - values.size() > 2 && squares > others;
}

bool is_filler(Tokens cells) {
  cells = without_blank_ends(cells);
  if (cells.empty()) return true;
  std::string_view first = cells.front().text();
  if (!cells.front().is(Kind::kMarks) || cells.front().quoted) return false;
  const char32_t stroke = take_character(first);
  if (stroke == '.' || stroke == '0' || is_one_of(stroke, kQueenMarks) || is_one_of(stroke, U"·□XxOo")) return false;
  size_t length = 0;
  for (const Token& cell : cells) {
    for (std::string_view rest = cell.text(); !rest.empty(); ++length) {
      if (take_character(rest) != stroke) return false;
    }
  }
  return length > 2;
}

bool is_series(Tokens cells) {
  cells = without_blank_ends(cells);
  if (cells.size() == 1) {
    const std::string_view digits = digits_of(cells[0]);
    return digits.size() > 2 && (kDigits.starts_with(digits) || kDigits.substr(1).starts_with(digits));
  }
  if (cells.size() < 3 || (cells[0].value != 0 && cells[0].value != 1)) return false;
  int32_t next = cells[0].value;
  return std::ranges::all_of(cells,
                             [&next](const Token& cell) { return cell.is(Kind::kNumber) && cell.value == next++; });
}

}  // namespace nq::read
