// Lists of columns: "1 3 0 2", "[2, 4, 1, 3]" or "2413", one board a row; or one number a row.
#include <algorithm>
#include <cmath>

#include "text/read/forms.hpp"
#include "text/read/forms/numbering.hpp"
#include "text/read/tokens.hpp"

namespace nq {
namespace {

enum class Layout { kRows, kDigitRuns, kOneColumn };

std::string_view digits_of(const Row& row) { return trimmed(row.text(), kSeparators); }

Layout layout_of(Rows rows, const Reading& reading) {
  if (!std::ranges::all_of(rows, [&](const Row& row) {
        return is_all_of(digits_of(row), kDigits) ? (reading.poller->step(0), true)
                                                  : FirstTokens(row, reading).all == 1;
      }))
    return Layout::kRows;
  const std::string_view first = digits_of(rows.front());
  if (first.size() < 2 || first.size() > 10 || !is_all_of(first, kDigits)) return Layout::kOneColumn;
  const bool runs =
      rows.size() == 1 || (first.size() >= 4 && first.size() == reading.n) ||
      (is_digit_run(first) && digits_of(rows[1]).size() == first.size() && *integer(first) > std::ssize(rows));
  return runs ? Layout::kDigitRuns : Layout::kOneColumn;
}

bool is_zeros_and_ones(Rows rows, const Reading& reading) {
  return std::ranges::all_of(rows, [&](const Row& row) {
    reading.poller->step(row.length);
    return !has_any_of(row.text(), "23456789") && !has(row.text(), "-1");
  });
}

// Rows of two are more likely pairs, and rows of 0s and 1s a grid.
bool looks_like_lists(Rows rows, const Reading& reading) {
  const FirstTokens first(rows.front(), reading);
  if (!first.mostly_numbers()) return false;
  if (first.all == 2) {
    const bool fits_two = is_all_of(rows.front().text(), "012-. \t\n,;|\"");
    return fits_two && !reading.is_part && reading.n <= 2 &&
           (rows.size() == 1 || (rows.size() == 2 && is_zeros_and_ones(rows, reading)));
  }
  if (rows.front().order != Order::kUnstated && first.all <= 3) return false;
  const bool wide = first.all >= 3 || digits_of(rows.front()).size() >= 3;
  return !(wide && rows.size() >= 3 && is_zeros_and_ones(rows, reading) && !has(rows.front().text(), "e-"));
}

// Which cells between the numbers of "1,3,,0,2" are blank.
std::vector<size_t> blank_cells(const Row& row) {
  if (row.plain || !has_any_of(row.text(), ",;")) return {};
  std::string_view rest = trimmed(row.text(), kSeparators);
  const char delimiter = has(rest, ";") ? ';' : ',';
  std::vector<size_t> blanks;
  for (size_t cell = 1; !rest.empty(); ++cell) {
    if (trimmed(take_until(rest, delimiter), " \t\n\"").empty()) blanks.push_back(cell);
  }
  return blanks;
}

class ColumnLists {
 public:
  ColumnLists(Rows rows, Attempt& attempt)
      : rows_(rows),
        attempt_(attempt),
        reading_(attempt.reading),
        layout_(layout_of(rows, reading_)),
        blank_columns_(rows.size() > 1 || reading_.n != 0 ? blank_cells(rows.front()) : std::vector<size_t>()) {}

  void read() {
    attempt_.parts = {.lone_values = layout_ == Layout::kOneColumn, .digit_rows = layout_ == Layout::kDigitRuns};
    height_ = layout_ == Layout::kOneColumn ? height_of_a_column() : 1;
    load(rows_.first(height_));
    attempt_.settle_size(rows_.front().line, std::ssize(list_));
    require_no_flat_grid();
    // A first list that is too short shows in the second, and is a better reason than a column off the board.
    each_list([seen = 0](std::span<const int32_t>, uint32_t) mutable { return ++seen < 2; });
    add_lists([this](const ListVisitor& visit) { each_list(visit); }, attempt_);
  }

 private:
  // Empty lines part boards if all parts are as long, and no number is too large for that.
  size_t height_of_a_column() const {
    size_t height = 1;
    while (height < rows_.size() && rows_[height].group == rows_.front().group) ++height;
    if (height < 4 || height == rows_.size() || rows_.size() % height != 0 || reading_.n == rows_.size())
      return rows_.size();
    for (size_t at = 1; at < rows_.size(); ++at) {
      reading_.poller->step(0);
      const bool fits = std::cmp_less_equal(integer(digits_of(rows_[at])).value_or(0), height);
      if (!fits || (rows_[at].group != rows_[at - 1].group) != (at % height == 0)) return rows_.size();
    }
    return height;
  }

  void each_list(const ListVisitor& visit) {
    if (height_ == rows_.size()) {
      visit(list_, rows_.front().line);
      return;
    }
    attempt_.reach = 0;
    for (size_t at = 0; at < rows_.size(); at += height_) {
      const Row& row = rows_[at];
      load({&row, height_});
      if (list_.size() != reading_.n) {
        throw reading_
            .refusal(row.line, {"this list has ", list_.size(), " columns, but the board is ", reading_.n, " wide"})
            .as(NQ_FAULT_WRONG_SIZE);
      }
      if (!visit(list_, row.line)) return;
    }
  }

  void load(Rows rows) {
    list_.clear();
    for (const Row& row : rows) {
      if (!row.plain) require_whole(row, &row != rows.data());
      if (layout_ == Layout::kDigitRuns) {
        if (!is_all_of(digits_of(row), kDigits))
          throw reading_.refusal(row.line, {in_quotes(digits_of(row)), " is no run of digits"});
        for (const char digit : digits_of(row).substr(0, 1000)) list_.push_back(digit - '0');
      } else {
        append_numbers(row, reading_, list_);
      }
      attempt_.take(row.line);
    }
  }

  void require_whole(const Row& row, bool continues) const {
    attempt_.require_no_obstacle(row);
    if (continues && row.after_words)
      throw reading_.refusal(row.line, {"words stand above this line, inside a list of columns"});
    if (const auto blanks = blank_cells(row); blanks != blank_columns_ && !blanks.empty()) {
      throw reading_.refusal(row.line, {"cell ", blanks.front(), " is blank; a row without a queen is written -1"});
    }
  }

  // Sixteen 0s and 1s are more likely the squares of a board of 4 than the columns of a board of 16.
  void require_no_flat_grid() const {
    const auto side = static_cast<size_t>(std::lround(std::sqrt(list_.size())));
    if (attempt_.is_named() || side < 4 || side * side != list_.size() || std::ranges::count(list_, 1) < 2) return;
    if (reading_.answers || !std::ranges::all_of(list_, [](int32_t value) { return value == 0 || value == 1; })) return;
    throw reading_.refusal(rows_.front().line,
                           {"these could be the squares of a board of ", side, "; give N, or say --from columns"});
  }

  Rows rows_;
  Attempt& attempt_;
  const Reading& reading_;
  Layout layout_;
  size_t height_ = 1;                  // rows to a list
  std::vector<size_t> blank_columns_;  // of a spreadsheet, which are blank in every row
  Numbers list_;
};

}  // namespace

bool read_columns(Rows rows, Attempt& attempt) {
  if (!attempt.is_named() && !looks_like_lists(rows, attempt.reading)) return false;
  ColumnLists(rows, attempt).read();
  return true;
}

}  // namespace nq
