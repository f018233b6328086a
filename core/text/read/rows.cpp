#include "text/read/rows.hpp"

#include <algorithm>

#include "text/read/characters.hpp"
#include "text/read/noise.hpp"

namespace nq {
namespace {

constexpr size_t kDeepestNesting = 16;
constexpr std::string_view kOpeners = "[({", kClosers = "])}";

bool has(std::string_view text, std::string_view part) { return text.find(part) != kNowhere; }

// Such as "[Q][ ][ ]": the brackets frame squares, not lists.
bool has_framed_squares(std::string_view data) {
  std::string_view rest = data.substr(std::min(data.find('['), data.size() - 1) + 1);
  if (!rest.empty()) take_character(rest);
  return rest.starts_with("][") || rest.starts_with("] [");
}

// The parts of "0,1 1,3 2,0" or "0, 1; 1, 3; 2, 0". Nothing for any other line, or for numbers with
// a decimal comma, as in "1,0;0,0".
std::vector<std::string_view> bare_pairs(std::string_view data) {
  if (!has(data, ",")) return {};
  const std::string_view separators = has(data, ";") ? ";" : " \t";
  std::vector<std::string_view> pairs;
  bool all_fractions_zero = true;
  while (!(data = trimmed(data, " \t;")).empty()) {
    const std::string_view pair = data.substr(0, data.find_first_of(separators));
    const size_t comma = pair.find(',');
    const auto second = comma != kNowhere ? integer(trimmed(pair.substr(comma + 1))) : std::nullopt;
    if (!second || !integer(trimmed(pair.substr(0, comma)))) return {};
    all_fractions_zero = all_fractions_zero && second == 0;
    pairs.push_back(pair);
    data.remove_prefix(pair.size());
  }
  if (all_fractions_zero && pairs.size() > 2) pairs.clear();
  return pairs;
}

// Lists may be JSON, or what Python, NumPy or C print, so they get a scanner and no JSON parser.
class Scanner {
 public:
  Scanner(std::string_view text, Reading& reading) : text_(text), reading_(reading), filter_(reading) {}

  Rows scan() {
    for (; at_ < text_.size(); at_ = end_of_line() + 1, ++next_.line) {
      const std::string_view line = text_.substr(at_, end_of_line() - at_);
      if (const auto size = stated_size(line)) {
        reading_.settle_size(next_.line, *size);
        continue;
      }
      if (is_border(line)) continue;
      if (trimmed(line).starts_with('{') && (has(line, "\":") || trimmed(line) == "{")) refuse_object();
      const Line parts = filter_.split(line);
      const std::string_view data = parts.data;
      if (!parts.words.empty()) heed(parts);
      if (count_tokens(data.substr(0, 1000)) == 0 && data.find_first_of(",;|\t") == kNowhere) {
        ++next_.group;
      } else if (data.find_first_of(kOpeners) != kNowhere && !has_framed_squares(data)) {
        scan_lists(data.data() - text_.data());
      } else if (const auto pairs = bare_pairs(data); pairs.size() > 1) {
        for (const std::string_view pair : pairs) add_row(pair, next_.line);
      } else {
        add_row(data, next_.line);
      }
    }
    return std::move(rows_);
  }

 private:
  size_t end_of_line() const { return std::min(text_.find('\n', at_), text_.size()); }

  void refuse_object() const {
    if (has(text_.substr(at_, 1000), "\":")) {
      throw reading_.error(next_.line, "a JSON object is not a board; give an array of rows, columns or pairs");
    }
  }

  void add_row(std::string_view text, uint32_t line) {
    rows_.all.push_back(next_);
    rows_.all.back().text = text;
    rows_.all.back().line = line;
  }

  void heed(const Line& line) {
    const std::string heading = lowercase(trimmed(line.words.substr(0, kLongestHeading)));
    if (count_tokens(heading) == 2 && has(heading, "col") && has(heading, "row")) {
      next_.column_first = heading.find("col") < heading.find("row");
      return;
    }
    // Words after the first squares start a list of another kind. In answers, all squares are queens.
    const bool is_label = !line.data.empty() || heading.ends_with(':') || !rows_.all.empty();
    const bool must_tell = is_label && !line.is_comment && !reading_.answers;
    next_.role = (must_tell ? role_of_label(heading) : role_named(heading)).value_or(next_.role);
    if (line.data.empty() && !line.is_comment && std::ranges::any_of(line.words, is_digit)) {
      rows_.skipped.push_back({line.words, next_.line});
    }
  }

