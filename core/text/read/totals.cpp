#include "text/read/totals.hpp"

#include <algorithm>

#include "text/read/characters.hpp"

namespace nq {
namespace {

constexpr size_t kLongestTotal = 200;

std::optional<int64_t> lone_number(const Row& row) {
  return row.length > kLongestTotal ? std::nullopt : integer(trimmed(row.text(), " \t\n,;\""));
}

// A number on a line of its own, beside rows of another shape.
bool is_total(const Row& row, const Row& neighbour, size_t rows) {
  if (!lone_number(row) || row.enclosed || has_any_of(row.text(), kDelimiters)) return false;
  const std::string_view text = trimmed(row.text()), next = trimmed(neighbour.text());
  if (text.size() == next.size() && text.size() >= 3 && is_all_of(text, "01")) return false;  // a row of a grid
  return !lone_number(neighbour) || (rows < 1000 && next.size() >= 4 && text.size() < next.size());
}

// Puzzle sites put "8 8", the height and the width, above a grid.
bool starts_with_dimensions(Rows rows) {
  std::string_view first = rows.front().text();
  const auto height = integer(take_field(first)), width = integer(take_field(first));
  if (!(height > 2 && height == width && take_field(first).empty() && std::ssize(rows) - 1 == *height)) return false;
  std::string_view second = rows[1].text();
  take_field(second);
  return take_field(second).empty() || !take_field(second).empty();  // it is no pair
}

// The first row that is no rule, after the one at `end`.
template <class Iterator>
const Row& neighbour_of(Iterator end, Iterator other_end) {
  const auto found = std::find_if_not(end + 1, other_end, [](const Row& row) { return row.filler; });
  return found != other_end ? *found : end[1];
}

}  // namespace

Rows without_totals(Rows rows) {
  if (rows.size() > 1 && is_total(rows.back(), neighbour_of(rows.rbegin(), rows.rend()), rows.size())) {
    rows = rows.first(rows.size() - 1);
  }
  if (rows.size() > 1 && is_total(rows.front(), neighbour_of(rows.begin(), rows.end()), rows.size()))
    rows = rows.subspan(1);
  return starts_with_dimensions(rows) ? rows.subspan(1) : rows;
}

void take_totals(Rows rows, Rows inner, Attempt& attempt) {
  const BoardList& boards = attempt.boards;
  for (const Rows outer :
       {Rows(rows.data(), inner.data()), Rows(inner.data() + inner.size(), rows.data() + rows.size())}) {
    for (const Row& row : outer) {
      std::string_view text = row.text();
      const auto value = static_cast<uint64_t>(integer(take_field(text)).value_or(-1));
      const bool counts_squares =
          boards.size() > 0 && (value == boards.queens(0).size() || (value > 0 && value == boards.blocked(0).size()));
      if (value != attempt.reading.n && value != boards.size() && !counts_squares) {
        throw attempt.reading.refusal(
            row.line, {"the lone number ", in_quotes(trimmed(row.text())), " is neither the size (", attempt.reading.n,
                       ") nor the number of boards (", boards.size(), ")"});
      }
      if (attempt.form == "pairs" && !attempt.reading.answers && &row > inner.data() && !inner.back().enclosed) {
        throw attempt.reading.refusal(row.line, {in_quotes(trimmed(row.text())), " is not a (row, column) pair"});
      }
      attempt.take(row.line);
    }
  }
}

}  // namespace nq
