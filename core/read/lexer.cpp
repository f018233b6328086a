#include "read/lexer.hpp"

#include <array>
#include <utility>

#include "read/decode.hpp"

namespace nq::read {
namespace {

constexpr size_t kLookAhead = 80;          // bytes; a bound on it keeps the time linear
constexpr size_t kLongestField = 1 << 22;  // far past any board's
constexpr std::string_view kOpeners = "([{", kClosers = ")]}";

constexpr std::array<bool, 256> kMayEndField = [] {
  std::array<bool, 256> table{};
  for (const unsigned char c : std::string_view(" \t\n\x1E,;|()[]{}\"`:=-%/")) table[c] = true;
  return table;
}();

// Such as +---+---+, ===== or a Markdown table's |---|---|. A line of dashes alone may be a row.
bool is_border(std::string_view line, const Reading& reading) {
  bool is_drawn = false;
  for (std::string_view rest = line; !rest.empty();) {
    const char32_t c = take_character(rest);
    const bool is_stroke = c == '+' || c == '=' || c == '`' || c == '~' || (c >= 0x2500 && c <= 0x257F);
    if ((!is_stroke && !is_one_of(c, U"-|: \t")) || c == reading.queen_mark || c == reading.blocked_mark) return false;
    is_drawn |= is_stroke;
  }
  return is_drawn || (has(line, "|") && has(line, "--"));
}

// The length of " w - - 0 1", which may follow the pieces in FEN.
size_t length_of_fen_fields(std::string_view after) {
  if (!after.starts_with(" w ") && !after.starts_with(" b ")) return 0;
  size_t length = 2;
  for (int field = 0; field < 4 && after.substr(length).starts_with(' '); ++field) {
    const size_t end = std::min(after.find_first_not_of(field < 2 ? "-KQkq" : kDigits, length + 1), after.size());
    if (end == length + 1) break;
    length = end;
  }
  return length > 2 ? length : 0;
}

// The length of " x 8" after an 8.
size_t length_of_second_side(std::string_view side, std::string_view after) {
  for (const std::string_view times : {" x ", " X ", " × ", " * "}) {
    if (after.starts_with(times) && after.substr(times.size()).starts_with(side)) return times.size() + side.size();
  }
  return 0;
}

// The sign that joins the numbers of 1/3 or 2-4-1-3, or the rows of .Q/Q., or else 0. A date has three parts,
// a year or a leading zero.
char joiner_of(std::string_view field) {
  if (has(field, "/") && is_all_of(field, "/._Q") && has(field, "Q")) return '/';
  const size_t first = field.find_first_not_of(kDigits);
  if (first == 0 || first == kNowhere || (field[first] != '/' && field[first] != '-')) return 0;
  const char joiner = field[first];
  size_t parts = 0;
  for (field = trimmed(field, ".!?"); !field.empty(); ++parts) {
    const std::string_view part = take_until(field, joiner);
    if (part.empty() || part.size() > 3 || !is_all_of(part, kDigits) || (part.size() > 1 && part[0] == '0')) return 0;
  }
  return parts == 2 || parts > 3 ? joiner : '\0';
}

class Lexer {
 public:
  Lexer(uint32_t line, bool counts_lines, Workspace& work)
      : work_(work), reading_(work.reading), line_(line), counts_lines_(counts_lines) {}

  std::vector<Token> run(std::string_view text) {
    tokens_.reserve(std::min<size_t>(text.size() / 3 + 2, 1 << 16));
    for (rest_ = text; !rest_.empty();) {
      work_.step();
      if (!std::exchange(is_new_line_, false) || !skip_border()) take_next();
    }
    if (!tokens_.innermost().empty() || !is_line_empty_) end_line();
    while (!tokens_.innermost().empty()) abandon_bracket();
    return tokens_.take();
  }

 private:
  void take_next() {
    const char c = rest_.front();
    if (is_named_mark(c) && c != '#') return take_field();
    switch (c) {
      case ' ':
      case '`': return skip_space();
      case '\n':
      case kSoftLineEnd: return take_line_end();
      case '\t': return tokens_.innermost().empty() ? take_delimiter(c) : skip_space();
      case ',':
      case ';':
      case '|': return take_delimiter(c);
      case '(':
      case '[':
      case '{': return take_opener();
      case ')':
      case ']':
      case '}': return take_closer();
      case '"':
      case '\'': return take_string(c);
      case '#':
      case '%':
      case '/': return opens_comment(rest_) ? take_comment() : take_field();
      default: return length_of_colon(rest_) > 0 ? add(take(Kind::kColon, length_of_colon(rest_))) : take_field();
    }
  }

