// Judges the rows of a line by shape alone. A run of four cells or more is a part of a board, whatever stands beside
// it. A shorter one is, if it has its line to itself or follows a label.
#include "read/labels.hpp"

namespace nq::read {
namespace {

bool has_words(const Row& row) {
  return row.is_text() && std::ranges::any_of(row.cells, [](const Token& token) { return token.is(Kind::kWord); });
}

// One value that says little: a number, a truth, or one mark.
bool is_lone(const Row& row) {
  const Tokens values = row.values();
  return values.size() == 1 && !values[0].is(Kind::kSquare) && width_of(row.cells) == 1;
}

// The rows of values between two stretches of words, and what stands around them.
struct Values {
  std::span<Row> rows;
  const Row *before, *after;  // on its line, if any
  Label lead;                 // the words since the last data
  bool line_has_words, line_has_wide_run;

  bool is_labelled() const {
    const Tokens values = rows[0].values();
    const bool has_syntax = rows[0].enclosed || (!values.empty() && values[0].is(Kind::kSquare));
    if (before != nullptr && before->is(Shape::kKey)) return has_syntax || lead.names_squares();
    return has_syntax && lead.names_kind();
  }

  // Such as "1." or "1)".
  bool is_bullet(const Row& row) const {
    if (before != nullptr || row.enclosed || (rows.size() == 1 && after == nullptr)) return false;
    return row.values()[0].text().ends_with('.') || (after != nullptr && after->cells[0].gap == 0);
  }

  bool is_lone_value_data(const Row& row) const {
    const Token& value = row.values()[0];
    const bool stands_for_board = row.enclosed || value.is(Kind::kMissing) || value.is(Kind::kMarks);
    if (rows.size() == 1 && stands_for_board && is_labelled()) return true;
    if (line_has_words || line_has_wide_run || is_bullet(row)) return false;
    return row.enclosed || !(value.is(Kind::kTruth) || (value.is(Kind::kMarks) && rows.size() > 1));
  }

  Shape shape_of(const Row& row, size_t width) const {
    bool is_data = !line_has_words || width >= kLeastBesideWords || is_labelled();
    if (row.values().empty()) {  // a title has blank cells after it, and an empty row has them before its remark
      is_data = !line_has_words || (before == nullptr && row.cells.size() >= kLeastBesideWords);
    } else if (is_lone(row)) {
      if (lead.names_kind() && is_labelled() && is_listed(row.values()[0].text(), "none")) return Shape::kEmptyList;
      is_data = is_lone_value_data(row);
    }
    return is_data ? Shape::kValues : Shape::kAside;
  }

  void judge() const {
    size_t width = 0;
    for (const Row& row : rows) width += is_lone(row) ? 0 : width_of(row.cells);
    for (Row& row : rows) {
      row.beside_words = line_has_words;
      row.has_remark = after != nullptr && has_words(*after);
      if (row.is(Shape::kValues)) row.shape = shape_of(row, width);
    }
  }
};

}  // namespace

void judge_line(std::span<Row> rows) {
  const bool line_has_words = std::ranges::any_of(rows, has_words);
  const bool line_has_wide_run = std::ranges::any_of(
      rows, [](const Row& row) { return row.is_data() && width_of(row.cells) >= kLeastBesideWords; });
  Label lead;
  for (size_t at = 0, end = 1; at < rows.size(); at = end++) {
    if (rows[at].is_text()) {
      if (end < rows.size()) lead.add(rows[at].cells);
      continue;
    }
    while (end < rows.size() && !rows[end].is_text()) ++end;
    const Row *const before = at > 0 ? &rows[at - 1] : nullptr, *const after = end < rows.size() ? &rows[end] : nullptr;
    Values{rows.subspan(at, end - at), before, after, lead, line_has_words, line_has_wide_run}.judge();
    if (rows[end - 1].is_data()) lead = {};
  }
}

}  // namespace nq::read
