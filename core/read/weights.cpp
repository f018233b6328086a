// A table of weights: n rows of n numbers, with perhaps a title, a header, and labels or notes beside the rows.
#include <cmath>

#include "read/board_file.hpp"
#include "read/decode.hpp"
#include "read/lexer.hpp"
#include "read/objects.hpp"
#include "read/source.hpp"
#include "read/table.hpp"

namespace nq {
namespace read {
namespace {

struct WeightCell {
  std::string text;
  uint32_t line;
  size_t number;  // on its line, from 1
  std::optional<double> value;
  bool follows_semicolon = false;
};

using WeightRow = std::vector<WeightCell>;

// Between semicolons or tabs, 1,5 is a decimal. 1,500 could be either, so it is no number.
WeightCell weight_in(Tokens cell, size_t number) {
  std::string text;
  for (const Token& token : cell)
    text.append(text.empty() || token.gap == 0 ? 0 : 1, token.gap).append(trimmed(token.text()));
  std::string numeral = text;
  if (const size_t comma = text.find(','); comma != kNowhere && (text.size() != comma + 4 || text[0] == '0'))
    numeral[comma] = '.';
  return {text, cell[0].line, number, numeral_value(numeral), cell[0].gap == ';'};
}

WeightRow weights_in(Tokens line, const std::optional<Header>& header) {
  const std::vector<Tokens> cells = cells_of(line, delimiter_of(line));
  WeightRow row;
  if (header && cells.size() > std::ranges::max(header->wanted())) {
    for (const size_t at : header->wanted()) row.push_back(weight_in(cells[at], at + 1));
  } else {
    for (const Tokens cell : cells) row.push_back(weight_in(cell, row.size() + 1));
  }
  return row;
}

// A row ends with its line or its list. A header above the first one tells which cells are weights.
std::vector<WeightRow> weight_rows(Tokens tokens, Workspace& work) {
  const auto is_in_row = [](const Token& token) { return token.is_plain() || token.is(Kind::kString); };
  std::vector<WeightRow> rows;
  std::optional<Header> header;
  while (!tokens.empty()) {
    const Tokens line(tokens.begin(), std::ranges::find_if_not(tokens, is_in_row));
    const bool is_key = line.size() < tokens.size() && tokens[line.size()].is(Kind::kColon);
    tokens = tokens.subspan(std::min(line.size() + 1, tokens.size()));
    work.step(line.size());
    if (without_blank_ends(line).empty() || is_key || (is_filler(line) && !line[0].is(Kind::kNumber))) continue;
    const std::optional<Header> found = header || is_series(line) ? std::nullopt : Header::of(line);
    if (found && found->holds() == Header::Holds::kList && delimiter_of(line) != ' ') {
      header = found;
      continue;
    }
    // Semicolons also part the rows of a matrix, whose numbers are then spaced.
    const bool is_matrix =
        delimiter_of(line) == ';' && line.size() > 2 && line[0].is(Kind::kNumber) && line[1].gap == ' ';
    for (const Tokens part : is_matrix ? cells_of(line, ';') : std::vector{line})
      rows.push_back(weights_in(part, header));
  }
  return rows;
}

size_t numbers_in(const WeightRow& row) {
  return std::ranges::count_if(row, [](const WeightCell& cell) { return cell.value.has_value(); });
}

bool counts_by_one(const std::vector<const WeightCell*>& cells) {
  const double step = cells.size() > 1 && cells[0]->value && cells[1]->value ? *cells[1]->value - *cells[0]->value : 0;
  for (size_t at = 0; at < cells.size(); ++at) {
    if (std::abs(step) != 1 || cells[at]->value != *cells[0]->value + step * static_cast<double>(at)) return false;
  }
  return true;
}

std::vector<const WeightCell*> numbers_of(const WeightRow& row) {
  std::vector<const WeightCell*> cells;
  for (const WeightCell& cell : row) {
    if (cell.value) cells.push_back(&cell);
  }
  return cells;
}

class WeightTable {
 public:
  explicit WeightTable(std::vector<WeightRow> rows) : rows_(std::move(rows)) {
    drop_titles();
    drop_columns_without_numbers();
    drop_labels();
  }

  Weights read(const Reading& reading) const {
    const size_t n = rows_.size();
    Weights weights{reading.n, {}};
    require_no_thousands_point();
    for (const WeightRow& row : rows_) {
      for (const WeightCell& cell : row) weights.values.push_back(finite_value(cell));
      if (row.size() == n) continue;
      throw Refusal(row[0].line, "this row has {} weights, but the table has {} rows", row.size(), n)
          .in_cell(row.back().number + 1);
    }
    settle_size(weights.n, static_cast<int64_t>(n), rows_[0][0].line);
    for (size_t at = 0; reading.transpose && at < n * n; ++at) {
      if (at % n > at / n) std::swap(weights.values[at], weights.values[at % n * n + at / n]);
    }
    return weights;
  }

