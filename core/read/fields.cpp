// What a field is, by its own characters.
#include <cmath>
#include <cstdlib>

#include "read/token.hpp"

namespace nq::read {
namespace {

constexpr size_t kLongestNumeral = 400;  // no double has more digits

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, std::ranges::find_if_not(text, is_digit) - text.begin());
  text.remove_prefix(digits.size());
  return digits;
}

bool take_one_of(std::string_view& text, std::string_view characters) {
  const bool found = !text.empty() && characters.find(text.front()) != kNowhere;
  text.remove_prefix(found ? 1 : 0);
  return found;
}

int32_t value_of_digits(std::string_view digits) {
  int64_t value = 0;
  for (const char digit : digits) value = std::min<int64_t>(10 * value + (digit - '0'), kHuge);
  return static_cast<int32_t>(value);
}

// Without the sign that ends a sentence.
std::string_view without_stop(std::string_view field) {
  const char end = field.back();
  return field.size() > 1 && (end == '.' || end == '!' || end == '?') ? field.substr(0, field.size() - 1) : field;
}

// The value of a square is 100 * its rank + its file, each from 0.
std::optional<int32_t> chess_square(std::string_view field) {
  for (const std::string_view piece : {"Q", "♛", "♕"}) {
    if (field.size() > piece.size() + 1 && field.starts_with(piece) && !is_digit(field[piece.size()])) {
      field.remove_prefix(piece.size());
    }
  }
  if (field.size() < 2 || field.size() > 3 || !is_ascii_letter(field[0]) || field[1] == '0') return std::nullopt;
  if (!is_digit(field[1]) || !is_digit(field.back())) return std::nullopt;
  return 100 * (value_of_digits(field.substr(1)) - 1) + (lower(field[0]) - 'a');
}

bool is_fen(std::string_view field) {
  const auto ranks = std::ranges::count(field, '/') + 1;
  if (ranks == 1 || !is_all_of(field, "0123456789/QqKkRrBbNnPp")) return false;
  if (!is_all_of(field, "0123456789/")) return ranks > 3 || field.find_first_of("Qq") != kNowhere;
  while (!field.empty() && value_of_digits(field.substr(0, field.find('/'))) == ranks) take_until(field, '/');
  return field.empty() && ranks > 2;  // an empty board; 2/2 is a pair
}

// A spreadsheet's #N/A, #REF! or #NAME?.
bool is_cell_error(std::string_view field) {
  return field == "#N/A" || (field.size() > 4 && field[0] == '#' && (field.back() == '!' || field.back() == '?') &&
                             is_all_of(field.substr(1, field.size() - 2), "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0"));
}

// "#12" numbers a board, but "#000" and "#1000000" are rows.
bool is_serial_number(std::string_view field) {
  const std::string_view digits = without_stop(field).substr(1);
  if (field[0] != '#' || digits.empty() || !is_all_of(digits, kDigits)) return false;
  return !is_all_of(digits, "01") || (digits[0] == '1' && digits.size() <= 3);
}

// The side of "8x8", or 0.
int32_t side_of(std::string_view field) {
  const std::string_view side = take_digits(field);
  if (side.empty() || side[0] == '0' || side == "1" || !field.ends_with(side)) return 0;
  return is_listed(trimmed(field.substr(0, field.size() - side.size())), "x × *") ? value_of_digits(side) : 0;
}

// A row of marks may hold a slip of the pen, as "..Z." does. A word is mostly letters.
Kind kind_by_characters(std::string_view field, const Reading& reading) {
  size_t length = 0, marks = 0, letters = 0, other_letters = 0, digits = 0, pictures = 0, named = 0;
  for (std::string_view rest = start_of(field, 4 * kLargestGrid); !rest.empty(); ++length) {
    const char32_t c = take_character(rest);
    const bool is_named = c == reading.queen_mark || c == reading.blocked_mark;
    const bool is_mark =
        is_named || is_one_of(c, kEmptyMarks) || is_one_of(c, kQueenMarks) || is_one_of(c, kInferredMarks);
    marks += is_mark ? 1 : 0;
    letters += is_letter(c) ? 1 : 0;
    other_letters += is_letter(c) && !is_mark ? 1 : 0;
    digits += is_digit(c) ? 1 : 0;
    pictures += c >= 0x2500 && !is_letter(c) ? 1 : 0;
    named += is_named && !is_letter(c) ? 1 : 0;
  }
  const bool is_version = is_digit(field.front()) && is_digit(field.back()) && has(field, ".") && has(field, "0");
  if (marks == length) return is_version ? Kind::kWord : Kind::kMarks;
  if (is_digit(field.front())) return Kind::kWord;
  if ((named == 1 && length > 2) || (pictures > 0 && length > 1 && letters + digits == 0)) return Kind::kMarks;
  if (other_letters > 1 || 2 * letters >= length) return Kind::kWord;
  if (2 * marks > length && (letters > 0 || field.find_first_of("._") != kNowhere)) return Kind::kMarks;
  return letters + digits > 0 ? Kind::kWord : Kind::kSign;
}

