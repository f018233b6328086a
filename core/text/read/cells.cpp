#include "text/read/cells.hpp"

#include <algorithm>
#include <map>

#include "text/read/characters.hpp"
#include "text/read/forms.hpp"

namespace nq {
namespace {

using Table = std::vector<CellRow>;
constexpr char32_t kNumber = 0x40000000;  // plus its value: a label of several digits

std::optional<char32_t> as_one_cell(std::string_view text) {
  if (text.empty()) return kBlankCell;
  const bool plain = text.size() == 1 || (text.size() <= 4 && text[0] != '0');
  const bool as_float = text.find_first_of(".+") != kNowhere;
  if (const auto value = integer(text); value && *value >= 0 && *value < 10000 && (plain || as_float)) {
    return *value < 10 ? U'0' + static_cast<char32_t>(*value) : kNumber + static_cast<char32_t>(*value);
  }
  const char32_t cell = take_character(text);
  return text.empty() ? std::optional(cell) : std::nullopt;
}

// Between delimiters a square may be nothing at all. Fails if a cell holds more than a square.
std::optional<std::u32string> delimited_cells(std::string_view text) {
  const size_t first = text.find('|') != kNowhere ? text.find('|') : text.find_first_of(",;]");
  const char delimiter = first != kNowhere ? text[first] : '\t';
  if (text.find(delimiter) == kNowhere) return std::nullopt;
  std::u32string cells;
  for (size_t at = 0; at <= text.size();) {
    const size_t end = std::min(text.find(delimiter, at), text.size());
    const auto cell = as_one_cell(trimmed(text.substr(at, end - at), " \t\n\"'["));
    if (!cell) return std::nullopt;
    cells += *cell;
    at = end + 1;
  }
  // Bars and brackets also stand outside the outer squares.
  if ((delimiter == '|' || delimiter == ']') && cells.back() == kBlankCell) cells.pop_back();
  if (delimiter == '|' && trimmed(text).starts_with('|')) cells.erase(0, 1);
  return cells;
}

std::u32string cells_of(std::string_view text) {
  const bool several_tokens = count_tokens(text) > 1;
  const bool run_of_digits = !several_tokens && trimmed(text, " \t,;\"").find_first_not_of("01") == kNowhere &&
                             trimmed(text, " \t,;\"").size() > 1;
  if (const auto cells = run_of_digits ? std::nullopt : delimited_cells(text)) return *cells;
  std::u32string cells;
  for (auto token = take_token(text); !token.empty(); token = take_token(text)) {
    if (const auto cell = as_one_cell(token); cell && several_tokens) {
      cells += *cell;
      continue;
    }
    while (!token.empty()) cells += take_character(token);
  }
  return cells;
}

bool is_blank(const CellRow& row) { return row.cells.find_first_not_of(kBlankCell) == kNowhere; }

// The place of a label in its series: digits and numbers by value, letters from 1000000.
std::optional<int64_t> label_value(char32_t cell) {
  if (is_digit(cell)) return cell - U'0';
  if (cell >= kNumber) return cell - kNumber;
  if ((cell | 0x20) >= 'a' && (cell | 0x20) <= 'z') return 1000000 + (cell | 0x20) - U'a';
  return std::nullopt;
}

// Whether the cells count up or down by one, further than the symbols 0 and 1 can.
bool is_series(std::u32string_view cells) {
  if (cells.size() < 2 || !label_value(cells[0]) || !label_value(cells[1])) return false;
  const int64_t first = *label_value(cells[0]), step = *label_value(cells[1]) - first;
  for (size_t i = 0; i < cells.size(); ++i) {
    if (label_value(cells[i]) != first + step * static_cast<int64_t>(i)) return false;
  }
  return std::abs(step) == 1 && cells.find_first_not_of(U"01") != kNowhere;
}

void drop_label_and_rule_rows(Table& table) {
  std::erase_if(table, [](CellRow row) {
    std::erase(row.cells, kBlankCell);
    return is_series(row.cells);
  });
  for (const char32_t stroke : std::u32string_view(U"-_")) {
    const auto is_rule = [stroke](const CellRow& row) {
      return row.cells.size() >= 3 && row.cells.find_first_not_of(stroke) == kNowhere;
    };
    const auto uses_as_square = [&](const CellRow& row) { return !is_rule(row) && row.cells.find(stroke) != kNowhere; };
    if (!std::ranges::all_of(table, is_rule) && std::ranges::none_of(table, uses_as_square))
      std::erase_if(table, is_rule);
  }
}

void drop_label_column(Table& table, bool left) {
  std::u32string edge;
  for (const CellRow& row : table) {
    if (!is_blank(row)) edge += left ? row.cells.front() : row.cells.back();
  }
  const size_t height = std::min(edge.find(edge.substr(0, 1), 1), edge.size());  // labels restart with each board
  if (!is_series(std::u32string_view(edge).substr(0, height))) return;
  for (size_t i = 0; i < edge.size(); ++i) {
    if (edge[i] != edge[i % height]) return;
  }
  for (CellRow& row : table) {
    if (!row.cells.empty()) row.cells.erase(left ? 0 : row.cells.size() - 1, 1);
  }
}

void require_one_width(Table& table, const Reading& reading) {
  std::map<size_t, size_t> rows_of_width;
  for (const CellRow& row : table) rows_of_width[row.cells.size()] += is_blank(row) ? 1 : table.size();
  size_t width = table.front().cells.size();
  for (const auto& [candidate, votes] : rows_of_width) width = votes > rows_of_width[width] ? candidate : width;
  std::erase_if(table, [width](const CellRow& row) { return row.cells.size() != width && is_blank(row); });
  for (const CellRow& row : table) {
    if (row.cells.size() == width) continue;
    throw reading.error(row.line, "this row has ", row.cells.size(), " squares, but the board is ", width, " wide");
  }
}

// Without the blank rows, and the blank columns at either side.
Table without_padding(Table table) {
  std::erase_if(table, is_blank);
  size_t first = kNowhere, last = 0;
  for (const CellRow& row : table) {
    first = std::min(first, row.cells.find_first_not_of(kBlankCell));
    last = std::max(last, row.cells.find_last_not_of(kBlankCell));
  }
  for (CellRow& row : table) row.cells = row.cells.substr(first, last + 1 - first);
  return table;
}

// A spreadsheet pads a board with blank cells, but a blank cell may also be an empty square.
void drop_padding(Table& table) {
  const auto any_row = [&](auto test) {
    return std::ranges::any_of(table, [&](const CellRow& row) { return test(row.cells); });
  };
  if (!any_row([](const auto& cells) { return cells.find(kBlankCell) != kNowhere; })) return;
  const size_t width = table.front().cells.size();
  const bool spells_empty = any_row([](const auto& cells) { return cells.find_first_of(kEmptySymbols) != kNowhere; });
  if (!spells_empty && table.size() == width) return;

  Table bare = without_padding(table);
  const auto has_one_mark = [](const CellRow& row) {
    return row.cells.find_first_not_of(kBlankCell) == row.cells.find_last_not_of(kBlankCell);
  };
  const bool whole_boards =
      !bare.empty() && bare.size() % bare.front().cells.size() == 0 && std::ranges::all_of(bare, has_one_mark);
  if (spells_empty || whole_boards) {
    table = std::move(bare);
  } else if (!is_blank(table.front())) {
    while (table.size() > width && is_blank(table.back())) table.pop_back();
  }
}

// Empty lines part boards, unless they part every row or fall inside the only board.
void require_square_boards(const Table& table, const Reading& reading) {
  const size_t width = table.front().cells.size();
  if (table.size() == width) return;
  const auto same_group = [](const CellRow& a, const CellRow& b) { return a.group == b.group; };
  const bool grouped = std::ranges::adjacent_find(table, same_group) != table.end();
  for (size_t first = 0, i = 1; i <= table.size(); ++i) {
    if (i < table.size() && (!grouped || same_group(table[i - 1], table[i]))) continue;
    if ((i - first) % width != 0) {
      throw reading.error(table[first].line, "this board has ", i - first, " rows, but it is ", width, " wide");
    }
    first = i;
  }
}

}  // namespace

std::string quoted_cell(char32_t cell) {
  return in_quotes(cell >= kNumber ? cat(uint32_t{cell - kNumber}) : utf8(cell));
}

Table table_of(std::span<const Row> rows, const Reading& reading) {
  Table table;
  for (const Row& row : rows) {
    table.push_back({cells_of(row.text), row.line, row.group});
    if (table.back().cells.size() > kLargestGrid + 2) {
      throw reading.error(row.line, "this row is past the limit of ", kLargestGrid, " squares; use a list of columns");
    }
  }
  std::erase_if(table, [](const CellRow& row) { return row.cells.empty(); });
  drop_label_and_rule_rows(table);
  if (table.empty()) throw reading.error(0, "found no board (docs/boards.md lists the forms)");
  require_one_width(table, reading);
  drop_label_column(table, true);
  drop_label_column(table, false);
  if (table.front().cells.empty()) throw reading.error(table.front().line, "found only labels, and no squares");
  drop_padding(table);
  require_square_boards(table, reading);
  return table;
}

}  // namespace nq