 private:
  static double finite_value(const WeightCell& cell) {
    if (cell.text.empty())
      throw Refusal(cell.line, "the weight in cell {} is missing", cell.number).in_cell(cell.number);
    if (cell.value && std::isfinite(*cell.value)) return *cell.value;
    throw Refusal(cell.line, "{} in cell {} is not a finite number", in_quotes(cell.text), cell.number)
        .in_cell(cell.number);
  }

  static bool has_decimal_point(const WeightCell& cell) {
    const std::string_view digits = trimmed(cell.text, "+-");
    const size_t point = digits.find('.');
    return point != kNowhere && (digits.size() != point + 4 || point == 0 || point > 3 || digits[0] == '0');
  }

  template <class Test>
  const WeightCell* first_number(Test test) const {
    for (const WeightRow& row : rows_) {
      for (const WeightCell& cell : row) {
        if (cell.value && test(cell)) return &cell;
      }
    }
    return nullptr;
  }

  // Beside 1,5 the point of 1.200 parts thousands. It may where semicolons part the cells, unless another number shows
  // that points are decimal.
  void require_no_thousands_point() const {
    const WeightCell* const point = first_number([](const WeightCell& cell) { return has(cell.text, "."); });
    if (point == nullptr) return;
    const auto has_comma = [](const WeightCell& cell) { return has(cell.text, ","); };
    const bool may_part_thousands = first_number(std::mem_fn(&WeightCell::follows_semicolon)) != nullptr &&
                                    first_number(has_decimal_point) == nullptr;
    if (first_number(has_comma) == nullptr && !may_part_thousands) return;
    throw Refusal(point->line, "{} in cell {} may have a mark for thousands; write none, and use one decimal mark",
                  in_quotes(point->text), point->number)
        .in_cell(point->number);
  }

  // Above and below the table, lines with few numbers: a title, a header of names, the size, or a total.
  void drop_titles() {
    size_t most = 0;
    for (const WeightRow& row : rows_) most = std::max(most, numbers_in(row));
    if (most == 0) throw Refusal(0, "found no table of weights: n rows of n numbers");
    const auto is_title = [most](const WeightRow& row) {
      return numbers_in(row) == 0 ||
             (most > 2 && numbers_in(row) <= 2 && 2 * numbers_in(row) <= most &&
              (row.size() > numbers_in(row) || row.size() == 1 || row[0].value == row[1].value));
    };
    rows_.erase(rows_.begin(), std::ranges::find_if_not(rows_, is_title));
    while (is_title(rows_.back())) rows_.pop_back();
  }

  // At either side, a column of words or of nothing.
  void drop_columns_without_numbers() {
    size_t first = kNowhere, end = 0;
    for (const WeightRow& row : rows_) {
      for (const WeightCell* cell : numbers_of(row)) {
        first = std::min(first, cell->number);
        end = std::max(end, cell->number);
      }
    }
    for (WeightRow& row : rows_) {
      std::erase_if(row, [&](const WeightCell& cell) { return (cell.number < first || cell.number > end); });
      if (row.empty()) throw Refusal(0, "a line of words stands inside the table of weights");
    }
  }

  bool are_rows_numbered(size_t first) const {
    std::vector<const WeightCell*> edge;
    for (const WeightRow& row : std::span(rows_).subspan(first)) edge.push_back(row.data());
    return counts_by_one(edge);
  }

  // Numbers that count the columns or the rows are labels, if the table is square only without them.
  void drop_labels() {
    const size_t width = rows_.back().size();
    const bool has_corner = (rows_[0].size() < width || rows_[0][0].text.empty()) && are_rows_numbered(1);
    const bool has_row_too_many = rows_.size() == width + 1 || (has_corner && rows_.size() == width);
    if (rows_.size() > 2 && has_row_too_many && counts_by_one(numbers_of(rows_[0]))) rows_.erase(rows_.begin());
    if (rows_.back().size() != rows_.size() + 1 || !are_rows_numbered(0)) return;
    for (WeightRow& row : rows_) {
      if (row.size() > 1) row.erase(row.begin());
    }
  }

  std::vector<WeightRow> rows_;
};

// An object has the table under "weights", and a string may hold a whole text.
Tokens table_in(Tokens tokens, Workspace& work) {
  if (tokens.size() == 2 && tokens[0].is(Kind::kString)) return lex_inside(tokens[0], work);
  if (!is_object(tokens)) return tokens;
  for (const Member& member : members_of(first_item(tokens), work)) {
    if (member.key == "weights") return member.value;
  }
  return tokens;
}

}  // namespace
}  // namespace read

Weights read_weights(std::string_view bytes, const Reading& reading, const Poll& poll) {
  read::Workspace work({}, poll);
  const read::Source source = read::source_of(read::as_utf8(bytes, work), work);
  return read::WeightTable(read::weight_rows(read::table_in(source.tokens, work), work)).read(reading);
}

}  // namespace nq
