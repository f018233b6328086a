// ASP facts, such as "#const n=8. block(3,3). queen(1,1).", clingo's answers, and Essence parameter
// files, such as "letting n = 8  letting blocks = [[3,3]]". All count from 1.
#include "text/read/forms.hpp"
#include "text/read/forms/placing.hpp"
#include "text/read/forms/statements.hpp"

namespace nq {
namespace {

constexpr std::string_view kQueenNames = " queen queens q ", kBlockedNames = " block blocks blocked ";
constexpr std::string_view kDomainNames = " row col column num number index dim ";  // with one argument
constexpr size_t kLongestPrefix = 80;

// The name of the fact with which a text starts, or nothing.
std::string_view fact_name(std::string_view text) {
  const std::string_view name = text.substr(0, std::ranges::find_if_not(text, is_name_character) - text.begin());
  if (name.empty() || name[0] < 'a' || name[0] > 'z') return {};
  const std::string_view after = text.substr(name.size());
  const bool is_fact =
      after.starts_with('(') ||
      (trimmed(after).starts_with('(') && after.substr(std::min(after.find(')'), after.size())).starts_with(")."));
  return is_fact ? name : "";
}

bool names_square(std::string_view name) { return is_listed(name, kQueenNames) || is_listed(name, kBlockedNames); }

// The length of the "Answer 2:", the bullet or the brace before the first fact of a line.
size_t length_of_prefix(std::string_view line) {
  line = line.substr(0, kLongestPrefix);
  const size_t open = line.find('(');
  if (open == kNowhere) return 0;
  const size_t colon = line.substr(0, open).rfind(':');
  const size_t start = line.find_first_not_of(" \t{[*", colon != kNowhere && !has(line, ":-") ? colon + 1 : 0);
  const size_t name = line.substr(start).starts_with("- ") ? start + 2 : start;
  return names_square(fact_name(line.substr(name))) ? name : 0;
}

bool has_statements(const Text& text, const Reading& reading) {
  for (std::string_view rest = text.all; !rest.empty();) {
    const std::string_view whole = take_until(rest, '\n');
    reading.poller->step(whole.size());
    const std::string_view line = trimmed(whole.substr(0, 2 * kLongestPrefix));
    if (line.starts_with("#const ") || line.starts_with("letting ")) return true;
    if (!has(line, "(") || has_any_of(line.substr(0, 1), "#%/")) continue;
    const std::string_view name = fact_name(line.substr(length_of_prefix(line)));
    if (names_square(name) || (is_listed(name, kDomainNames) && has(whole, "queen("))) return true;
  }
  return false;
}

class FactReader {
 public:
  FactReader(std::string_view text, Attempt& attempt)
      : attempt_(attempt), reading_(attempt.reading), text_(text, attempt) {}

  void read() {
    while (!text_.token().empty()) {
      if (text_.opens_line() ? !starts_statement() : starts_remark()) {
        read_words();
      } else if (text_.accept("#const") || text_.accept("letting")) {
        read_definition();
      } else if (has(".,;]}", text_.token())) {
        text_.take();
      } else {
        read_fact();
      }
    }
    if (empty_answer_ != 0) refuse_empty_answer();
    add_boards();
  }

 private:
  bool starts_statement() const {
    const std::string_view token = text_.token();
    return token == "#const" || token == "letting" || !fact_name(text_.rest_of_line(kLongestPrefix)).empty();
  }

  bool starts_remark() const {
    const std::string_view ahead = text_.rest_of_line(kLongestPrefix);
    return !has(".,;]}", text_.token()) && !starts_statement() && !has_any_of(ahead, "(") && !ahead.starts_with(":-");
  }

  [[noreturn]] void refuse_empty_answer() const {
    throw reading_.refusal(empty_answer_, {"this answer has no queens"});
  }

  // A title or a log line, or the label before the facts of a line.
  void read_words() {
    const std::string_view line = text_.rest_of_line();
    const size_t prefix = length_of_prefix(line);
    const std::string_view words = prefix > 0 ? line.substr(0, prefix) : line, code = words.substr(0, words.find('%'));
    if (has(code, ":-")) throw reading_.refusal(text_.line(), {"this is a rule; only facts can be read"});
    for (const std::string_view name : {"queen(", "block(", "blocked(", "queen (", "block (", " q(", "-q("}) {
      if (has(code, name))
        throw reading_.refusal(text_.line(), {in_quotes(line), " is no plain fact, such as queen(1,2)"});
    }
    const Wording wording(text_.opens_line() ? words : "");
    if (wording.is_label()) under_blocked_ = wording.blocked;
    if (wording.answer) {
      if (empty_answer_ != 0 && words.starts_with("Answer:")) refuse_empty_answer();
      if (words.starts_with("Answer:")) empty_answer_ = text_.line();
      new_board_ = true;
      under_blocked_ = false;
    }
    attempt_.set_aside(words, text_.line());
    text_.skip(words.size());
  }

