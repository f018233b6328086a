// Squares in words: "Row 1: column 2", "column 2 of row 1", "Row 1: 2".
#include <algorithm>

#include "text/read/last/last.hpp"
#include "text/read/tokens.hpp"

namespace nq {
namespace {

constexpr uint32_t kLinesBetweenPlacements = 3;

// 2 for "second" or "2nd"; 0 for any other word.
int64_t ordinal_of(std::string_view word) {
  if (word.size() < 3) return 0;
  const size_t digits = word.size() - 2;
  if (is_digit(word[0]))
    return is_listed(word.substr(digits), " st nd rd th ") ? integer(word.substr(0, digits)).value_or(0) : 0;
  int64_t place = 1;
  for (const char* name : {" first ", " second ", " third ", " fourth ", " fifth ", " sixth ", " seventh ", " eighth ",
                           " ninth ", " tenth "}) {
    if (is_listed(word, name)) return place;
    ++place;
  }
  return 0;
}

class PlacementFinder {
 public:
  PlacementFinder(bool is_answer, const Reading& reading)
      : reading_(reading), least_(is_answer ? 1 : least_answer(reading.n)) {}

  Candidate find(std::string_view text) {
    Lexer lexer(text, reading_);
    Token before, previous;
    for (Token token = lexer.next(), ahead; !token.is(Kind::kEnd); before = previous, previous = token, token = ahead) {
      ahead = lexer.next();
      if (token.is(Kind::kLineEnd)) {
        ++line_;
        row_ = column_ = {};
      }
      if (const int64_t place = is_listed(token.text, " row column ") ? ordinal_of(previous.text) : 0; place > 0) {
        note(is_listed(token.text, " row ") ? row_ : column_, {Kind::kNumber, token.text, place}, previous);
      }
      const bool is_file = token.is(Kind::kLetter) && is_listed(previous.text, " column col file ");
      if (!token.is(Kind::kNumber) && !is_file) continue;
      const Token& name = previous.is(Kind::kColon) || previous.text == "#" ? before : previous;
      const bool ends_item = ahead.is(Kind::kLineEnd) || ahead.is(Kind::kEnd) || ahead.is(Kind::kWord);
      if (is_listed(name.text, " row rank r ")) {
        note(row_, token, name);
      } else if (is_listed(name.text, " column col col. file c ")) {
        note(column_, token, name);
      } else if (previous.is(Kind::kColon) && ends_item && (before.text == row_.text || before.text == column_.text)) {
        note(row_.is(Kind::kEnd) ? row_ : column_, token, before);  // "Row 1: 2"
      }
    }
    finish();
    return std::move(best_);
  }

 private:
  void note(Token& axis, const Token& value, const Token& name) {
    if (row_.is(Kind::kEnd) && column_.is(Kind::kEnd)) start_ = name.begin();
    axis = value;
    if (row_.is(Kind::kEnd) || column_.is(Kind::kEnd)) return;
    // A new list starts after other lines, or where a whole board starts over.
    const bool repeats = std::ranges::find(first_rows_, row_.value) != first_rows_.end();
    const bool starts_over = length_ > 0 && length_ == reading_.n && row_.value == first_rows_.front();
    if (length_ > 0 &&
        (line_ > last_line_ + kLinesBetweenPlacements || starts_over || (repeats && line_ > last_line_ + 1)))
      finish();
    if (length_++ == 0) place_ = start_;
    if (first_rows_.size() < 64) first_rows_.push_back(row_.value);
    from_zero_ |= row_.value == 0;
    squares_.emplace_back(row_.value, column_);
    end_ = value.end();
    last_line_ = line_;
    row_ = column_ = {};
  }

  void finish() {
    if (length_ >= least_) {
      best_ = {between(place_, end_), {}};
      for (const auto& [row, column] : squares_) {
        const int64_t file = (column.text[0] | 0x20) - 'a' + (from_zero_ ? 0 : 1);
        best_.board += formatted("({}, {})", row, column.is(Kind::kLetter) ? file : column.value);
      }
    }
    squares_.clear();
    first_rows_.clear();
    length_ = 0;
    from_zero_ = false;
  }

  const Reading& reading_;
  size_t least_, length_ = 0;
  uint32_t line_ = 0, last_line_ = 0;
  Token row_, column_;  // of the square in hand
  const char *start_ = nullptr, *place_ = nullptr, *end_ = nullptr;
  std::vector<std::pair<int64_t, Token>> squares_;
  std::vector<int64_t> first_rows_;
  bool from_zero_ = false;
  Candidate best_;
};

}  // namespace

Candidate last_spelled_out(std::string_view text, bool is_answer, const Reading& reading) {
  return PlacementFinder(is_answer, reading).find(text);
}

}  // namespace nq
