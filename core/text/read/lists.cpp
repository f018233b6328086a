// The forms that name squares: lists of columns, pairs, chess squares and FEN.
#include <algorithm>

#include "text/read/characters.hpp"
#include "text/read/forms.hpp"

namespace nq {
namespace {

constexpr int64_t kNoQueen = -1;  // as programs mark a row that is still empty

// Settles whether numbers count from 0 or from 1.
class BaseFinder {
 public:
  explicit BaseFinder(const Reading& reading) : reading_(reading) {}

  void see(int64_t value, uint32_t line) {
    const bool zero_fits = reading_.base != NQ_BASE_ONE && top_line_ == 0;
    const bool top_fits = reading_.base != NQ_BASE_ZERO && zero_line_ == 0;
    if (value < 0 || value > reading_.n || (value == 0 && !zero_fits) || (value == reading_.n && !top_fits)) {
      const bool from_one = !zero_fits;
      throw reading_.error(line, value == INT64_MAX ? "a huge number" : cat(value), " is off the board: it is ",
                           reading_.n, " by ", reading_.n,
                           zero_fits && top_fits ? "" : cat(", numbered from ", from_one ? 1 : 0));
    }
    if (value == 0) zero_line_ = line;
    if (value == reading_.n) top_line_ = line;
  }

  /// If `either_will_do`, no verdict depends on the choice.
  uint32_t base(uint32_t line, bool either_will_do) const {
    if (reading_.base == NQ_BASE_ONE || top_line_ != 0) return 1;
    if (reading_.base == NQ_BASE_ZERO || zero_line_ != 0 || either_will_do) return 0;
    throw reading_.error(line, "these numbers could count from 0 or from 1; say which with --base 0 or --base 1");
  }