  bool is_named_mark(char c) const {
    return static_cast<char32_t>(c) == reading_.queen_mark || static_cast<char32_t>(c) == reading_.blocked_mark;
  }
  bool after_delimiter() const { return gap_ != ' ' && gap_ != 0; }

  Token take(Kind kind, size_t length) {
    const Token token{.start = rest_.data(), .length = static_cast<uint32_t>(length), .kind = kind};
    rest_.remove_prefix(length);
    return token;
  }
  Token placed(Token token) {
    token.line = line_;
    token.gap = std::exchange(gap_, 0);
    is_line_empty_ = false;
    return token;
  }
  void add(const Token& token) { tokens_.add(placed(token)); }

  void skip_space() {
    rest_.remove_prefix(1);
    if (gap_ == 0) gap_ = ' ';
  }

  bool skip_border() {
    const std::string_view line = rest_.substr(
        0, std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == kSoftLineEnd; }) - rest_.begin());
    work_.step(line.size());
    if (!is_border(line, reading_)) return false;
    work_.mark(line_, Use::kBorder);
    rest_.remove_prefix(line.size());
    if (!rest_.empty()) skip_line_end();
    return true;
  }

  void skip_line_end() {
    line_ += counts_lines_ && rest_.front() == '\n' ? 1 : 0;
    rest_.remove_prefix(1);
    is_new_line_ = true;
  }

  void take_line_end() {
    end_line();
    skip_line_end();
  }

  // A parenthesis among words ends with its line. In running text, no bracket outlasts an empty line.
  void end_line() {
    for (Tokens open = tokens_.innermost(); !open.empty(); open = tokens_.innermost()) {
      const bool holds_words = open[0].text() == "(" && (open.size() == 1 || open[1].is(Kind::kWord));
      if (!holds_words && !(reading_.last && is_line_empty_)) break;
      tokens_.abandon();
    }
    const bool in_list = !tokens_.innermost().empty();
    if (after_delimiter() && gap_ != '|' && !in_list) add({});
    tokens_.add({.line = line_, .kind = Kind::kLineEnd});
    if (!in_list || !after_delimiter()) gap_ = ' ';
    is_line_empty_ = true;
  }

  // Bars also stand outside the outer cells, and a tab beside another delimiter is only space.
  void take_delimiter(char delimiter) {
    rest_.remove_prefix(1);
    if (delimiter == '\t' && after_delimiter() && gap_ != '\t') return;
    if (delimiter != '\t' && gap_ == '\t') gap_ = ' ';
    if (after_delimiter() || (is_line_empty_ && delimiter != '|' && tokens_.innermost().empty())) add({});
    gap_ = delimiter;
  }

  // The length of [Q] or [ ], or 0.
  size_t length_of_frame(std::string_view text) const {
    const size_t end = text.starts_with('[') ? text.substr(0, 6).find(']') : kNowhere;
    if (end == kNowhere || length_of(text.substr(1, end - 1)) != 1) return 0;
    return is_digit(text[1]) && text[1] > '1' ? 0 : end + 1;
  }

  void take_opener() {
    const size_t frame = length_of_frame(rest_);
    const bool after_frame = !is_line_empty_ && tokens_.last()->start == last_frame_;
    if (frame == 0 || (!after_frame && length_of_frame(trimmed(rest_.substr(frame, 8), " ")) == 0)) {
      return tokens_.open(placed(take(Kind::kOpen, 1)));
    }
    gap_ = '|';
    add(classified_string(rest_.substr(1, frame - 2), reading_));
    last_frame_ = tokens_.last()->start;
    rest_.remove_prefix(frame);
  }

  void take_closer() {
    const Tokens open = tokens_.innermost();
    if (open.empty() || kOpeners.find(open[0].text()) != kClosers.find(rest_.front())) return add(take(Kind::kSign, 1));
    gap_ = 0;
    tokens_.close(placed(take(Kind::kClose, 1)));
    if (rest_.starts_with('.')) add(take(Kind::kSign, 1));
  }

