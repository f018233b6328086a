// Lists of columns: "1 3 0 2" or "2413" on each line, or one number a line.
#include <cmath>

#include "read/forms/forms.hpp"

namespace nq::read {
namespace {

constexpr int32_t kNoQueen = -1;  // as programs mark a row that is still empty

// In a puzzle a repeated 0 is a row without a queen, and the columns count from 1. The first list with a 0 tells.
bool zero_means_empty(const ColumnLists& lists, const Attempt& attempt) {
  const std::vector<int32_t>& numbers = lists.numbers;
  const size_t n = attempt.frame.n, first = std::ranges::find(numbers, 0) - numbers.begin();
  if (attempt.is_answer || attempt.frame.base == NQ_BASE_ZERO || first == numbers.size()) return false;
  return std::ranges::count(std::span(numbers).subspan(first / n * n, n), 0) > 1 &&
         std::ranges::find(numbers, kNoQueen) == numbers.end();
}

bool is_packed(Rows rows, uint32_t n) {
  const Tokens first = rows[0].values();
  const std::string_view digits = first.size() == 1 ? digits_of(first[0]) : "";
  if (digits.size() < 2) return false;
  return digits.size() == n ||
         (digits.size() >= kLeastBesideWords && (digits[0] == '0' || std::cmp_greater(first[0].value, rows.size())));
}

// Empty lines part the boards of one number a line if all parts are as long, and no number is too large for that.
size_t height_of_a_board(Rows rows, uint32_t n) {
  size_t height = 1;
  while (height < rows.size() && rows[height].group == rows[0].group) ++height;
  if (height < kLeastBesideWords || rows.size() % height != 0 || n == rows.size()) return rows.size();
  for (size_t at = 1; at < rows.size(); ++at) {
    const bool starts_group = rows[at].group != rows[at - 1].group;
    if (std::cmp_greater(rows[at].values()[0].value, height) || starts_group != (at % height == 0)) return rows.size();
  }
  return height;
}

void append_digits(const Row& row, std::vector<int32_t>& numbers) {
  const Tokens cells = row.values();
  if (cells.size() != 1 || digits_of(cells[0]).empty())
    throw Refusal(row.line, "{} is no run of digits", in_quotes(cells));
  for (const char digit : digits_of(cells[0])) numbers.push_back(digit - '0');
}

// A spreadsheet may have a blank column, which is blank in the first row too.
void append_numbers(const Row& row, const Row* first, std::vector<int32_t>& numbers) {
  const Tokens cells = row.enclosed ? row.cells : row.values();
  if (row.is(Shape::kPair)) throw Refusal(row.line, "this is one square, but the other lines are lists of columns");
  for (const Token& cell : cells) {
    const auto at = static_cast<size_t>(&cell - row.cells.data());
    if (cell.is(Kind::kBlank) && first != nullptr && at < first->cells.size() && first->cells[at].is(Kind::kBlank) &&
        !row.enclosed)
      continue;
    if (!cell.is(Kind::kNumber))
      throw wrong_cell(row, cell,
                       cell.is(Kind::kBlank) ? "a number, or -1 for a row without a queen" : "a whole number");
    if (&cell > cells.data() + 1 && cell.gap != cells[1].gap && !row.enclosed) {
      throw Refusal(row.line, "these numbers have different separators, so it is unclear which make the board")
          .in_cell(row.cells_before + at + 1);
    }
    numbers.push_back(cell.value);
  }
}

// Sixteen 0s and 1s are more likely the squares of a board of 4 than the columns of a board of 16.
void require_no_flat_grid(std::span<const int32_t> list, uint32_t line, const Attempt& attempt) {
  const auto side = static_cast<size_t>(std::lround(std::sqrt(list.size())));
  if (attempt.is_named || attempt.is_answer || side < kLeastBesideWords || side * side != list.size()) return;
  if (std::ranges::count(list, 1) < 2 ||
      std::ranges::any_of(list, [](int32_t value) { return value != 0 && value != 1; }))
    return;
  throw Refusal(line, "these could be the squares of a board of {}", side).settled_by(NQ_SETTING_SIZE);
}

}  // namespace

void add_lists(const ColumnLists& lists, Attempt& attempt) {
  const uint32_t n = attempt.frame.n;
  const int32_t empty = zero_means_empty(lists, attempt) ? 0 : kNoQueen;
  const auto telling =
      std::ranges::find_if(lists.numbers, [n](int32_t value) { return value == 0 || std::cmp_equal(value, n); });
  if (attempt.frame.base == NQ_BASE_INFER && telling != lists.numbers.end())
    attempt.frame.base = *telling != 0 || empty == 0 ? NQ_BASE_ONE : NQ_BASE_ZERO;
  // An answer without 0 or n repeats a column, so it is wrong from either base.
  const auto is_doubtful = [n](int32_t value) { return value > 0 && std::cmp_less(value, n); };
  const bool is_off =
      std::ranges::any_of(lists.numbers, [n](int32_t value) { return value < kNoQueen || std::cmp_greater(value, n); });
  const uint32_t base = attempt.settle_base(
      lists.lines[0], attempt.is_answer || is_off || std::ranges::none_of(lists.numbers, is_doubtful));
  const bool is_transposed = attempt.work.reading.transpose;
  for (size_t board = 0; board < lists.lines.size(); ++board) {
    const std::span<const int32_t> list = std::span(lists.numbers).subspan(board * n, n);
    const uint32_t line = lists.lines[board];
    attempt.work.step(n);
    if (!is_transposed && !attempt.is_blocked && attempt.boards.add_columns(list, base, line, attempt.work.poll()))
      continue;
    for (uint32_t index = 0; index < n; ++index) {
      attempt.work.step();
      if (list[index] == empty) continue;
      const uint32_t value = attempt.on_board(list[index], line, index + 1);
      attempt.place(is_transposed ? Square{value, index} : Square{index, value});
    }
    attempt.end_board(line);
  }
}

// A table of 0s and 1s that is no grid is no listing either.
bool fits_columns(Rows rows, const Attempt& attempt) {
  const auto is_number = [](const Token& cell) { return cell.is(Kind::kNumber); };
  const auto is_no_grid_row = [](const Row& row) { return !is_drawn(row.cells) && !is_series(row.cells); };
  const bool has_list = !fits_grid(rows, attempt) || std::ranges::any_of(rows, is_no_grid_row) ||
                        std::ranges::any_of(rows.subspan(1), [](const Row& row) { return is_series(row.cells); });
  return std::ranges::any_of(rows[0].cells, is_number) && has_list;
}

void read_columns(Rows rows, Attempt& attempt) {
  const bool packed = is_packed(rows, attempt.frame.n),
             one_a_line = !packed && rows[0].values().size() == 1 && !rows[0].enclosed;
  const size_t height = one_a_line ? height_of_a_board(rows, attempt.frame.n) : 1;
  const Row* const first = rows.size() > 1 || attempt.frame.n != 0 ? rows.data() : nullptr;
  ColumnLists lists;
  size_t width = 0;
  for (size_t top = 0; top < rows.size(); top += height) {
    const size_t start = lists.numbers.size();
    for (const Row& row : rows.subspan(top, height)) {
      attempt.work.step(row.cells.size());
      if (one_a_line && row.values().size() != 1)
        throw Refusal(row.line, "this line has {} numbers, but those above have one", row.values().size())
            .as(NQ_FAULT_WRONG_SIZE);
      packed ? append_digits(row, lists.numbers) : append_numbers(row, first, lists.numbers);
    }
    lists.lines.push_back(rows[top].line);
    const size_t length = lists.numbers.size() - start;
    if (top == 0) {
      require_no_flat_grid(lists.numbers, rows[0].line, attempt);
      attempt.settle_size(static_cast<int64_t>(width = length), rows[0].line);
    } else if (length != width) {
      throw Refusal(rows[top].line, "this list has {} columns, but the board is {} wide", length, width)
          .as(NQ_FAULT_WRONG_SIZE);
    }
  }
  add_lists(lists, attempt);
}

}  // namespace nq::read
