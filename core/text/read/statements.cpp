// ASP facts, such as "#const n=8. block(3,3). queen(1,1).", and Essence parameter files, such as
// "letting n = 8  letting blocks = [[3,3]]". Both count from 1.
#include <algorithm>
#include <array>

#include "text/read/characters.hpp"
#include "text/read/forms.hpp"

namespace nq {
namespace {

bool is_name_character(char c) {
  return is_digit(c) || c == '_' || c == '#' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

class StatementReader {
 public:
  StatementReader(std::string_view text, Reading& reading) : rest_(text), reading_(reading) { advance(); }

  BoardList read() {
    while (!token_.empty()) {
      const std::string_view word = token_;
      const bool is_fact = rest_.starts_with('(');
      if (word == ":" && rest_.starts_with('-')) throw reading_.error(line_, "this is a rule; only facts can be read");
      advance();
      if (word == "#const" || word == "letting") {
        read_definition();
      } else if (is_fact && is_name_character(word.front())) {
        read_square(is_blocked(word), ")");
      }
    }
    return as_board();
  }

 private:
  struct Fact {
    int64_t row, column;
    uint32_t line;
    bool blocked;
  };

  // Moves to the next name, number or sign, past comments.
  void advance() {
    for (;;) {
      size_t skipped = 1;
      if (rest_.starts_with("%*")) {
        skipped = std::min(rest_.find("*%", 2), rest_.size() - 2) + 2;
      } else if (rest_.starts_with('%') || rest_.starts_with('$') || rest_.starts_with("# ") ||
                 rest_.starts_with("//")) {
        skipped = std::min(rest_.find('\n'), rest_.size());
      } else if (rest_.empty() || (rest_.front() != ' ' && rest_.front() != '\t' && rest_.front() != '\n')) {
        break;
      }
      line_ += std::ranges::count(rest_.substr(0, skipped), '\n');
      rest_.remove_prefix(skipped);
    }
    const size_t length = std::ranges::find_if_not(rest_, is_name_character) - rest_.begin();
    token_ = rest_.substr(0, std::max<size_t>(length, 1));
    rest_.remove_prefix(token_.size());
  }

  bool accept(std::string_view expected) {
    if (token_ != expected) return false;
    advance();
    return true;
  }

  Failure unexpected(std::string_view wanted) const {
    return reading_.error(line_, "expected ", wanted, ", but found ", token_.empty() ? "the end" : in_quotes(token_));
  }

  void expect(std::string_view expected) {
    if (!accept(expected)) throw unexpected(in_quotes(expected));
  }

  int64_t number() {
    const auto value = integer(token_);
    if (!value) throw unexpected("a number");
    advance();
    return *value;
  }

  bool is_blocked(std::string_view name) const {
    if (name == "block" || name == "blocks" || name == "blocked") return true;
    if (name == "queen" || name == "queens" || name == "q") return false;
    throw reading_.error(line_, "unknown name ", in_quotes(name), "; use n, block or queen");
  }

  // The current token is the opening bracket.
  void read_square(bool blocked, std::string_view closer) {
    const uint32_t line = line_;
    advance();
    const int64_t row = number();
    expect(",");
    facts_.push_back({row, number(), line, blocked});
    expect(closer);
  }

  void read_definition() {
    const std::string_view name = token_;
    const uint32_t line = line_;
    const bool blocked = name != "n" && is_blocked(name);
    advance();
    if (!accept("be")) expect("=");
    if (name == "n") return reading_.settle_size(line, number());
    expect("[");
    while (token_ == "[" || token_ == "(") {
      read_square(blocked, token_ == "[" ? "]" : ")");
      accept(",");
    }
    expect("]");
  }

  BoardList as_board() {
    const auto count = static_cast<int64_t>(facts_.size());
    const auto is_queen_within = [count](const Fact& f) { return !f.blocked && f.row <= count && f.column <= count; };
    if (reading_.n == 0 && count > 0 && std::ranges::all_of(facts_, is_queen_within)) reading_.settle_size(0, count);
    if (reading_.n == 0) throw reading_.error(0, "these facts do not tell the size; give N, or add \"#const n=8.\"");
    BoardList board;
    for (const auto [row, column, line, blocked] : facts_) {
      if (std::min(row, column) < 1 || std::max(row, column) > reading_.n) {
        throw reading_.error(line, "(", row, ", ", column, ") is off the board: facts count from 1 to ", reading_.n);
      }
      const Square square{static_cast<uint32_t>(row - 1), static_cast<uint32_t>(column - 1)};
      blocked ? board.add_blocked(square) : board.add_queen(square);
    }
    board.end_board(1);
    return board;
  }

  std::string_view rest_, token_;
  Reading& reading_;
  uint32_t line_ = 1;
  std::vector<Fact> facts_;
};

}  // namespace

bool has_statements(std::string_view text) {
  constexpr std::array<std::string_view, 6> kOpenings{"#const ", "letting ", "block(", "blocked(", "queen(", "q("};
  while (!text.empty()) {
    const size_t end = std::min(text.find('\n'), text.size() - 1);
    const std::string_view line = trimmed(text.substr(0, end + 1));
    if (std::ranges::any_of(kOpenings, [line](std::string_view opening) { return line.starts_with(opening); }))
      return true;
    text.remove_prefix(end + 1);
  }
  return false;
}

BoardList read_statements(std::string_view text, Reading& reading) { return StatementReader(text, reading).read(); }

}  // namespace nq
