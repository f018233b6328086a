#include "text/read/asides.hpp"

#include <algorithm>

#include "text/read/runs.hpp"

namespace nq {
namespace {

constexpr size_t kSquaresOfABoard = 3;  // a title may name one or two
constexpr size_t kLongRun = 4;
constexpr int64_t kAnySize = 64;  // stands for n where no board told it

constexpr std::string_view kNumberedThings =
    " solution board answer puzzle problem model try attempt run trial step generation iteration round level case test "
    "example exercise figure page part version number no. of ";

// What one aside holds.
class Findings {
 public:
  Findings(const Aside& aside, Parts parts, const Reading& reading)
      : aside_(aside), parts_(parts), reading_(reading), n_(reading.n != 0 ? reading.n : kAnySize) {
    Runs runs(aside.text, reading);
    for (Run run; runs.next(run);) weigh(run);
    const bool has_words = runs.words() > 0;
    if (indexes_ >= std::max<size_t>(kLongRun, n_ - 1)) holds_board = true;
    if (free_indexes_ >= 2 && !aside.beside_row && squares == 0 && (!has_words || names_a_place())) ++squares;
    if (parts.lone_values && is_slip(runs.words())) holds_board = true;
    if (reading.answers && lacks_answer_ && Wording(aside.text).answer) holds_board = true;
  }

  bool holds_board = false;
  size_t squares = 0;  // that it names one by one

 private:
  bool is_index(const Token& token) const {
    return token.is(Kind::kTruth) || (token.is(Kind::kNumber) && token.value >= -1 && token.value <= n_);
  }

  static bool is_counted(const Token& token, const Run& run) {
    return token.end() == run.end() && is_counted_thing(run.after) &&
           is_all_of(between(token.end(), run.after.begin()), " ");
  }

  void weigh(const Run& run) {
    if (run.fens > 0 || (run.has_queen && run.cells >= 3 && !is_all_of(run.text, "*# "))) holds_board = true;
    Lexer lexer(run.text, reading_);
    size_t length = 0, indexes = 0, holes = 0, own_squares = 0, near_indexes = 0, near_squares = 0;
    bool all_n = true;
    for (Token token = lexer.next_item(); !token.is(Kind::kEnd); token = lexer.next_item()) {
      if (!token.is_value()) continue;
      const auto square = token.is(Kind::kSquare) ? chess_square(trimmed(token.text, ".")) : std::nullopt;
      own_squares += square && std::max(square->first, square->second) < n_ ? 1 : 0;
      near_squares += square && std::max(square->first, square->second) < 2 * n_ && square->first != 'q' - 'a' ? 1 : 0;
      if (is_packed_board(token, run)) holds_board = true;
      indexes_ += is_index(token) ? 1 : 0;
      // The 2 of "Solution 2" or of "2 solutions" belongs to its word.
      if (token.begin() == run.begin() && is_listed(trimmed(run.before.text, "*#"), kNumberedThings)) continue;
      if (is_counted(token, run)) continue;
      length += token.is(Kind::kNumber) || token.is(Kind::kHole) || token.is(Kind::kSquare) ? 1 : 0;
      indexes += is_index(token) ? 1 : 0;
      near_indexes += token.is(Kind::kNumber) && token.value <= 2 * n_ ? 1 : 0;
      holes += token.is(Kind::kHole) ? 1 : 0;
      all_n &= token.value == n_;
    }
    free_indexes_ += indexes;
    holes_ += holes;
    lacks_answer_ |= run.before.is(Kind::kColon) && run.strays == run.values && holes > 0;
    // The line may be what makes the board larger than it seems.
    const bool opens_line = run.before.is(Kind::kLineEnd) && !aside_.beside_row;
    if (parts_.lone_values && opens_line && near_squares + near_indexes / 2 > 0) holds_board = true;
    squares += own_squares;
    const bool is_short_list = indexes >= 2 || (indexes == 1 && holes > 0) || own_squares >= 2;
    if (length >= kLongRun) {
      holds_board = true;
    } else if (is_short_list && run.bracketed && run.pairs == 1 && !run.before.is(Kind::kColon)) {
      ++squares;
    } else if (is_short_list && own_squares < 2) {
      holds_board |= parts_.lone_values || !(all_n || Wording(aside_.text).total);
    } else if (is_short_list) {
      holds_board |= !run.before.is(Kind::kWord);
    }
  }

  bool is_digit_list(std::string_view digits) const {
    if (n_ < 4 || n_ > 10 || std::ssize(digits) != n_) return false;
    return is_all_of(digits, kDigits.substr(0, n_)) || is_all_of(digits, kDigits.substr(1, n_));
  }

  // A date, or what follows "seed" or "steps:".
  bool is_statistic(std::string_view number) const {
    if (parts_.digit_rows && is_digit_run(number)) return false;
    const std::string_view before = trimmed(between(aside_.text.data(), number.data()), " \t:=#");
    const Token name{Kind::kWord, before.substr(before.find_last_of(" \t,(") + 1)};
    const bool is_date = (number.size() == 4 || number.size() == 8) &&
                         (number.starts_with("201") || number.starts_with("202") || number.starts_with("200"));
    const Wording wording(name.text);
    if (wording.answer || wording.queens || is_listed(name.text, " columns found ")) return false;
    return is_date || wording.total || is_counted_thing(name) || is_listed(name.text, kNumberedThings) ||
           is_listed(name.text, " seed time id ");
  }

