#include "text/read/tokens.hpp"

#include <algorithm>

namespace nq {
namespace {

constexpr size_t kLookAhead = 80;  // bytes; a bound on it keeps the time linear

constexpr size_t kBytesAStep = 4096;
constexpr size_t kLongestStretch = 1 << 22;  // of one token, or between two: far past any board's

bool is_opener(char c) { return c == '[' || c == '(' || c == '{'; }
bool is_closer(char c) { return c == ']' || c == ')' || c == '}'; }
bool is_gap(char c) {
  return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|' || c == '"' || c == '\'' || c == '`';
}

// Bold type around a number, as in "**1 3 0 2**". Stars beside 0s and 1s are squares.
std::string_view without_bold(std::string_view field) {
  const std::string_view core = trimmed(field, "*");
  const size_t stars = field.size() - core.size();
  const bool bold = (stars == 2 || stars == 4) && (field.starts_with("**") || field.ends_with("**"));
  return bold && ((integer(core) && (core.size() == 1 ? stars == 2 : !is_all_of(core, "01"))) || chess_square(core))
             ? core
             : field;
}

// The length of " w - - 0 1", the fields that may follow the pieces in FEN.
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

}  // namespace

bool Lexer::is_named_mark(char c) const {
  return static_cast<char32_t>(c) == reading_.queen_mark || static_cast<char32_t>(c) == reading_.blocked_mark;
}

// Other code goes through a token or a gap without a look at the clock, so neither may be vast.
void Lexer::step(size_t length) const {
  reading_.poller->step(kBytesAStep);
  if (length > kLongestStretch)
    throw reading_.refusal(0, {"a word or a gap between two is past the limit of ", kLongestStretch, " bytes"});
}

void Lexer::skip_separators() {
  for (const size_t from = at_; at_ < text_.size(); ++at_) {
    if (at_ % kBytesAStep == 0) step(at_ - from);
    if (is_gap(text_[at_])) continue;
    const std::string_view rest = text_.substr(at_, kLookAhead);
    if (rest.starts_with("\\n")) {
      ++at_;
    } else if (rest.starts_with("dtype=") && has(rest, ")")) {
      at_ += rest.find(')') - 1;
    } else {
      return;
    }
  }
}

size_t Lexer::length_of_colon(size_t at) const {
  const std::string_view rest = text_.substr(at, 3);
  if (is_named_mark(rest.front()) || rest == "://") return 0;
  if (rest.starts_with("->") || rest.starts_with("=>") || rest.starts_with(":=")) return 2;
  return rest.front() == ':' || rest.front() == '=' ? 1 : 0;
}

bool Lexer::opens_comment(size_t at) const {
  if (reading_.last) return false;
  const char before = at > 0 ? text_[at - 1] : ' ', after = at + 1 < text_.size() ? text_[at + 1] : ' ';
  if (text_[at] == '/') return after == '/' && before != ':';  // not in an address
  return text_[at] == '%' && !is_named_mark('%') && (!is_digit(before) || is_ascii_letter(after));
}

size_t Lexer::length_of_field(size_t from) const {
  size_t at = from;
  for (; at < text_.size(); ++at) {
    const char c = text_[at];
    if (at % kBytesAStep == 0) step(at - from);
    if (c == ' ') break;
    if (is_digit(c) || c == '.' || c == '#' || c == '*' || c == '_' || is_ascii_letter(c) || is_named_mark(c)) continue;
    const std::string_view after = text_.substr(at + 1, 4);
    const bool inside = at > from && !after.empty();
    if (c == '\'' && inside && is_ascii_letter(text_[at - 1]) && is_listed(after.substr(0, 1), " s t l r v d m "))
      continue;
    const bool minutes =
        after.size() >= 2 && is_all_of(after.substr(0, 2), kDigits) && (after.size() == 2 || !is_digit(after[2]));
    const bool has_hours = c == ':' && has(text_.substr(from, std::min(at - from, kLookAhead)), ":");
    const bool list_follows = after.size() == 4 && is_gap(after[2]) && is_digit(after[3]);
    if (c == ':' && inside && is_digit(text_[at - 1]) && minutes && (has_hours || !list_follows)) continue;
    if (is_gap(c) || c == '\n' || is_opener(c) || is_closer(c) || (c == '\\' && after.starts_with('n'))) break;
    if (length_of_colon(at) > 0 || opens_comment(at)) break;
  }
  return at - from;
}

// '#' is also a square, so it opens a comment only before what no row holds.
bool Lexer::hash_opens_comment(std::string_view field) const {
  const bool opens_line = previous_ == Kind::kLineEnd;
  const bool stands_apart = opens_line || previous_ == Kind::kClose || has_any_of(text_.substr(at_ - 1, 1), " \t");
  if (reading_.last || !stands_apart || classified(field, reading_).is(Kind::kHole)) return false;
  if (const std::string_view glued = trimmed(field, "#"); !glued.empty()) {
    if (classified(field, reading_).is(Kind::kMarks) || (is_digit(glued.front()) && !is_ascii_letter(glued.back())))
      return false;
    const Kind kind = classified(glued, reading_).kind;
    return kind != Kind::kStray || glued.size() < 4;
  }
  std::string_view rest = text_.substr(at_ + field.size(), kLookAhead);
  rest = take_until(rest, '\n');
  if (trimmed(rest).empty()) return opens_line && field.size() == 1;
  const bool spaced = rest.starts_with(' ');
  const Token first = classified(take_field(rest), reading_);
  if (first.text.empty() || (!spaced && !(opens_line && first.is(Kind::kWord)))) return false;
  const bool numbered = first.is(Kind::kNumber) || integer(trimmed(first.text, ":"));
  if (previous_ == Kind::kWord && numbered) return false;  // "Solution # 2"
  if (list_values_ >= 2 || first.is(Kind::kWord) || first.is(Kind::kSquare) || first.is(Kind::kFen)) return true;
  if (!first.is(Kind::kMarks) && !numbered) return !first.is(Kind::kTruth) && (opens_line || is_letter(first.text[0]));
  if (!opens_line) return false;
  const Token second = classified(take_field(rest), reading_);
  const bool is_square = second.is(Kind::kMarks) || (second.is(Kind::kNumber) && second.value <= 1);
  return first.value > 1 || (second.text.empty() ? numbered : !is_square);
}

Token Lexer::take(Kind kind, size_t length, int64_t value) {
  const Token token{kind, text_.substr(at_, length), value};
  at_ += token.text.size();
  previous_ = kind;
  if (kind == Kind::kLineEnd) list_values_ = 0;
  list_values_ += kind == Kind::kSquare || kind == Kind::kClose ? 2 : value > 1 ? 1 : 0;
  return token;
}

Token Lexer::take_value() {
  const std::string_view rest = text_.substr(at_);
  std::string_view field = rest.substr(0, length_of_field(at_));
  const std::string_view after = rest.substr(field.size(), kLookAhead);
  if (field.front() == '#' && hash_opens_comment(field)) return take(Kind::kComment, rest.find('\n'));
  if (after.starts_with("([") && is_listed(field, " array np.array tensor matrix ")) {
    at_ += field.size();
    return take(Kind::kOpen, 1);
  }
  if (field.starts_with("np.") && after.starts_with('(') && has(after, ")")) {
    field = rest.substr(0, field.size() + after.find(')') + 1);
  } else if (field.size() < kLookAhead && (field.front() == '*' || field.back() == '*')) {
    const std::string_view core = without_bold(field);
    at_ += core.data() - field.data();
    field = core;
  }
  const Token token = classified(field, reading_);
  if (const size_t fields = length_of_fen_fields(after); fields > 0 && is_all_of(field, "0123456789/QqKkRrBbNnPp")) {
    return take(Kind::kFen, field.size() + fields);
  }
  if (const size_t side =
          token.value > 1 && after.size() > 3 && !is_digit(after[1]) ? length_of_second_side(field, after) : 0) {
    return take(Kind::kWord, field.size() + side);
  }
  return take(token.kind, field.size(), token.value);
}

Token Lexer::next() {
  reading_.poller->step(0);
  skip_separators();
  if (at_ == text_.size()) return take(Kind::kEnd, 0);
  const char c = text_[at_];
  if (c == '\n') return take(Kind::kLineEnd, 1);
  if (is_digit(c) || is_named_mark(c)) return take_value();
  if (is_opener(c)) return take(Kind::kOpen, 1);
  if (is_closer(c)) return take(Kind::kClose, 1);
  if (opens_comment(at_)) return take(Kind::kComment, text_.substr(at_).find('\n'));
  const size_t colon = length_of_colon(at_);
  return colon > 0 ? take(Kind::kColon, colon) : take_value();
}

Token Lexer::next_item() {
  Token token = next();
  while (token.is(Kind::kComment) || token.is(Kind::kLineEnd)) token = next();
  return token;
}

}  // namespace nq
