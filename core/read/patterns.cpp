#include "read/patterns.hpp"

#include <array>

namespace nq::read {
namespace {

constexpr std::array<bool, 256> kMayEndField = [] {
  std::array<bool, 256> table{};
  for (const unsigned char c : std::string_view(" \t\n\x1E,;|()[]{}\"`:=-%/")) table[c] = true;
  return table;
}();

bool is_one_square(std::string_view field, const Reading& reading) {
  if (length_of(field) != 1) return field.empty();
  return is_named_mark('#', reading) || field == "0" || field == "1" || classified(field, reading).is(Kind::kMarks);
}

// What follows a lone # on its line.
bool continues_row(std::string_view after, bool starts_line, const Reading& reading) {
  constexpr std::string_view kGaps = " \t,;|])}\x1E";
  for (int field = 0; field < (starts_line ? 2 : 1); ++field) {
    after = trimmed(after, kGaps);
    const std::string_view next = after.substr(0, after.find_first_of(kGaps));
    if (!is_one_square(next, reading)) return false;
    after.remove_prefix(next.size());
  }
  return true;
}

// The colons of 10:30:00 and 9:05.
bool is_in_time(std::string_view text, size_t colon) {
  const std::string_view after = text.substr(colon + 1, 3);
  if (!is_digit(text[colon - 1]) || after.size() < 2 || !is_all_of(after.substr(0, 2), kDigits)) return false;
  return after[0] == '0' || after.ends_with(':') || (colon >= 3 && text[colon - 3] == ':');
}

bool ends_field(std::string_view text, size_t at, const Reading& reading) {
  switch (text[at]) {
    case '%':
    case '/': return !is_digit(text[at - 1]) && opens_comment(text.substr(at), false, reading);
    case '-': return text.substr(at).starts_with("->");
    case ':': return !is_in_time(text, at);
    default: return true;
  }
}

}  // namespace

bool is_border(std::string_view line, const Reading& reading) {
  bool is_drawn = false;
  for (std::string_view rest = line; !rest.empty();) {
    const char32_t c = take_character(rest);
    const bool is_stroke = c == '+' || c == '=' || c == '`' || c == '~' || (c >= 0x2500 && c <= 0x257F);
    if ((!is_stroke && !is_one_of(c, U"-|: \t")) || c == reading.queen_mark || c == reading.blocked_mark) return false;
    is_drawn |= is_stroke;
  }
  return is_drawn || (has(line, "|") && has(line, "--"));
}

bool opens_comment(std::string_view text, bool starts_line, const Reading& reading) {
  constexpr size_t kLookAhead = 80;  // bytes; a bound on it keeps the time linear
  if (reading.last) return false;
  if (text.front() != '#') return text.starts_with("//") || (text.front() == '%' && !is_named_mark('%', reading));
  const std::string_view field = text.substr(0, length_of_field(text, reading));
  if (!is_all_of(field, "#")) {
    const Token token = classified(field, reading);
    const bool is_colour = field.size() == 7 && is_all_of(field, "#0123456789abcdefABCDEF");
    return token.is(Kind::kWord) && token.term != Term::kFiller && field != "#const" && !is_colour;
  }
  std::string_view after = start_of(text.substr(field.size()), kLookAhead);
  after = take_until(after, '\n');
  if (trimmed(after).empty()) return starts_line && field.size() == 1 && !is_named_mark('#', reading);
  if (!after.starts_with(' ')) return false;
  if (field.size() > 1) return !reading.answers;  // among answers, a Markdown heading may hold one
  return !continues_row(after, starts_line, reading);
}

size_t length_of_field(std::string_view text, const Reading& reading) {
  text = text.substr(0, kLongestField);
  for (size_t at = 1; at < text.size(); ++at) {
    if (!kMayEndField[static_cast<unsigned char>(text[at])] || is_named_mark(text[at], reading)) continue;
    if (text[at] == ':' && text.substr(at).starts_with("://")) {
      return std::min(text.find_first_of(" \t\n\"'", at), text.size());
    }
    if (ends_field(text, at, reading)) return at;
  }
  return text.size();
}

size_t length_of_colon(std::string_view text) {
  if (text.starts_with("->") || text.starts_with("=>") || text.starts_with(":=")) return 2;
  return text.front() == ':' || text.front() == '=' ? 1 : 0;
}

size_t length_of_frame(std::string_view text) {
  const size_t end = text.starts_with('[') ? text.substr(0, 6).find(']') : kNowhere;
  if (end == kNowhere || length_of(text.substr(1, end - 1)) != 1) return 0;
  return is_digit(text[1]) && text[1] > '1' ? 0 : end + 1;
}

size_t length_of_fen_fields(std::string_view text) {
  if (!text.starts_with(" w ") && !text.starts_with(" b ")) return 0;
  size_t length = 2;
  for (int field = 0; field < 4 && text.substr(length).starts_with(' '); ++field) {
    const size_t end = std::min(text.find_first_not_of(field < 2 ? "-KQkq" : kDigits, length + 1), text.size());
    if (end == length + 1) break;
    length = end;
  }
  return length > 2 ? length : 0;
}

size_t length_of_second_side(std::string_view text, std::string_view first) {
  for (const std::string_view times : {" x ", " X ", " × ", " * "}) {
    if (text.starts_with(times) && text.substr(times.size()).starts_with(first)) return times.size() + first.size();
  }
  return 0;
}

char joiner_of(std::string_view field) {
  if (has(field, "/") && is_all_of(field, "/._Q") && has(field, "Q")) return '/';
  const size_t first = field.find_first_not_of(kDigits);
  if (first == 0 || first == kNowhere || (field[first] != '/' && field[first] != '-')) return 0;
  const char joiner = field[first];
  size_t parts = 0;
  for (field = trimmed(field, ".!?"); !field.empty(); ++parts) {
    const std::string_view part = take_until(field, joiner);
    if (part.empty() || part.size() > 3 || !is_all_of(part, kDigits) || (part.size() > 1 && part[0] == '0')) return 0;
  }
  return parts == 2 || parts > 3 ? joiner : '\0';
}

std::string_view without_bold(std::string_view field, const Reading& reading) {
  if (!field.starts_with("**") && !field.ends_with("**")) return field;
  const std::string_view core = trimmed(field, "*");
  const size_t stars = field.size() - core.size();
  if (core.empty() || (stars != 2 && stars != 4) || (is_all_of(core, "01") && field.size() > 3)) return field;
  const Token token = classified(core, reading);
  return token.is(Kind::kNumber) || token.is(Kind::kSquare) ? core : field;
}

}  // namespace nq::read
