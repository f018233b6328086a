#include "text/read/forms/cells.hpp"

#include <algorithm>

#include "text/read/tokens.hpp"

namespace nq {
namespace {

std::optional<char32_t> as_one_cell(std::string_view text) {
  if (text.size() <= 1) return text.empty() ? kBlankCell : static_cast<char32_t>(text[0]);
  text = unwrapped(text);
  if (text.size() > 4 && text.starts_with("**") && text.ends_with("**") && has_any_of(text, "Qq\xE2"))
    text = trimmed(text, "*");
  if (text.empty()) return std::nullopt;
  if (text.size() <= 5 && is_listed(text, " true false ")) return text.size() == 4 ? '1' : '0';
  if (const auto value = integer(text); value && *value >= 0 && *value < 10000) {
    const bool plain = text.size() == 1 || (text.size() <= 4 && text[0] != '0');
    if (plain || has_any_of(text, ".+")) return static_cast<char32_t>(*value) + (*value < 10 ? U'0' : kNumberCell);
  }
  const char32_t cell = take_character(text);
  return text.empty() ? std::optional(cell) : std::nullopt;
}

// Between delimiters a square may be nothing at all. Fails if a cell holds more than a square.
bool append_delimited(std::string_view text, std::u32string& cells) {
  const std::string_view delimiters = has(text, "|") ? "|" : has_any_of(text, ",;]") ? ",;]" : "\t";
  if (!has_any_of(text, delimiters)) return false;
  const char delimiter = text[text.find_first_of(delimiters)];
  const size_t first = cells.size();
  for (size_t at = 0; at <= text.size();) {
    const size_t end = std::min(text.find(delimiter, at), text.size());
    const auto cell = as_one_cell(trimmed(text.substr(at, end - at), " \t\n\"'`["));
    if (!cell) {
      cells.resize(first);
      return false;
    }
    cells += *cell;
    at = end + 1;
  }
  // Bars and brackets also stand outside the outer squares.
  if ((delimiter == '|' || delimiter == ']') && cells.back() == kBlankCell) cells.pop_back();
  if (delimiter == '|' && trimmed(text).starts_with('|')) cells.erase(first, 1);
  return true;
}

// The place of a label in its series: digits and numbers by value, letters from 1000000.
std::optional<int64_t> label_value(char32_t cell) {
  if (is_digit(cell)) return cell - U'0';
  if (cell >= kNumberCell) return cell - kNumberCell;
  if (is_ascii_letter(cell)) return 1000000 + (cell | 0x20) - U'a';
  return std::nullopt;
}

// Of a field such as "#N/A", between delimiters or among other fields.
Refusal no_square(const Row& row, std::string_view field, size_t fields_before, const Reading& reading) {
  const std::string_view before = between(row.start, field.data());
  const size_t delimiters = std::ranges::count_if(before, [](char c) { return c == ',' || c == ';' || c == '\t'; });
  return reading.refusal(row.line,
                         {in_quotes(field), " in cell ", std::max(delimiters, fields_before) + 1, " is not a square"});
}

}  // namespace

void append_cells(const Row& row, const Reading& reading, std::u32string& cells) {
  const std::string_view text = row.text(), core = trimmed(text, " \t,;\"");
  const bool run_of_digits = core.size() > 1 && is_all_of(core, "01");
  if (!run_of_digits && append_delimited(text, cells)) return;
  std::string_view rest = text;
  const bool is_alone = !take_field(rest).empty() && take_field(rest).empty();
  rest = text;
  size_t fields = 0;
  for (auto field = take_field(rest); !field.empty(); field = take_field(rest), ++fields) {
    if (const auto cell = is_alone ? std::nullopt : as_one_cell(field)) {
      cells += *cell;
      continue;
    }
    if (!is_alone || has_any_of(text, kDelimiters)) {
      const Kind kind = classified(field, reading).kind;
      if (kind == Kind::kHole || kind == Kind::kWord || (kind == Kind::kStray && !is_alone && field.size() <= 4)) {
        throw no_square(row, field, fields, reading);
      }
    }
    while (!field.empty()) {
      const bool is_ascii = (field.front() & 0x80) == 0;
      cells += is_ascii ? static_cast<char32_t>(field.front()) : take_character(field);
      field.remove_prefix(is_ascii ? 1 : 0);
    }
  }
}

bool is_series(std::u32string_view cells) {
  if (cells.size() < 2 || !label_value(cells[0]) || !label_value(cells[1])) return false;
  const int64_t first = *label_value(cells[0]), step = *label_value(cells[1]) - first;
  if (std::abs(step) != 1) return false;
  for (size_t i = 0; i < cells.size(); ++i) {
    if (label_value(cells[i]) != first + step * static_cast<int64_t>(i)) return false;
  }
  return cells.find_first_not_of(U"01") != kNowhere;
}

std::string quoted_cell(char32_t cell) {
  return in_quotes(cell >= kNumberCell ? formatted("{}", uint32_t{cell - kNumberCell}) : utf8(cell));
}

}  // namespace nq