  void abandon_bracket() {
    const Tokens open = tokens_.innermost();
    if (!reading_.last && !open[1].is(Kind::kWord)) throw Refusal(open[0].line, "this list is never closed");
    tokens_.abandon();
  }

  // Only a spreadsheet's cell goes on over several lines. A quote inside is doubled, or follows a backslash.
  void take_string(char quote) {
    size_t end = rest_.find(quote, 1);
    while (end != kNowhere && (rest_[end - 1] == '\\' || (quote == '"' && rest_.substr(end + 1).starts_with(quote)))) {
      work_.step();
      end = rest_.find(quote, end + (rest_[end - 1] == '\\' ? 1 : 2));
    }
    const std::string_view inside = rest_.substr(1, end - 1), after = end != kNowhere ? rest_.substr(end + 1) : "";
    work_.step(inside.size());
    const bool ends_cell = after.empty() || has(",;\t\n", after.substr(0, 1));
    const bool is_cell = quote == '"' && (is_line_empty_ || after_delimiter()) && ends_cell;
    if (end == kNowhere || (!is_cell && has(inside, "\n")) || (!after.empty() && is_ascii_letter(after[0]))) {
      // A later quote of this run would fail alike, so they are all one sign.
      return add(take(Kind::kSign, std::min(rest_.find_first_not_of(quote), rest_.size())));
    }
    add(classified_string(inside, reading_));
    line_ += counts_lines_ ? static_cast<uint32_t>(std::ranges::count(inside, '\n')) : 0;
    rest_ = after;
  }

  bool is_one_square(std::string_view field) const {
    return field.empty() || (length_of(field) == 1 && (is_named_mark('#') || field == "0" || field == "1" ||
                                                       classified(field, reading_).is(Kind::kMarks)));
  }

  bool opens_comment(std::string_view text) const {
    if (reading_.last) return false;
    if (text.front() != '#') return text.starts_with("//") || (text.front() == '%' && !is_named_mark('%'));
    // '#' is also a square, so it opens a comment only before what no row holds.
    const std::string_view field = text.substr(0, length_of_field(text));
    if (!is_all_of(field, "#")) {
      const Token token = classified(field, reading_);
      const bool is_colour = field.size() == 7 && is_all_of(field, "#0123456789abcdefABCDEF");
      return token.is(Kind::kWord) && token.term != Term::kFiller && field != "#const" && !is_colour;
    }
    std::string_view after = start_of(text.substr(field.size()), kLookAhead);
    after = take_until(after, '\n');
    if (trimmed(after).empty()) return is_line_empty_ && field.size() == 1 && !is_named_mark('#');
    if (!after.starts_with(' ')) return false;
    if (field.size() > 1) return !reading_.answers;  // among answers, a Markdown heading may hold one
    for (int fields = 0; fields < 2; ++fields) {
      after = trimmed(after, " \t,;|])}\x1E");
      const std::string_view next = after.substr(0, after.find_first_of(" \t,;|])}\x1E"));
      if (!is_one_square(next)) return fields == 0 || is_line_empty_;
      after.remove_prefix(next.size());
    }
    return false;
  }

  void take_comment() {
    work_.mark(line_, Use::kComment);
    if (after_delimiter() && gap_ != '|' && gap_ != '\t' && tokens_.innermost().empty()) add({});
    Token comment = take(Kind::kComment, std::min(rest_.find('\n'), rest_.size()));
    comment.line = line_;
    tokens_.add(comment);
    if (tokens_.innermost().empty()) gap_ = ' ';
  }

  static size_t length_of_colon(std::string_view text) {
    if (text.starts_with("->") || text.starts_with("=>") || text.starts_with(":=")) return 2;
    return text.front() == ':' || text.front() == '=' ? 1 : 0;
  }

  // The colons of 10:30:00 and 9:05 part no fields.
  static bool is_in_time(std::string_view text, size_t colon) {
    const std::string_view after = text.substr(colon + 1, 3);
    if (colon == 0 || !is_digit(text[colon - 1]) || after.size() < 2 || !is_all_of(after.substr(0, 2), kDigits))
      return false;
    return after[0] == '0' || after.ends_with(':') || (colon >= 3 && text[colon - 3] == ':');
  }