 private:
  const Reading& reading_;
  uint32_t zero_line_ = 0, top_line_ = 0;
};

int64_t number_in(std::string_view token, const Row& row, const Reading& reading) {
  const auto value = integer(token);
  if (!value) throw reading.error(row.line, in_quotes(token), " is not a whole number");
  return *value;
}

template <class Visit>
void each_number(const Row& row, bool digit_by_digit, const Reading& reading, Visit visit) {
  std::string_view rest = row.text;
  for (auto token = take_token(rest); !token.empty(); token = take_token(rest)) {
    const size_t width = digit_by_digit ? 1 : token.size();
    for (size_t at = 0; at < token.size(); at += width) visit(number_in(token.substr(at, width), row, reading));
  }
}

// A square as it was written, before the size and the base are known.
struct Listed {
  int64_t first, second;
  const Row* row;
};

// Settles the size, and makes boards of the squares: one a line, one a group, or one of all.
template <class ToSquare>
BoardList boards_of(const std::vector<Listed>& squares, int64_t least_size, Reading& reading, ToSquare prepare) {
  const Row& first = *squares.front().row;
  const auto count = [&](auto test) {
    return std::ranges::count_if(squares, [&](const Listed& s) { return test(*s.row); });
  };
  const int64_t on_line = count([&](const Row& row) { return row.line == first.line && row.group == first.group; });
  const int64_t in_group = count([&](const Row& row) { return row.group == first.group; });
  const bool only_queens = count([](const Row& row) { return row.role != Role::kQueens; }) == 0;
  for (const int64_t size : {on_line, in_group, static_cast<int64_t>(squares.size())}) {
    if (reading.n == 0 && only_queens && size >= least_size) reading.settle_size(first.line, size);
  }
  if (reading.n == 0) throw reading.error(first.line, "these squares do not tell the size of the board; give N");

  const auto to_square = prepare();
  const bool by_line = only_queens && on_line == reading.n;
  const bool by_group = by_line || (only_queens && in_group == reading.n);
  BoardList boards;
  const Row* start = &first;
  for (const Listed& square : squares) {
    const Row& row = *square.row;
    if ((by_line && row.line != start->line) || (by_group && row.group != start->group)) {
      boards.end_board(std::exchange(start, &row)->line);
    }
    if (row.role == Role::kUnclear) {
      throw reading.error(row.line,
                          "the heading does not tell whether these are queens or blocked squares; put each kind after "
                          "\"queens:\" or \"blocked:\"");
    }
    row.role == Role::kBlocked ? boards.add_blocked(to_square(square)) : boards.add_queen(to_square(square));
  }
  boards.end_board(start->line);
  return boards;
}

}  // namespace

BoardList read_column_lists(std::span<const Row> rows, Reading& reading) {
  const bool one_token_each = std::ranges::all_of(rows, [](const Row& row) { return count_tokens(row.text) == 1; });
  std::string_view start = rows.front().text;
  const std::string_view first = take_token(start);
  const bool digit_runs = one_token_each && first.size() > 1 && first.size() <= 10 &&
                          (rows.size() == 1 ||
                           (is_digit_run(first) && trimmed(rows[1].text).size() == first.size() &&
                            *integer(first) > static_cast<int64_t>(rows.size())) ||
                           (first.size() >= 4 && first.size() == reading.n));
  const bool one_list = one_token_each && !digit_runs;  // down a column of a spreadsheet
  const size_t n = one_list ? rows.size() : digit_runs ? first.size() : count_tokens(rows.front().text);
  reading.settle_size(rows.front().line, n);

  BaseFinder finder(reading);
  for (const Row& row : rows) {
    size_t length = 0;
    each_number(row, digit_runs, reading, [&](int64_t value) {
      ++length;
      if (value != kNoQueen) finder.see(value, row.line);
    });
    if (!one_list && length != n) {
      throw reading.error(row.line, "this list has ", length, " columns, but the board is ", n, " wide");
    }
  }
  // An answer without 0 or n repeats a column, so it is wrong from either base.
  const uint32_t base = finder.base(rows.front().line, reading.answers);

  BoardList boards;
  uint32_t board_row = 0;
  for (const Row& row : rows) {
    each_number(row, digit_runs, reading, [&](int64_t value) {
      if (value != kNoQueen) boards.add_queen({board_row, static_cast<uint32_t>(value - base)});
      if (++board_row < n) return;
      boards.end_board(one_list ? rows.front().line : row.line);
      board_row = 0;
    });
  }
  return boards;
}

BoardList read_pairs(std::span<const Row> rows, Reading& reading) {
  std::vector<Listed> squares;
  int64_t largest = 0;
  bool has_zero = reading.base == NQ_BASE_ZERO;
  for (const Row& row : rows) {
    if (count_tokens(row.text) != 2) throw reading.error(row.line, in_quotes(row.text), " is not a (row, column) pair");
    std::string_view rest = row.text;
    Listed square{number_in(take_token(rest), row, reading), number_in(take_token(rest), row, reading), &row};
    if (row.column_first) std::swap(square.first, square.second);
    squares.push_back(square);
    largest = std::max({largest, square.first, square.second});
    has_zero |= square.first == 0 || square.second == 0;
  }
  return boards_of(squares, std::min<int64_t>(largest, NQ_MAX_N) + (has_zero ? 1 : 0), reading, [&] {
    BaseFinder finder(reading);
    for (const Listed& square : squares) {
      finder.see(square.first, square.row->line);
      finder.see(square.second, square.row->line);
    }
    return [base = finder.base(rows.front().line, false)](const Listed& square) {
      return Square{static_cast<uint32_t>(square.first - base), static_cast<uint32_t>(square.second - base)};
    };
  });
}

BoardList read_chess_squares(std::span<const Row> rows, Reading& reading) {
  std::vector<Listed> squares;
  int64_t largest = 0;
  for (const Row& row : rows) {
    std::string_view rest = row.text;
    for (auto token = take_token(rest); !token.empty(); token = take_token(rest)) {
      const auto square = chess_square(token);
      if (!square) throw reading.error(row.line, in_quotes(token), " is not a chess square such as b4");
      const int64_t reach = std::max(square->first, square->second);
      if (reading.n != 0 && reach >= reading.n) {
        throw reading.error(row.line, token, " is off the board: it is ", reading.n, " by ", reading.n);
      }
      squares.push_back({square->first, square->second, &row});
      largest = std::max(largest, reach);
    }
  }
  return boards_of(squares, largest + 1, reading, [&] {
    return [n = reading.n](const Listed& square) {
      return Square{static_cast<uint32_t>(n - 1 - square.second), static_cast<uint32_t>(square.first)};
    };
  });
}

BoardList read_fen(std::span<const Row> rows, Reading& reading) {
  BoardList boards;
  for (const Row& row : rows) {
    if (!is_fen(row.text)) throw reading.error(row.line, in_quotes(row.text), " is not FEN, as the first board is");
    std::string_view rest = row.text;
    const std::string placement = cat(take_token(rest), '/');
    reading.settle_size(row.line, std::ranges::count(placement, '/'));
    uint32_t rank = 0;
    uint64_t column = 0, run = 0;
    for (const char c : placement) {
      if (is_digit(c)) {
        run = std::min<uint64_t>(10 * run + (c - '0'), UINT32_MAX);
        continue;
      }
      column += std::exchange(run, 0);
      if (c == 'Q' || c == 'q') {
        if (column++ < reading.n) boards.add_queen({rank, static_cast<uint32_t>(column - 1)});
      } else if (c != '/') {
        throw reading.error(row.line, "the piece '", c, "' is not a queen");
      } else if (column != reading.n) {
        throw reading.error(row.line, "rank ", reading.n - rank, " has ", column, " squares, but the board is ",
                            reading.n, " wide");
      } else {
        ++rank;
        column = 0;
      }
    }
    boards.end_board(row.line);
  }
  return boards;
}

}  // namespace nq
