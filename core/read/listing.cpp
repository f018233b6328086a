#include "read/listing.hpp"

#include <cstring>

#include "read/rows.hpp"

namespace nq::read {
namespace {

bool skip(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

// Digits and single separators. In a listing the lengths of the numbers are random, so no branch depends on them.
// Returns how many numbers there are, or 0 if the line has anything else. `numbers` has room for one more.
size_t parse_numbers(std::string_view line, char separator, std::vector<int32_t>& numbers, Workspace& work) {
  constexpr size_t kBytesAtOnce = 1 << 16;
  constexpr uint32_t kMostDigits = 9;
  numbers.resize(std::max(
      numbers.size(),
      static_cast<size_t>(line.size() > kBytesAtOnce ? std::ranges::count(line, separator) : line.size()) + 2));
  int32_t* next = numbers.data();
  uint32_t value = 0, digits = 0, is_wrong = 0;
  for (; !line.empty(); line.remove_prefix(std::min(line.size(), kBytesAtOnce))) {
    work.step(line.size());
    for (const char c : line.substr(0, kBytesAtOnce)) {
      const uint32_t digit = static_cast<uint32_t>(c) - '0', ends = c == separator ? 1 : 0;
      is_wrong |= (ends ^ (digit > 9 ? 1 : 0)) | (ends & (digits == 0 ? 1 : 0)) | (digits > kMostDigits ? 1 : 0);
      *next = static_cast<int32_t>(value);
      next += ends;
      value = (10 * value + digit) & (ends - 1);
      digits = (digits + 1) & (ends - 1);
    }
  }
  *next = static_cast<int32_t>(value);
  return is_wrong != 0 || digits == 0 || digits > kMostDigits ? 0 : next + 1 - numbers.data();
}

// The base of a list that has each column once, but not in order: that would be the header of a grid.
std::optional<uint32_t> base_of(std::span<const int32_t> list, Workspace& work) {
  const int32_t base = std::ranges::find(list, 0) != list.end() ? 0 : 1;
  std::vector<bool> is_taken(list.size());
  for (const int32_t column : list) {
    work.step();
    if (std::cmp_greater_equal(column - base, list.size()) || is_taken[column - base]) return std::nullopt;
    is_taken[column - base] = true;
  }
  return std::ranges::is_sorted(list) ? std::nullopt : std::optional<uint32_t>(base);
}

std::optional<BoardFile> read_lists(std::string_view text, Workspace& work) {
  const size_t first_gap = text.substr(0, 12).find_first_not_of(kDigits);
  if (first_gap == kNowhere || !has(" ,;\t", text.substr(first_gap, 1))) return std::nullopt;
  const char separator = text[first_gap];
  BoardFile file;
  std::vector<int32_t> numbers;
  uint32_t& n = file.boards.n;
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    if (line.ends_with('\r')) line.remove_suffix(1);
    const size_t count = parse_numbers(line, separator, numbers, work);
    const std::span<const int32_t> list(numbers.data(), count);
    if (n == 0) {
      const std::optional<uint32_t> base =
          count >= kLeastBesideWords && count <= NQ_MAX_N ? base_of(list, work) : std::nullopt;
      if (!base) return std::nullopt;
      n = static_cast<uint32_t>(count);
      file.base = *base == 0 ? NQ_BASE_ZERO : NQ_BASE_ONE;
      file.boards.reserve(text.size() / (line.size() + 1) + 1);
    }
    const auto number = static_cast<uint32_t>(++file.taken);
    if (count != n || !file.boards.add_columns(list, file.base == NQ_BASE_ONE ? 1 : 0, number, work.poll()))
      return std::nullopt;
  }
  file.form = "columns";
  return file;
}

// What stands around the rows of marks.
struct Punctuation {
  std::string_view start, between_rows, between_boards, end;
};

constexpr Punctuation kPunctuations[] = {
    {"[[\"", "\",\"", "\"],[\"", "\"]]"},  {"[\"", "\",\"", "\"]\n[\"", "\"]"},
    {"[\"", "\",\"", "\"]\r\n[\"", "\"]"}, {"", "\n", "\n\n", ""},
    {"", "\r\n", "\r\n\r\n", ""},
};

class GridScanner {
 public:
  GridScanner(std::string_view text, uint32_t n, Workspace& work) : text_(text), n_(n), work_(work), columns_(n) {
    pattern_ = std::string(n - 1, '.') + 'Q' + std::string(n - 1, '.');
  }