  // A board in one token: 0123, 0-1-2-3, or a row of unknown symbols.
  bool is_packed_board(const Token& token, const Run& run) const {
    const std::string_view text = trimmed(token.text, ".");
    if (token.is(Kind::kNumber)) {
      return is_digit_list(text) && !is_counted(token, run) && !is_statistic(text);
    }
    size_t numerals = 0, characters = 0;
    bool mixed = false;
    char32_t previous = 0;
    for (std::string_view rest = start_of(text, 4 * kLargestGrid); !rest.empty(); ++characters) {
      const char32_t c = take_character(rest);
      numerals += is_digit(c) && !is_digit(previous) ? 1 : 0;
      mixed |= previous != 0 && c != previous;
      previous = c;
    }
    return numerals >= kLongRun ||
           (token.is(Kind::kSign) && mixed && n_ >= 4 && std::cmp_equal(characters, n_) && text.size() > characters);
  }

  // As "Row 1: column 2" and "x[1] = 2" do.
  bool names_a_place() const {
    Lexer lexer(aside_.text, reading_);
    for (Token token = lexer.next(); !token.is(Kind::kEnd); token = lexer.next()) {
      if (is_listed(token.text, " row col column rank file queen q x y r c ")) return true;
      if (token.is(Kind::kWord) && aside_.text.substr(token.end() - aside_.text.data()).starts_with('[')) return true;
    }
    return false;
  }

  // Such as "1 four", "NaN", "x,3" or "queens: bb4".
  bool is_slip(size_t words) const {
    if (aside_.beside_row) return false;
    std::string_view rest = aside_.text;
    if (const size_t colon = rest.find_first_of(":="); colon != kNowhere) {
      const std::string_view label = rest.substr(0, colon), value = rest.substr(colon + 1);
      const Wording wording(label);
      const bool is_total = has_any_of(label, kDigits) || integer(trimmed(value, kSeparators)) ||
                            has(lowercase(value.substr(0, 200)), "solution");
      return (wording.queens || wording.blocked) && has_any_of(value, kDigits) && !is_total;
    }
    if (holes_ > 0 && words == 0) return true;
    const Token first = classified(take_field(rest), reading_), second = classified(take_field(rest), reading_);
    if (second.text.empty())
      return first.text.size() == 3 && is_ascii_letter(first.text[0]) && chess_square(first.text.substr(1));
    if (!take_field(rest).empty())
      return is_index(first) && !is_counted_thing(second) && !first.text.ends_with('.') && second.text.front() >= 'a' &&
             second.text != "x";
    const bool delimited = has_any_of(between(first.end(), second.begin()), kDelimiters);
    if (is_index(first)) return delimited || !(is_counted_thing(second) || first.text.ends_with('.'));
    return is_index(second) && (first.is(Kind::kHole) || (delimited && !Wording(first.text).total));
  }

  const Aside& aside_;
  Parts parts_;
  const Reading& reading_;
  int64_t n_;
  size_t indexes_ = 0, free_indexes_ = 0, holes_ = 0;  // free: of no word such as "Solution"
  bool lacks_answer_ = false;                          // as "Solution 2: None" does
};

// One of several lines that make a board together: a row in letters that mean nothing here, such as "EEQE", or one
// column.
bool may_be_row(std::string_view text, uint32_t n) {
  const std::string_view first = take_field(text);
  if (is_all_of(first, kDigits) && integer(first) <= n) return take_field(text).empty() || take_field(text).empty();
  return n >= 4 && first.size() == n && take_field(text).empty();
}

}  // namespace

void require_harmless(std::span<const Aside> asides, Parts parts, const Reading& reading) {
  size_t squares = 0, letter_rows = 0;
  const Aside* first = nullptr;  // that named a square in this stretch
  for (const Aside& aside : asides) {
    if (first != nullptr && first->stretch != aside.stretch) squares = 0;
    if (squares == 0) first = &aside;
    const Findings findings(aside, parts, reading);
    squares += findings.squares;
    letter_rows = !aside.beside_row && may_be_row(aside.text, reading.n) ? letter_rows + 1 : 0;
    if (letter_rows > 1 && (&aside - 1)->stretch != aside.stretch) letter_rows = 1;
    const bool has_squares = squares >= (parts.lone_values ? 1 : kSquaresOfABoard);
    if (!findings.holds_board && !has_squares && letter_rows < kLongRun) continue;
    const Aside& culprit = findings.holds_board ? aside : has_squares ? *first : *(&aside + 1 - kLongRun);
    throw reading.refusal(culprit.line,
                          {in_quotes(trimmed(culprit.text)),
                           culprit.beside_row ? " stands beside a board, and may hold another"
                                              : " mixes squares or numbers with other words",
                           "; put remarks after #", reading.answers ? ", or use --last for running text" : ""});
  }
}

}  // namespace nq
