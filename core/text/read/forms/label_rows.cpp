// "0 1 2 3" numbers the columns of a grid, but it is also a wrong answer. Among answers it passes only if
// it lies against a board, and is laid out as that board's rows are.
#include "text/read/characters.hpp"
#include "text/read/forms/cells.hpp"

namespace nq {
namespace {

char first_delimiter(const Row& row) {
  const size_t at = row.text().find_first_of(kDelimiters);
  return at != kNowhere ? row.start[at] : ' ';
}

bool is_laid_out_as(const Row& label, const Row& row, bool rows_are_labelled) {
  if (label.enclosed || row.enclosed) return false;
  if (rows_are_labelled) {  // it leaves their labels room, or they stand on the right
    const std::string_view start = trimmed(row.text(), kSeparators);
    if (label.has_lead) return first_delimiter(label) != ' ' && first_delimiter(label) == first_delimiter(row);
    return !is_digit(label.text().front()) || start.empty() || !is_digit(start.front());
  }
  const char delimiter = first_delimiter(label);
  if (label.has_lead || delimiter != first_delimiter(row)) return false;
  return delimiter != ' ' || (!label.has_remark && has(trimmed(label.text()), " ") == has(trimmed(row.text()), " "));
}

}  // namespace

void take_label_rows(const Table& labels, const Table& table, bool rows_are_labelled, Attempt& attempt) {
  const size_t width = table.front().cells.size(), boards = table.size() / width;
  size_t below = 0;
  const Row* last_header = nullptr;
  const Row* last_footer = nullptr;
  for (const CellRow& label : labels) {
    const Row& row = *label.row;
    while (below < table.size() && table[below].row < &row) ++below;
    attempt.pass(row.line, Use::kBorder);
    if (!attempt.reading.answers || !has_any_of(row.text(), kDigits)) continue;
    // Each board has one header and one footer at most.
    const auto lies_against = [&](const Row* neighbour, const Row*& last) {
      const bool touches = neighbour->group == row.group ||
                           (rows_are_labelled && !row.has_lead && !row.after_words && row.text().starts_with(' '));
      return touches && is_laid_out_as(row, *neighbour, rows_are_labelled) &&
             std::exchange(last, neighbour) != neighbour;
    };
    const bool heads_all = labels.size() == boards || (first_delimiter(row) != ' ' && below == 0);
    const bool is_footer = rows_are_labelled && below > 0 && table[below - 1].row->group == row.group &&
                           lies_against(table[below - 1].row, last_footer);
    const bool is_header = !is_footer && below < table.size() && (rows_are_labelled || heads_all) &&
                           lies_against(table[below].row, last_header);
    if (below % width == 0 && (is_header || is_footer)) continue;
    throw attempt.reading.refusal(
        row.line, {in_quotes(trimmed(row.text())), " could number the columns of a grid, or be a board of its own"});
  }
}

}  // namespace nq