// The short cut for most fields of running text. Of the ASCII letters, only o, q and x are marks.
bool is_ordinary_word(std::string_view field, const Reading& reading) {
  if (field.size() < 2 || reading.queen_mark != 0 || reading.blocked_mark != 0) return false;
  const char first = lower(field[0]);
  return is_ascii_letter(first) && first != 'o' && first != 'q' && first != 'x' && is_ascii_letter(field[1]) &&
         (field.size() == 2 || is_ascii_letter(field[2]));
}

void classify_number(Token& token, std::string_view numeral) {
  const std::optional<double> value = numeral_value(numeral);
  if (!value) return;
  token.kind = *value == std::floor(*value) ? Kind::kNumber : Kind::kDecimal;
  token.value = static_cast<int32_t>(std::clamp<double>(*value, -kHuge, kHuge));
}

void classify_other(Token& token, const Reading& reading) {
  const std::string_view field = token.text(), bare = without_stop(field);
  if (is_digit(field[0]) || (field.size() > 1 && (field[0] == '-' || field[0] == '+') && is_digit(field[1]))) {
    classify_number(token, field.back() == '.' && !is_digit(bare.back()) ? field : bare);
    if (!token.is(Kind::kWord)) return;
  }
  if (const std::optional<int32_t> square = chess_square(bare)) {
    token.kind = Kind::kSquare;
    token.value = *square;
  } else if (is_fen(bare)) {
    token.kind = Kind::kFen;
  } else if (is_cell_error(field) || is_all_of(field, "?") || field == "…") {
    token.kind = Kind::kMissing;
  } else if (is_serial_number(field) || side_of(bare) != 0) {
    token.term = Term::kFiller;
    token.value = side_of(bare);
  } else {
    token.kind = kind_by_characters(field, reading);
    token.term = term_of(token.is(Kind::kWord) ? trimmed(field, "*_.!?") : field);
  }
}

// Such as "light red", which says nothing to the reader and may be the label of a region.
bool is_name_of_two_words(std::string_view text) {
  const auto is_other_word = [](std::string_view word) {
    return word.size() > 2 && std::ranges::all_of(word, is_ascii_letter) && !is_all_of(word, "OQXoqx") &&
           term_of(word) == Term::kUnknown;
  };
  constexpr size_t kLongestName = 30;
  return text.size() <= kLongestName && is_other_word(take_until(text, ' ')) && is_other_word(text);
}

}  // namespace

std::optional<double> numeral_value(std::string_view text) {
  if (text.size() > kLongestNumeral) return std::nullopt;
  const bool is_negative = text.starts_with('-');
  take_one_of(text, "+-");
  const std::string_view whole = take_digits(text), fraction = take_one_of(text, ".") ? take_digits(text) : "";
  int64_t exponent = 0;
  if (take_one_of(text, "eE")) {
    const int sign = text.starts_with('-') ? -1 : 1;
    take_one_of(text, "+-");
    if (text.empty()) return std::nullopt;
    exponent = int64_t{sign} * value_of_digits(take_digits(text));
  }
  if (!text.empty() || (whole.empty() && fraction.empty())) return std::nullopt;
  // With no decimal point, strtod does not depend on the locale.
  const std::string plain = formatted("{}{}e{}", whole, fraction, exponent - std::ssize(fraction));
  return (is_negative ? -1 : 1) * std::strtod(plain.c_str(), nullptr);
}

Token classified(std::string_view field, const Reading& reading) {
  Token token{.start = field.data(), .length = static_cast<uint32_t>(field.size()), .kind = Kind::kWord};
  if (is_ordinary_word(field, reading)) {
    token.term = term_of(is_ascii_letter(field.back()) ? field : trimmed(field, "*_.!?"));
  } else if (std::ranges::all_of(without_stop(field), is_digit)) {
    token.kind = Kind::kNumber;
    token.value = value_of_digits(without_stop(field));
  } else {
    classify_other(token, reading);
  }
  if (token.term == Term::kMissing) token.kind = Kind::kMissing;
  if (token.term == Term::kTrue || token.term == Term::kFalse) token.kind = Kind::kTruth;
  if (token.term == Term::kTrue) token.value = 1;
  return token;
}

Token classified_string(std::string_view inside, const Reading& reading) {
  const std::string_view field = trimmed(inside);
  const auto ends_field = [](char c) {
    return static_cast<unsigned char>(c) <= ' ' || has(",;|()[]{}:=\\\"'`", {&c, 1});
  };
  // Only the lexer sees through a field that joins numbers or rows, as 2-4-1-3 does, or one with a picture's style.
  const bool needs_lexer = std::ranges::any_of(field, ends_field) || has(field, "/") || has(field, "\xEF") ||
                           (field.size() > 2 && is_digit(field[0]) && has(field, "-") && !has(field, "e"));
  Token token{.kind = field.empty() ? Kind::kBlank : Kind::kString};
  if (!field.empty() && !needs_lexer) token = classified(field, reading);
  if (is_name_of_two_words(field)) token.kind = Kind::kWord;
  token.start = inside.data();
  token.length = static_cast<uint32_t>(inside.size());
  token.quoted = true;
  return token;
}

}  // namespace nq::read