  std::optional<BoardFile> scan(const Punctuation& around) {
    const auto lines_in = [](std::string_view part) { return static_cast<uint32_t>(std::ranges::count(part, '\n')); };
    const uint32_t lines_in_board = (n_ - 1) * lines_in(around.between_rows),
                   lines_between = lines_in(around.between_boards);
    file_.boards.n = n_;
    uint32_t line = 1;
    for (;; line += lines_in_board + lines_between) {
      if (!take_board(around.between_rows, line)) return std::nullopt;
      if (!skip(text_, around.between_boards) || text_.empty()) break;
      if (file_.boards.size() == 1) file_.boards.reserve(text_.size() / (n_ * (n_ + around.between_rows.size())) + 2);
    }
    if (!skip(text_, around.end) || (text_ != "\n" && text_ != "\r\n")) return std::nullopt;
    file_.blank = lines_between > 1 ? file_.boards.size() - 1 : 0;
    file_.taken = line + lines_in_board - file_.blank;
    file_.form = "grid";
    return std::move(file_);
  }

 private:
  bool take_board(std::string_view between_rows, uint32_t line) {
    const size_t stride = n_ + between_rows.size(), length = n_ * stride - between_rows.size();
    if (text_.size() < length) return false;
    work_.step(length);
    bool is_whole = true;
    for (uint32_t row = 0; row < n_; ++row) {
      const char* const marks = text_.data() + row * stride;
      if (row > 0 && std::memcmp(marks - between_rows.size(), between_rows.data(), between_rows.size()) != 0)
        return false;
      const auto* const queen = static_cast<const char*>(std::memchr(marks, 'Q', n_));
      columns_[row] = queen != nullptr ? static_cast<int32_t>(queen - marks) : 0;
      is_whole &= std::memcmp(marks, &pattern_[n_ - 1 - columns_[row]], n_) == 0;
    }
    const bool is_taken =
        is_whole ? file_.boards.add_columns(columns_, 0, line, work_.poll()) : add_any_board(stride, line);
    text_.remove_prefix(length);
    return is_taken;
  }

  bool add_any_board(size_t stride, uint32_t line) {
    for (uint32_t row = 0; row < n_; ++row) {
      const std::string_view marks = text_.substr(row * stride, n_);
      if (!is_all_of(marks, ".Q")) return false;
      for (size_t at = marks.find('Q'); at != kNowhere; at = marks.find('Q', at + 1))
        file_.boards.add_queen({row, static_cast<uint32_t>(at)});
    }
    file_.boards.end_board(line, work_.poll());
    return true;
  }

  std::string_view text_;
  uint32_t n_;
  Workspace& work_;
  std::string pattern_;  // any row with one queen is a part of it
  std::vector<int32_t> columns_;
  BoardFile file_;
};

std::optional<BoardFile> read_grids(std::string_view text, Workspace& work) {
  for (const Punctuation& around : kPunctuations) {
    std::string_view rest = text;
    const size_t n = skip(rest, around.start) ? rest.substr(0, kLargestGrid + 1).find_first_not_of(".Q") : 0;
    if (n < kLeastBesideWords || n == kNowhere) continue;
    if (std::optional<BoardFile> file = GridScanner(rest, static_cast<uint32_t>(n), work).scan(around)) return file;
  }
  return std::nullopt;
}

}  // namespace

std::optional<BoardFile> read_listing(std::string_view text, Workspace& work) {
  const Reading& reading = work.reading;
  if (text.empty() || reading.regions || reading.transpose || reading.queen_mark != 0 || reading.blocked_mark != 0)
    return std::nullopt;
  std::optional<BoardFile> file = is_digit(text[0]) ? read_lists(text, work) : read_grids(text, work);
  const bool agrees = file && (reading.n == 0 || reading.n == file->boards.n) &&
                      (reading.form.empty() || reading.form == "json" || reading.form == file->form) &&
                      (reading.base == NQ_BASE_INFER || file->base == NQ_BASE_INFER || reading.base == file->base) &&
                      (!(reading.puzzle || reading.play) || file->boards.size() == 1);
  if (agrees) return file;
  return std::nullopt;
}

}  // namespace nq::read