  // Reads lists from here until all are closed and their line has ended.
  void scan_lists(size_t from) {
    struct Open {
      size_t at;
      uint32_t line;
      bool has_lists;
    };
    std::vector<Open> open;
    for (at_ = from; at_ < text_.size() && (text_[at_] != '\n' || !open.empty()); ++at_) {
      const char c = text_[at_];
      if (c == '\n') ++next_.line;
      if (has(kOpeners, {&c, 1})) {
        if (open.size() == kDeepestNesting) {
          throw reading_.error(next_.line, "lists are nested deeper than the limit of ", kDeepestNesting);
        }
        if (!open.empty() && !std::exchange(open.back().has_lists, true)) require_blank(open.back().at + 1, at_);
        open.push_back({at_, next_.line, false});
      } else if (has(kClosers, {&c, 1})) {
        if (open.empty() || kOpeners.find(text_[open.back().at]) != kClosers.find(c)) {
          throw reading_.error(next_.line, "this '", c, "' closes no list");
        }
        const Open list = open.back();
        open.pop_back();
        if (!list.has_lists) add_innermost(text_.substr(list.at + 1, at_ - list.at - 1), list.line);
        if (list.has_lists) ++next_.group;
      } else if ((open.empty() || open.back().has_lists) && count_tokens({&c, 1}) > 0 && c != '.') {
        if (c != '#' && c != '%' && c != '/') require_blank(at_, end_of_line());
        at_ = end_of_line() - 1;  // a comment
      }
    }
    if (!open.empty()) throw reading_.error(open.back().line, "this list is never closed");
  }

  void require_blank(size_t from, size_t to) const {
    std::string_view between = text_.substr(from, to - from);
    const std::string_view token = take_token(between);
    if (!token.empty()) throw reading_.error(next_.line, "unexpected ", in_quotes(token), " beside a list");
  }

  // A list of strings longer than a square is a whole board. Any other list is one row.
  void add_innermost(std::string_view inside, uint32_t line) {
    if (trimmed(inside).empty()) {
      rows_.has_empty_list = true;
      return;
    }
    const size_t first_new = rows_.all.size();
    bool strings_are_rows = false;
    uint32_t line_here = line;
    for (size_t at = 0, quote = inside.find_first_of("\"'"); quote != kNowhere;
         quote = inside.find_first_of("\"'", at)) {
      const size_t end = inside.find(inside[quote], quote + 1);
      line_here += std::ranges::count(inside.substr(at, quote - at), '\n');
      if (end == kNowhere) throw reading_.error(line_here, "this string is never closed");
      std::string_view string = inside.substr(quote + 1, end - quote - 1);
      add_row(string, line_here);
      if (!string.empty() && !chess_square(string) && !(integer(string) && string.size() < 4)) {
        take_character(string);
        strings_are_rows |= !string.empty();
      }
      at = end + 1;
    }
    if (strings_are_rows) {
      ++next_.group;
      return;
    }
    rows_.all.resize(first_new);
    add_row(inside, line);
  }

  std::string_view text_;
  Reading& reading_;
  NoiseFilter filter_;
  size_t at_ = 0;
  Row next_{.text = {}, .line = 1};  // all but the text of the next row
  Rows rows_;
};

}  // namespace

Rows cut_into_rows(std::string_view text, Reading& reading) { return Scanner(text, reading).scan(); }

std::optional<std::pair<int64_t, int64_t>> chess_square(std::string_view token) {
  for (const std::string_view piece : {"Q", "♛", "♕"}) {
    if (token.starts_with(piece) && token.size() > piece.size() + 1 && !is_digit(token[piece.size()])) {
      token.remove_prefix(piece.size());
      break;
    }
  }
  if (token.size() < 2 || token.size() > 3 || token[1] == '0' || !is_digit(token[1])) return std::nullopt;
  const int file = (token[0] | 0x20) - 'a';
  const auto rank = integer(token.substr(1));
  if (file < 0 || file >= 26 || !rank) return std::nullopt;
  return std::pair{file, *rank - 1};
}

bool is_fen(std::string_view row) {
  const std::string_view placement = take_token(row), mover = take_token(row);
  if (placement.empty() || placement.find_first_not_of("0123456789/QqKkRrBbNnPp") != kNowhere) return false;
  if ((mover == "w" || mover == "b") && !take_token(row).empty()) return true;
  const auto ranks = std::ranges::count(placement, '/') + 1;
  const bool has_piece = placement.find_first_not_of("0123456789/") != kNowhere;
  return ranks > 1 && (has_piece || integer(placement.substr(0, placement.find('/'))) == ranks);
}

bool is_digit_run(std::string_view token) {
  if (token.size() < 4 || token.size() > 10) return false;
  std::string digits(token);
  std::sort(digits.begin(), digits.end());
  return std::string_view("0123456789").starts_with(digits) || std::string_view("123456789").starts_with(digits);
}

}  // namespace nq
