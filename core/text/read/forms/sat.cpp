// A SAT solver's models: "v -1 2 -3 ... 0". Variable r * n + c + 1 is the square in row r and column c.
// Given N, variables past n * n are an encoding's own, and are left out.
#include <algorithm>
#include <cmath>

#include "text/read/forms.hpp"
#include "text/read/tokens.hpp"

namespace nq {
namespace {

std::string_view without_prefix(std::string_view line) {
  line = trimmed(line, " \t");
  return line.starts_with("v ") || line == "v" ? line.substr(1) : line;
}

// A model starts with its first variables in order, and of the second and the third at most one is true.
bool starts_model(std::string_view line) {
  line = without_prefix(line.substr(0, 64));
  line.remove_prefix(line.starts_with('[') ? 1 : 0);
  bool has_false = false;
  for (const std::string_view variable : {"1", "2", "3", "4"}) {
    const std::string_view literal = take_field(line);
    if (literal.substr(literal.starts_with('-') ? 1 : 0) != variable) return false;
    has_false |= literal.starts_with('-') && variable != "1";
  }
  return has_false;
}

bool has_model(const Text& text, const Reading& reading) {
  bool satisfiable = false;
  for (std::string_view rest = text.all; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    reading.poller->step(line.size());
    satisfiable |= line.starts_with("s SAT");
    if (line.starts_with("s UNSAT") || (satisfiable && line.starts_with("v ")) || starts_model(line)) return true;
  }
  return false;
}

class ModelReader {
 public:
  explicit ModelReader(Attempt& attempt) : attempt_(attempt), reading_(attempt.reading), headings_(reading_) {}

  void read(std::string_view rest) {
    for (line_ = 1; !rest.empty(); ++line_) {
      const std::string_view line = take_until(rest, '\n'), text = trimmed(line, " \t");
      Lexer lexer(without_prefix(line), reading_);
      Token first = lexer.next();
      if (first.is(Kind::kOpen)) first = lexer.next();
      if (text == "c" || text.starts_with("c ") || text.starts_with("c\t")) {
        attempt_.pass(line_, Use::kComment);
      } else if (text.starts_with("v ") ||
                 (first.is(Kind::kNumber) && (first_line_ != 0 || starts_model(line) || attempt_.is_named()))) {
        for (Token token = first; !token.is(Kind::kEnd) && !token.is(Kind::kComment); token = lexer.next()) take(token);
        attempt_.take(line_);
      } else {
        if (first.is(Kind::kWord)) headings_.heed_title(line);
        attempt_.set_aside(line, line_);
      }
    }
    end_model();
    if (attempt_.boards.size() == 0 && !reading_.listing) throw reading_.refusal(0, {"found no model"});
  }

 private:
  void take(const Token& token) {
    if (token.is(Kind::kClose) || (token.is(Kind::kNumber) && token.value == 0)) return end_model();
    if (!token.is(Kind::kNumber)) throw reading_.refusal(line_, {in_quotes(token.text), " is not a literal"});
    const int64_t variable = std::abs(std::max(token.value, -INT64_MAX));
    if (variable == 1) end_model();  // the 0 between two models may be missing
    if (variable <= last_variable_) throw reading_.refusal(line_, {"the variable ", variable, " is out of order"});
    first_line_ = first_line_ != 0 ? first_line_ : line_;
    last_variable_ = variable;
    if (token.value > 0) true_.push_back(variable - 1);
  }

  void end_model() {
    if (first_line_ == 0) return;
    const int64_t side = std::llround(std::sqrt(static_cast<double>(std::min(last_variable_, int64_t{1} << 60))));
    if (reading_.n == 0 && side * side != last_variable_) {
      throw reading_.refusal(first_line_,
                             {"this model has ", last_variable_, " variables, which is no square number; give N"});
    }
    attempt_.settle_size(first_line_, reading_.n != 0 ? reading_.n : side);
    const int64_t n = reading_.n;
    for (const int64_t index : true_) {
      const Square square{static_cast<uint32_t>(index / n), static_cast<uint32_t>(index % n)};
      if (index < n * n) headings_.is_blocking() ? attempt_.boards.add_blocked(square) : attempt_.place(square);
    }
    attempt_.end_board(first_line_);
    true_.clear();
    first_line_ = 0;
    last_variable_ = 0;
  }

  Attempt& attempt_;
  const Reading& reading_;
  Headings headings_;
  uint32_t line_ = 0, first_line_ = 0;
  int64_t last_variable_ = 0;
  std::vector<int64_t> true_;
};

}  // namespace

bool read_sat(const Text& text, Attempt& attempt) {
  if (!attempt.is_named() && !has_model(text, attempt.reading)) return false;
  attempt.parts.lone_values = true;
  ModelReader(attempt).read(text.all);
  return true;
}

}  // namespace nq