  bool is_blocked(std::string_view name) const {
    if (!names_square(name))
      throw reading_.refusal(text_.line(), {"unknown name ", in_quotes(name), "; use n, block or queen"});
    return is_listed(name, kBlockedNames);
  }

  void read_fact() {
    const std::string_view name = text_.token();
    if (text_.rest_of_line(2) == ":-") throw reading_.refusal(text_.line(), {"this is a rule; only facts can be read"});
    if (!is_name_character(name.front()) || name == "not") throw text_.unexpected("a fact such as queen(1,2)");
    const bool is_size = name == "n" || name == "size", is_domain = is_listed(name, kDomainNames);
    const bool blocked = !is_size && !is_domain && is_blocked(name);
    text_.take();
    if (!is_size && !is_domain) {
      under_blocked_ &= !blocked;
      return read_square(blocked || under_blocked_, "(", ")");
    }
    text_.expect("(");
    const uint32_t line = text_.line();
    const int64_t value = text_.number();
    if (is_size) attempt_.settle_size(line, value);
    if (is_domain && text_.accept(".") && text_.accept(".")) text_.take();
    text_.expect(")");
  }

  void read_square(bool blocked, std::string_view opener, std::string_view closer) {
    const uint32_t line = text_.line();
    text_.expect(opener);
    const int64_t row = text_.number();
    text_.expect(",");
    const int64_t column = text_.number();
    text_.expect(closer);
    if (line > last_line_ + 1) ++group_;
    last_line_ = text_.opens_line() ? line : text_.line();
    if (!blocked) empty_answer_ = 0;
    (blocked ? blocked_ : queens_)
        .push_back({row - 1, column - 1, line, group_, !blocked && std::exchange(new_board_, false), false});
  }

  void read_definition() {
    const std::string_view name = text_.token();
    const uint32_t line = text_.line();
    const bool blocked = name != "n" && is_blocked(name);
    text_.take();
    if (!text_.accept("be")) text_.expect("=");
    if (name == "n") return attempt_.settle_size(line, text_.number());
    text_.expect("[");
    while (text_.token() == "[" || text_.token() == "(") {
      read_square(blocked, text_.token(), text_.token() == "[" ? "]" : ")");
      text_.accept(",");
    }
    text_.expect("]");
  }

  void add_boards() {
    int64_t largest = 0;
    for (const Listed& queen : queens_) largest = std::max({largest, queen.row, queen.column});
    if (reading_.n == 0 &&
        (queens_.empty() || (!blocked_.empty() && !reading_.answers) || largest >= std::ssize(queens_))) {
      throw reading_.refusal(0, {"these facts do not tell the size; give N, or add \"#const n=8.\""});
    }
    settle_size_by_count(queens_, largest + 1, attempt_);
    attempt_.base = NQ_BASE_ONE;
    BoardList blocked;
    for (const std::vector<Listed>* squares : {&blocked_, &queens_}) {
      for (const Listed& square : *squares) {
        reading_.poller->step(0);
        if (std::min(square.row, square.column) < 0 || std::max(square.row, square.column) >= reading_.n) {
          throw reading_
              .refusal(square.line, {"(", square.row + 1, ", ", square.column + 1,
                                     ") is off the board: facts count from 1 to ", reading_.n})
              .as(NQ_FAULT_OFF_BOARD);
        }
        if (squares == &blocked_)
          blocked.add_blocked({static_cast<uint32_t>(square.row), static_cast<uint32_t>(square.column)});
      }
    }
    blocked.end_board(1, reading_.poller->poll());
    queens_.empty() ? attempt_.end_board(1) : add_listed(queens_, attempt_);
    attempt_.boards.block_as_in(blocked, reading_.poller->poll());
  }

  Attempt& attempt_;
  const Reading& reading_;
  Statements text_;
  std::vector<Listed> queens_, blocked_;
  uint32_t group_ = 0, last_line_ = 0;
  uint32_t empty_answer_ = 0;  // the line of an "Answer:" without a queen so far
  bool new_board_ = false, under_blocked_ = false;
};

}  // namespace

bool read_facts(const Text& text, Attempt& attempt) {
  if (text.lines == 0 || (!attempt.is_named() && !has_statements(text, attempt.reading))) return false;
  attempt.parts.lone_values = true;
  FactReader(text.all, attempt).read();
  return true;
}

}  // namespace nq
