// Lists may be JSON, or what Python, NumPy or C print, so they get a scanner and no JSON parser.
#include <algorithm>

#include "text/read/outliner.hpp"

namespace nq {
namespace {

constexpr size_t kDeepestNesting = 16;

struct OpenList {
  Token bracket;
  uint32_t line;
  bool has_lists = false;
  Token value = {};  // the first that stands directly in it
};

bool brackets_match(const Token& open, const Token& close) {
  return std::string_view("[({").find(open.text) == std::string_view("])}").find(close.text);
}

// After its opening bracket, whether "(valid)" or "(2 tries)" follows a list, and no further list.
bool is_remark_in_brackets(Lexer lexer) { return lexer.next().is(Kind::kWord) || lexer.next().is(Kind::kWord); }

// A square, a number or a truth is a cell. Any longer string is a row.
bool is_row_string(std::string_view string) {
  if (string.empty() || chess_square(string) || (integer(string) && string.size() < 4)) return false;
  if (is_listed(string, " true false ")) return false;
  take_character(string);
  return !string.empty();
}

}  // namespace

std::string_view Outliner::scan_lists(const char* from) {
  const char* const text_end = text_.all.data() + text_.all.size();
  Lexer lexer(between(from, text_end), reading_);
  std::vector<OpenList> open;
  const char* end = from;
  Use line_use = Use::kBlank;
  std::vector<Use>& uses = outline_.uses;
  const auto beside_list = [&](const Token& token) {
    return reading_.refusal(next_.line, {"unexpected ", in_quotes(token.text), " beside a list"});
  };
  uses[next_.line] = Use::kTaken;
  for (Token token = lexer.next(); !open.empty() || token.is(Kind::kOpen); token = lexer.next()) {
    if (token.is(Kind::kEnd)) throw reading_.refusal(open.back().line, {"this list is never closed"});
    if (token.is(Kind::kLineEnd)) {
      if (line_use != Use::kTaken) uses[next_.line] = line_use;
      line_use = Use::kBlank;
      if (next_.line < text_.lines) uses[++next_.line] = Use::kTaken;
      continue;
    }
    if (token.is(Kind::kComment)) {
      line_use = line_use == Use::kBlank ? Use::kComment : line_use;
      continue;
    }
    line_use = Use::kTaken;
    if (token.is(Kind::kOpen)) {
      if (open.empty() && end != from && is_remark_in_brackets(lexer)) break;
      if (open.size() == kDeepestNesting) {
        throw reading_.refusal(next_.line, {"lists are nested deeper than the limit of ", kDeepestNesting});
      }
      if (!open.empty() && !open.back().value.is(Kind::kEnd)) throw beside_list(open.back().value);
      if (!open.empty()) open.back().has_lists = true;
      open.push_back({token, next_.line});
    } else if (token.is(Kind::kClose)) {
      const OpenList list = open.back();
      if (!brackets_match(list.bracket, token))
        throw reading_.refusal(next_.line, {"this '", token.text, "' closes no list"});
      open.pop_back();
      if (list.has_lists) ++next_.group;
      if (!list.has_lists) add_innermost(between(list.bracket.end(), token.begin()), list.line);
      end = token.end();
    } else if (open.back().has_lists) {
      if (!token.is(Kind::kWord) && !token.is(Kind::kSign)) throw beside_list(token);
      pass_remark_in_list(token, lexer);
    } else if (open.back().value.is(Kind::kEnd)) {
      open.back().value = token;
    }
  }
  rest_ = between(end, text_end);
  return take_until(rest_, '\n');
}

// Words between two lists go on to the end of their line, and may open or close no list.
void Outliner::pass_remark_in_list(const Token& first, Lexer& lexer) {
  const char* end = first.end();
  for (Token next = Lexer(lexer).next(); next.is_value() || next.is(Kind::kWord) || next.is(Kind::kColon);
       next = Lexer(lexer).next()) {
    end = lexer.next().end();
  }
  const Token after = Lexer(lexer).next();
  if (!after.is(Kind::kLineEnd) && !after.is(Kind::kComment))
    throw reading_.refusal(next_.line, {"unexpected ", in_quotes(first.text), " beside a list"});
  add_aside(between(first.begin(), end), true);
}

void Outliner::add_innermost(std::string_view inside, uint32_t line) {
  if (trimmed(inside).empty()) {
    outline_.has_empty_list = true;
    empty_list_ = line;
    return;
  }
  next_.enclosed = true;
  if (!add_strings(inside, line)) {
    // MATLAB parts rows with semicolons: [0 1; 1 0].
    std::string_view first = inside.substr(0, inside.find(';'));
    const bool has_rows = first.size() < inside.size() && !take_field(first).empty() && !take_field(first).empty();
    while (has_rows && !trimmed(inside).empty()) add_row(take_until(inside, ';'), line);
    if (!has_rows) add_row(inside, line);
  }
  next_.enclosed = false;
}

// A list of strings that are longer than a square is a whole board.
bool Outliner::add_strings(std::string_view inside, uint32_t line) {
  if (!has_any_of(inside, "\"'") || has(inside, "np.")) return false;
  std::vector<std::pair<std::string_view, uint32_t>> strings;
  std::vector<Aside> remarks;
  bool are_rows = false;
  for (size_t quote = 0; quote != kNowhere;) {
    quote = inside.find_first_of("\"'");
    const std::string_view gap = inside.substr(0, quote);
    if (!is_all_of(gap, kSeparators)) remarks.push_back({gap, line, static_cast<uint32_t>(outline_.rows.size()), true});
    if (quote == kNowhere) break;
    line += static_cast<uint32_t>(std::ranges::count(gap, '\n'));
    const size_t end = inside.find(inside[quote], quote + 1);
    if (end == kNowhere) throw reading_.refusal(line, {"this string is never closed"});
    const std::string_view string = inside.substr(quote + 1, end - quote - 1);
    strings.emplace_back(string, line);
    line += static_cast<uint32_t>(std::ranges::count(string, '\n'));
    are_rows |= is_row_string(string);
    inside.remove_prefix(end + 1);
  }
  if (!are_rows) return false;
  for (const Aside& remark : remarks) {
    const Token first = Lexer(remark.text, reading_).next_item();
    if (first.is_value())
      throw reading_.refusal(remark.line, {"unexpected ", in_quotes(first.text), " among rows in quotes"});
    for (std::string_view rest = remark.text; !rest.empty();) add_aside(take_until(rest, '\n'), true);
  }
  for (const auto& [string, string_line] : strings) {
    if (string.empty()) throw reading_.refusal(string_line, {"one of these rows is an empty string"});
    add_row(string, string_line);
    if (has(string, "\\n")) ++next_.group;
  }
  ++next_.group;
  return true;
}

}  // namespace nq
