#include "text/read/reader.hpp"

#include <algorithm>

#include "text/read/characters.hpp"
#include "text/read/forms.hpp"

namespace nq {
namespace {

// What the tokens of some rows look like.
struct Shape {
  bool all_numbers = true;
  bool all_binary = true;  // no digit but 0 and 1
  size_t widest = 0;       // tokens in a row
  size_t longest = 0;      // characters in a token
  bool has_delimiters = false;

  explicit Shape(std::span<const Row> rows) {
    for (const Row& row : rows) {
      size_t tokens = 0;
      std::string_view rest = row.text;
      for (auto token = take_token(rest); !token.empty(); token = take_token(rest), ++tokens) {
        all_numbers = all_numbers && integer(token);
        all_binary = all_binary && token.find_first_not_of("01.eE+") == std::string_view::npos;
        longest = std::max(longest, token.size());
      }
      widest = std::max(widest, tokens);
      has_delimiters = has_delimiters || std::ranges::count_if(row.text, [](char c) {
                                           return c == ',' || c == ';' || c == '\t' || c == '|';
                                         }) >= 2;
    }
  }
};

std::optional<int64_t> lone_number(const Row& row) {
  std::string_view rest = row.text;
  const auto number = integer(take_token(rest));
  return take_token(rest).empty() && trimmed(row.text).find_first_of(",;|\t") != 0 ? number : std::nullopt;
}

// A size or a total on a line of its own, above or below rows of another shape.
bool is_tally(const Row& row, const Row& neighbour, size_t rows) {
  if (!lone_number(row) || row.text.find_first_of(",;|\t") != std::string_view::npos) return false;
  const size_t length = trimmed(neighbour.text).size();
  return !lone_number(neighbour) || (rows < 1000 && length >= 4 && trimmed(row.text).size() < length);
}

// Puzzle sites put "8 8", the height and the width, above a grid.
bool starts_with_dimensions(std::span<const Row> rows) {
  std::string_view rest = rows.front().text;
  const auto height = integer(take_token(rest)), width = integer(take_token(rest));
  return height > 2 && height == width && take_token(rest).empty() && std::ssize(rows) - 1 == *height &&
         count_tokens(rows[1].text) != 2;
}

// MiniZinc ends each answer with a line of dashes.
bool is_rule(const Row& row) { return row.text.starts_with("---") && trimmed(row.text, " -").empty(); }

// A table of 0s and 1s with numbered rows and columns, as pandas prints one.
bool is_numbered_table(std::span<const Row> rows) {
  const size_t width = count_tokens(rows.front().text);
  return width >= 3 && rows.size() == width + 1 &&
         std::ranges::all_of(rows.subspan(1), [&](const Row& row) { return count_tokens(row.text) == width + 1; });
}

// Numbers with a stray token are a list with a mistake, not a grid in a strange alphabet.
bool starts_like_a_list(const Row& row) {
  std::string_view rest = row.text;
  size_t large = 0, previous_plus_one = 0;
  bool counts_up = true;
  for (auto token = take_token(rest); !token.empty(); token = take_token(rest)) {
    const auto value = static_cast<size_t>(integer(token).value_or(0));
    large += value > 1 && token.find_first_not_of("01") != std::string_view::npos ? 1 : 0;
    counts_up = counts_up && (previous_plus_one == 0 || value == previous_plus_one);
    previous_plus_one = value + 1;
  }
  return large > 2 && !counts_up;
}

void require_no_squares(std::span<const Row> skipped, const Reading& reading) {
  for (const Row& row : skipped) {
    if (!looks_like_squares(row.text, reading.n)) continue;
    throw reading.error(row.line, in_quotes(trimmed(row.text)),
                        " mixes squares with other words; write squares such as b4 or (1, 2), and remarks after #");
  }
}

BoardList read_rows(std::vector<Row> rows, std::span<const Row> skipped, Reading& reading) {
  const auto is_blank = [](const Row& row) { return count_tokens(row.text.substr(0, 2 * kLargestGrid)) == 0; };
  const auto first = std::ranges::find_if_not(rows, is_blank);
  if (first == rows.end()) return read_grids(rows, reading);
  std::string_view start = first->text;
  const bool chess = chess_square(take_token(start)).has_value();
  const bool fen = is_fen(first->text);
  const Shape shape(rows);
  const bool wide = shape.widest >= 3 || shape.longest >= 3 || shape.has_delimiters;
  const bool zeros_and_ones = shape.all_binary && rows.size() >= 3 && wide;
  if (!chess && !fen &&
      (zeros_and_ones || is_numbered_table(rows) || (!shape.all_numbers && !starts_like_a_list(*first)))) {
    return read_grids(rows, reading);
  }

  std::erase_if(rows, [&](const Row& row) { return is_blank(row) || is_rule(row); });
  if (fen) return read_fen(rows, reading);
  const auto read_squares = [&](auto read) {
    require_no_squares(skipped, reading);
    BoardList boards = read(rows, reading);
    require_no_squares(skipped, reading);  // again, now that the size is known
    return boards;
  };
  if (chess) return read_squares(read_chess_squares);
  if (shape.widest != 2 || count_tokens(rows.front().text) != 2) return read_column_lists(rows, reading);
  if (reading.n > 2 || rows.size() > 2) return read_squares(read_pairs);
  if (rows.size() == 1) {
    const bool fits_two = rows.front().text.find_first_of("3456789") == std::string_view::npos && shape.longest == 1;
    return fits_two && reading.n != 1 ? read_column_lists(rows, reading) : read_squares(read_pairs);
  }
  if (!shape.all_binary) return read_squares(read_pairs);
  throw reading.error(rows.front().line,
                      "this could be a 2 by 2 grid or two (row, column) pairs; draw it with Q and . or give N");
}

}  // namespace

void Reading::settle_size(uint64_t line, uint64_t size) {
  if (size == 0 || size > NQ_MAX_N) throw error(line, "the size must be from 1 to ", NQ_MAX_N);
  if (n != 0 && n != size) throw error(line, "this board is ", size, " by ", size, ", but N is ", n);
  n = static_cast<uint32_t>(size);
}

BoardList read_boards(std::string_view bytes, Reading reading) {
  if (bytes.size() > NQ_MAX_TEXT) {
    throw Failure(NQ_ERROR_LIMIT, reading.name, ": the text is past the limit of ", NQ_MAX_TEXT, " bytes");
  }
  const std::string text = decode(bytes, reading);
  if (trimmed(text).empty()) throw reading.error(0, "the file is empty");

  BoardList boards;
  if (has_statements(text)) {
    boards = read_statements(text, reading);
  } else {
    auto [rows, skipped, has_empty_list] = cut_into_rows(text, reading);
    std::vector<Row> tallies;
    if (rows.size() > 1 && is_tally(rows.back(), rows[rows.size() - 2], rows.size())) {
      tallies.push_back(rows.back());
      rows.pop_back();
    }
    if (rows.size() > 1 && is_tally(rows[0], rows[1], rows.size())) {
      tallies.push_back(rows.front());
      rows.erase(rows.begin());
    }
    if (!rows.empty()) {
      if (starts_with_dimensions(rows)) rows.erase(rows.begin());
      boards = read_rows(std::move(rows), skipped, reading);
    } else if (!has_empty_list || !reading.answers) {
      require_no_squares(skipped, reading);
      throw reading.error(0, "found no board (docs/boards.md lists the forms)");
    }
    for (const Row& tally : tallies) {
      const auto value = static_cast<uint64_t>(*lone_number(tally));
      if (value == reading.n || value == boards.size() || value == boards.queens(0).size()) continue;
      throw reading.error(tally.line, "the lone number ", in_quotes(trimmed(tally.text)), " is neither the size (",
                          reading.n, ") nor the number of boards (", boards.size(), ')');
    }
  }
  boards.n = reading.n;
  return boards;
}

}  // namespace nq