  size_t length_of_field(std::string_view text) const {
    size_t at = 1;
    for (const size_t end = std::min(text.size(), kLongestField); at < end; ++at) {
      const char c = text[at];
      if (!kMayEndField[static_cast<unsigned char>(c)] || is_named_mark(c)) continue;
      const std::string_view rest = text.substr(at);
      if (rest.starts_with("://")) return std::min(text.find_first_of(" \t\n\"'", at), text.size());
      if (c == '%' || c == '/' ? !is_digit(text[at - 1]) && opens_comment(rest)
          : c == '-'           ? rest.starts_with("->")
                               : c != ':' || !is_in_time(text, at)) {
        return at;
      }
    }
    if (at == kLongestField) throw Refusal(line_, "a word is past the limit of {} bytes", kLongestField);
    return at;
  }

  // Bold type, as in "**1 3 0 2**". Stars beside several 0s and 1s are squares.
  std::string_view without_bold(std::string_view field) const {
    if (!field.starts_with("**") && !field.ends_with("**")) return field;
    const std::string_view core = trimmed(field, "*");
    const size_t stars = field.size() - core.size();
    if (core.empty() || (stars != 2 && stars != 4) || (is_all_of(core, "01") && field.size() > 3)) return field;
    const Token token = classified(core, reading_);
    return token.is(Kind::kNumber) || token.is(Kind::kSquare) ? core : field;
  }

  void take_field() {
    const std::string_view whole = rest_.substr(0, length_of_field(rest_));
    const std::string_view after = start_of(rest_.substr(whole.size()), kLookAhead);
    work_.step(whole.size());
    rest_.remove_prefix(whole.size());
    if (whole.starts_with("np.") && take_numpy_value(whole, after)) return;
    Token token = classified(without_bold(whole), reading_);
    if (const size_t more = length_of_fen_fields(after); more > 0 && is_all_of(whole, "0123456789/QqKkRrBbNnPp")) {
      token.kind = Kind::kFen;
      rest_.remove_prefix(more);
    } else if (const size_t side =
                   token.is(Kind::kNumber) && token.value > 1 ? length_of_second_side(whole, after) : 0) {
      token = classified({whole.data(), whole.size() + side}, reading_);
      rest_.remove_prefix(side);
    } else if (const char joiner = is_joined(token) ? joiner_of(whole) : '\0') {
      return add_joined(whole, joiner);
    }
    add(token);
  }

  static bool is_joined(const Token& token) {
    return token.length > 2 && (token.is(Kind::kMarks) || (token.is(Kind::kWord) && is_digit(token.start[0])));
  }

  void add_joined(std::string_view field, char joiner) {
    tokens_.open(placed({.kind = Kind::kOpen}));
    for (; !field.empty(); gap_ = joiner) {
      const std::string_view part = take_until(field, joiner);
      add(part.empty() ? Token{} : classified(part, reading_));
    }
    gap_ = 0;
    tokens_.close(placed({.kind = Kind::kClose}));
  }

  // NumPy prints np.int64(3), np.str_('Q') and np.True_.
  bool take_numpy_value(std::string_view name, std::string_view after) {
    const size_t end = after.starts_with('(') ? after.find(')') : kNowhere;
    const std::string_view value =
        end != kNowhere ? trimmed(after.substr(1, end - 1), "'") : trimmed(name.substr(3), "_");
    const Token token = classified_string(value, reading_);
    if (end != kNowhere ? token.is(Kind::kString) : !token.is(Kind::kTruth)) return false;
    rest_.remove_prefix(end != kNowhere ? end + 1 : 0);
    add(token);
    return true;
  }

  Workspace& work_;
  const Reading& reading_;
  TokenList tokens_;
  std::string_view rest_;
  uint32_t line_;
  bool counts_lines_;
  bool is_new_line_ = true, is_line_empty_ = true;
  char gap_ = ' ';
  const char* last_frame_ = nullptr;
};

}  // namespace

std::span<Token> lex(std::string_view text, uint32_t line, Workspace& work) {
  return work.keep(Lexer(line, true, work).run(text));
}

std::span<Token> lex_inside(const Token& token, Workspace& work) {
  std::string_view text = token.text();
  if (token.is(Kind::kComment)) text.remove_prefix(std::min(text.find_first_not_of("#%/"), text.size()));
  return work.keep(Lexer(token.line, false, work).run(as_plain_text(text, work)));
}

}  // namespace nq::read
