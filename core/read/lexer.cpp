#include "read/lexer.hpp"

#include <utility>

#include "read/decode.hpp"
#include "read/patterns.hpp"

namespace nq::read {
namespace {

constexpr size_t kLookAhead = 80;  // bytes; a bound on it keeps the time linear
constexpr std::string_view kOpeners = "([{", kClosers = ")]}";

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
    if (is_named_mark(c, reading_) && c != '#') return take_field();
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
      case '/': return opens_comment(rest_, is_line_empty_, reading_) ? take_comment() : take_field();
      default: return length_of_colon(rest_) > 0 ? add(take(Kind::kColon, length_of_colon(rest_))) : take_field();
    }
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

  // A quote inside a string is doubled, or follows a backslash.
  size_t end_of_string(char quote) {
    size_t end = rest_.find(quote, 1);
    while (end != kNowhere && (rest_[end - 1] == '\\' || (quote == '"' && rest_.substr(end + 1).starts_with(quote)))) {
      work_.step();
      end = rest_.find(quote, end + (rest_[end - 1] == '\\' ? 1 : 2));
    }
    return end;
  }

  // Only a spreadsheet's cell goes on over several lines.
  void take_string(char quote) {
    size_t& left_after_failure = left_after_failure_[quote == '"' ? 0 : 1];
    if (rest_.size() > left_after_failure) return add(take(Kind::kSign, 1));
    const size_t end = end_of_string(quote);
    const std::string_view inside = rest_.substr(1, end - 1), after = end != kNowhere ? rest_.substr(end + 1) : "";
    work_.step(inside.size());
    const bool ends_cell = after.empty() || has(",;\t\n", after.substr(0, 1));
    const bool is_cell = quote == '"' && (is_line_empty_ || after_delimiter()) && ends_cell;
    if (end == kNowhere || (!is_cell && has(inside, "\n")) || (!after.empty() && is_ascii_letter(after[0]))) {
      left_after_failure = rest_.size() - 1 - inside.size();  // the quotes inside would fail alike
      return add(take(Kind::kSign, 1));
    }
    add(classified_string(inside, reading_));
    line_ += counts_lines_ ? static_cast<uint32_t>(std::ranges::count(inside, '\n')) : 0;
    rest_ = after;
  }

  void take_comment() {
    work_.mark(line_, Use::kComment);
    if (after_delimiter() && gap_ != '|' && gap_ != '\t' && tokens_.innermost().empty()) add({});
    Token comment = take(Kind::kComment, std::min(rest_.find('\n'), rest_.size()));
    comment.line = line_;
    tokens_.add(comment);
    if (tokens_.innermost().empty()) gap_ = ' ';
  }

  void take_field() {
    const std::string_view field = rest_.substr(0, length_of_field(rest_, reading_));
    if (field.size() == kLongestField) throw Refusal(line_, "a word is past the limit of {} bytes", kLongestField);
    work_.step(field.size());
    rest_.remove_prefix(field.size());
    const Token token = classified(without_bold(field, reading_), reading_);
    const bool is_plain_word = token.is(Kind::kWord) && field.front() > '9' && !field.starts_with("np.");
    is_plain_word ? add(token) : add_with_what_follows(token, field);
  }

  void add_with_what_follows(Token token, std::string_view field) {
    const std::string_view after = start_of(rest_, kLookAhead);
    const size_t fen = length_of_fen_fields(after);
    const size_t side = token.is(Kind::kNumber) && token.value > 1 ? length_of_second_side(after, field) : 0;
    if (field.starts_with("np.") && take_numpy_value(field, after)) return;
    if (fen > 0 && is_all_of(field, "0123456789/QqKkRrBbNnPp")) {
      token.kind = Kind::kFen;
      rest_.remove_prefix(fen);
    } else if (side > 0) {
      token = classified({field.data(), field.size() + side}, reading_);
      rest_.remove_prefix(side);
    } else if (may_be_joined(token) && joiner_of(field) != 0) {
      return add_joined(field, joiner_of(field));
    }
    add(token);
  }

  static bool may_be_joined(const Token& token) {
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
  size_t left_after_failure_[2] = {kNowhere, kNowhere};  // bytes after the last string that failed, for " and '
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
