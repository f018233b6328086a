#include "text/read/noise.hpp"

#include <algorithm>

#include "text/read/characters.hpp"
#include "text/read/rows.hpp"

namespace nq {
namespace {

constexpr size_t kLongestLabel = 80;

bool is_letter(char32_t c) {
  const bool symbol = (c >= 0x2000 && c < 0x2C00) || c >= 0x1F000 || c == 0xD7;
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= 0xC0 && !symbol);
}

template <class Test>
bool all_characters(std::string_view text, Test test) {
  while (!text.empty()) {
    if (!test(take_character(text))) return false;
  }
  return true;
}

// Such as 2024-01-02, 01/02/2024 or 10:30:00.
bool is_date_or_time(std::string_view token) {
  return token.size() >= 5 && token.find_first_not_of("0123456789-/:") == kNowhere && is_digit(token.front()) &&
         token.find_first_of("-/:") != kNowhere && token.find_first_of("23456789") != kNowhere;
}

// What follows the '#' in a spreadsheet's #N/A, #REF! or #NAME?.
bool is_cell_error(std::string_view text) {
  const std::string_view name = text.substr(0, text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ/0"));
  return name == "N/A" || (name.size() >= 3 && text.find_first_of("!?") == name.size());
}

}  // namespace

NoiseFilter::NoiseFilter(const Reading& reading) {
  symbols_.append(kQueenSymbols).append(kEmptySymbols).append(kOpenMarks);
  for (std::string_view mark : {reading.queen_mark.c_str(), reading.blocked_mark.c_str()}) {
    if (!mark.empty()) symbols_ += take_character(mark);
  }
}

// Mostly letters that no square uses. A row with a slip of the pen, such as "..ZQ....", is no word.
bool NoiseFilter::is_word(std::string_view token) const {
  if (token.empty() || (is_digit(token.front()) && is_digit(token.back()))) return is_date_or_time(token);
  if (chess_square(trimmed(token, "[](){}"))) return false;
  size_t letters = 0, foreign = 0, squares = 0;
  while (!token.empty()) {
    const char32_t c = take_character(token);
    const bool symbol = is_one_of(c, symbols_);
    letters += is_letter(c) ? 1 : 0;
    foreign += is_letter(c) && !symbol ? 1 : 0;
    squares += symbol ? 1 : 0;
  }
  return foreign > 0 && letters >= 2 && (foreign >= 3 || foreign >= squares);
}

bool NoiseFilter::is_data(std::string_view token) const {
  return integer(token) || chess_square(token) ||
         all_characters(token, [&](char32_t c) { return is_one_of(c, symbols_); });
}

// A word among many numbers is a mistake in a row, and must not make the row vanish.
bool NoiseFilter::is_prose(std::string_view text) const {
  if (is_fen(text)) return false;
  if (std::string_view rest = text; is_word(take_token(rest)) && stated_size(rest)) return true;  // "Board 8 x 8"
  size_t words = 0, data = 0;
  for (auto token = take_token(text); !token.empty(); token = take_token(text)) {
    if (is_word(token)) {
      ++words;
    } else if (is_data(token) && (token.size() < 3 || token.find_first_not_of("-*#_") != kNowhere)) {
      ++data;
    }
  }
  return words > 0 && (data < 3 || data < 3 * words);
}

bool NoiseFilter::is_labelled_data(std::string_view label, std::string_view rest) const {
  rest = trimmed(rest);
  if (rest.empty() || is_prose(rest)) return false;
  if (rest.find_first_of("[({") == 0 || is_fen(rest)) return true;
  std::string_view others = rest;
  const std::string_view first = take_token(others);
  if (const auto second = take_token(others); !second.empty()) return is_data(first) && is_data(second);
  if (first.empty() || !is_data(first)) return false;
  if (!is_digit(first.front())) return true;
  // One number after a label is a total or a time, unless it can only be a board.
  const std::string name = lowercase(label);
  return is_digit_run(first) && name.find("total") == kNowhere && name.find("count") == kNowhere;
}

size_t NoiseFilter::comment_start(std::string_view line) const {
  size_t start = line.find("//");
  if (!is_one_of('%', symbols_)) start = std::min(start, line.find('%'));
  // '#' is also a blocked square, so it starts a comment only before what no row holds.
  for (size_t hash = line.find('#'); hash < start; hash = line.find('#', hash + 1)) {
    std::string_view rest = line.substr(hash + 1, kLongestLabel);
    const bool opens_line = trimmed(line.substr(0, hash), " \t#").empty();
    if (!opens_line && line[hash - 1] != ' ' && line[hash - 1] != '\t') continue;
    if (is_cell_error(rest)) continue;
    const bool spaced = rest.starts_with(' ');
    const std::string_view next = take_token(rest);
    const bool more_squares = next.find_first_not_of("01") == kNowhere && (next.starts_with("00") || next.size() >= 6);
    const bool numbered = opens_line && integer(next) && !more_squares && (*integer(next) > 1 || trimmed(rest).empty());
    if (opens_line && spaced && stated_size(line.substr(hash + 1))) return hash;
    if (is_word(next) || chess_square(next) || numbered) return hash;
    if (opens_line && spaced && lowercase(next.substr(0, 1)) == "n") return hash;
    if (opens_line && spaced && !is_data(next) && is_prose(rest)) return hash;
  }
  return start;
}

Line NoiseFilter::split(std::string_view line) const {
  const size_t comment = comment_start(line);
  if (comment != kNowhere) {
    if (count_tokens(line.substr(0, comment)) == 0) return {line, {}, true};
    line = line.substr(0, comment);
  }
  const std::string_view start = line.substr(0, std::min(kLongestLabel, line.find_first_of("[({")));
  size_t label_end = start.find_last_of(":=");
  if (label_end == kNowhere) {  // a number such as "12." or "12)"
    const size_t after = start.find_first_not_of("0123456789", start.find_first_not_of(' '));
    const bool counted = after != kNowhere && after > 0 && is_digit(start[after - 1]) && after + 1 < start.size();
    if (counted && start[after + 1] == ' ' && (start[after] == ')' || start[after] == '.')) label_end = after;
  }
  if (label_end != kNowhere && !is_date_or_time(trimmed(line))) {
    const std::string_view label = line.substr(0, label_end), rest = line.substr(label_end + 1);
    if (is_labelled_data(label, rest)) return {label, rest};
    if (count_tokens(rest) <= 1 && count_tokens(label) <= 2) return {line, {}};
  }
  return is_prose(line) ? Line{line, {}} : Line{{}, line};
}

std::optional<int64_t> stated_size(std::string_view line) {
  if (line.size() > kLongestLabel) return std::nullopt;
  std::string text = lowercase(trimmed(line, " \t,;."));
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
  const size_t split = text.find_first_of("=:x");
  if (split == kNowhere) return std::nullopt;
  const std::string left = text.substr(0, split), right = text.substr(split + 1);
  const bool names_size = text[split] == 'x' ? left == right && integer(left) > 1 : left == "n" || left == "size";
  return names_size ? integer(right) : std::nullopt;
}

bool is_border(std::string_view line) {
  bool drawn = line.find('|') != kNowhere && line.find("--") != kNowhere;  // a Markdown table's rule
  const bool only_lines = all_characters(line, [&](char32_t c) {
    const bool stroke = c == '+' || c == '=' || c == '`' || c == '~' || (c >= 0x2500 && c <= 0x257F);
    drawn |= stroke;
    return stroke || is_one_of(c, U"-|: \t");
  });
  return only_lines && drawn;
}

}  // namespace nq
