// What a field is by its own characters.
#include <algorithm>

#include "text/read/tokens.hpp"

namespace nq {
namespace {

constexpr size_t kBytesThatTell = 4 * kLargestGrid;  // the rest of a longer field changes nothing

// Such as 2024-01-02, 01/02/2024 or 10:30:00, but not 0-1-2-3.
bool is_date_or_time(std::string_view field) {
  if (field.size() < 4 || !is_digit(field.front()) || !is_all_of(field, "0123456789-/:.+TZ")) return false;
  const auto count = [field](char c) { return std::ranges::count(field, c); };
  if (count(':') > 0) return true;
  const bool has_year = field.size() >= 8 && count('.') == 2;
  return has_any_of(field, "23456789") &&
         (has_year || (field.size() >= 5 && count('-') + count('/') < 3 && count('-') + count('/') > 0));
}

// A spreadsheet's #N/A, #REF! or #NAME?.
bool is_cell_error(std::string_view field) {
  return field == "#N/A" ||
         (field.size() >= 5 && field.front() == '#' && has_any_of(field.substr(field.size() - 1), "!?") &&
          is_all_of(field.substr(1, field.size() - 2), "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0"));
}

// "#12" numbers a board, but "#000" and "#1000000" are rows.
bool is_ordinal(std::string_view field) {
  const std::string_view digits = trimmed(field.substr(1), ".");
  if (field.front() != '#' || digits.empty() || field[1] == '.' || !is_all_of(digits, kDigits)) return false;
  return !is_all_of(digits, "01") || (digits.front() == '1' && digits.size() < 6 && field.size() <= digits.size() + 2);
}

bool is_placement(std::string_view field) {
  if (!has(field, "/") || !is_all_of(field, "0123456789/QqKkRrBbNnPp")) return false;
  return has_any_of(field, "Qq") || integer(field.substr(0, field.find('/'))) == std::ranges::count(field, '/') + 1 ||
         (std::ranges::count(field, '/') > 2 && !is_all_of(field, "0123456789/"));
}

// Such as 8x8, 2nd, 12ms or 50%.
bool is_measure(std::string_view field) {
  const size_t times = field.find_first_not_of(kDigits);
  if (times == 0 || times == kNowhere) return false;
  const std::string_view rest = trimmed(field.substr(times), "0123456789.");
  return rest == "s" || rest == "%" ||
         (is_listed(rest, " x × * ") && integer(field.substr(0, times)) > 1 && is_digit(field.back()));
}

// A word is mostly letters that no square uses. A row with a slip of the pen, such as "..ZQ....", is none.
Kind kind_by_letters(std::string_view field, const Reading& reading) {
  size_t length = 0, letters = 0, foreign = 0, symbols = 0, digits = 0;
  for (std::string_view rest = field; !rest.empty(); ++length) {
    const char32_t c = take_character(rest);
    const bool symbol = is_symbol(c, reading), letter = is_letter(c);
    letters += letter ? 1 : 0;
    foreign += letter && !symbol ? 1 : 0;
    symbols += symbol ? 1 : 0;
    digits += is_digit(c) ? 1 : 0;
  }
  if (symbols == length) return Kind::kMarks;
  if (letters == 1 && length == 1) return Kind::kLetter;
  const std::string_view core = trimmed(field, "*_").substr(0, trimmed(field, "*_").find_last_not_of(".!?") + 1);
  const bool spelled = core.size() >= 2 && core.size() <= 4 && is_ascii_letter(core[0]) && !has_any_of(core, "Qq") &&
                       is_all_of(core.substr(1), "abcdefghijklmnopqrstuvwxyz");  // "box", "No."
  const bool numeral = is_digit(field.front()) && is_digit(field.back()) && foreign < 3;
  if (foreign > 0 && letters >= 2 && !numeral && (foreign >= 3 || foreign >= symbols || spelled)) return Kind::kWord;
  const bool has_square = letters + digits > 0 || (symbols > 0 && length >= 4 && !has_any_of(field, "<>"));
  return has_square ? Kind::kStray : Kind::kSign;
}

}  // namespace

bool is_symbol(char32_t c, const Reading& reading) {
  return c == '.' || is_one_of(c, kOpenMarks) || is_one_of(c, kQueenSymbols) || is_one_of(c, kEmptySymbols) ||
         c == reading.queen_mark || c == reading.blocked_mark;
}

bool is_number_word(std::string_view word) {
  return is_listed(word, " none zero one two three four five six seven eight nine ten eleven twelve ");
}

bool is_counted_thing(const Token& token) {
  const std::string_view word = trimmed(token.text, ".!*");
  return token.is(Kind::kWord) && ((word.ends_with('s') && !word.ends_with("ss")) || word.ends_with('S') ||
                                   is_listed(word, " solution queen board answer found total by sec min "));
}

std::string_view unwrapped(std::string_view field) {
  if (!field.starts_with("np.")) return field;
  const size_t open = field.find('(');
  return open != kNowhere ? trimmed(field.substr(open), "()'") : trimmed(field.substr(3), "_");
}

Token classified(std::string_view field, const Reading& reading) {
  const std::string_view text = start_of(unwrapped(field), kBytesThatTell);
  if (text.empty()) return {Kind::kStray, field};
  if (const auto value = integer(text)) return {Kind::kNumber, field, *value};
  const std::string_view bare = text.ends_with('.') ? text.substr(0, text.size() - 1) : text;  // at a sentence's end
  if (chess_square(bare)) return {Kind::kSquare, field};
  if (is_placement(bare)) return {Kind::kFen, field};
  if (is_ordinal(text) || is_date_or_time(text) || is_measure(text)) return {Kind::kWord, field};
  const Kind kind = kind_by_letters(text, reading);
  if (kind == Kind::kMarks) return {kind, field};
  if (is_listed(bare, " true false ")) return {Kind::kTruth, field, bare.size() == 4 ? 1 : 0};
  const bool hole = is_listed(bare, " nan na n/a <na> null nil undefined inf -inf infinity ? ?? ??? … ") ||
                    is_number_word(bare) || is_cell_error(text);
  return {hole ? Kind::kHole : kind, field};
}

std::optional<std::pair<int64_t, int64_t>> chess_square(std::string_view token) {
  for (const std::string_view piece : {"Q", "♛", "♕"}) {
    if (token.starts_with(piece) && token.size() > piece.size() + 1 && !is_digit(token[piece.size()])) {
      token.remove_prefix(piece.size());
      break;
    }
  }
  if (token.size() < 2 || token.size() > 3 || token[1] == '0' || !is_digit(token[1])) return std::nullopt;
  const auto rank = integer(token.substr(1));
  if (!is_ascii_letter(token[0]) || !rank) return std::nullopt;
  return std::pair{(token[0] | 0x20) - 'a', *rank - 1};
}

bool is_digit_run(std::string_view token) {
  if (token.size() < 4 || token.size() > 10) return false;
  const std::string_view digits = kDigits.substr(has(token, "0") ? 0 : 1, token.size());
  return digits.size() == token.size() && is_all_of(digits, token);
}

}  // namespace nq
