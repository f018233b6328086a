#include "text/read/characters.hpp"

#include <algorithm>
#include <bit>
#include <charconv>

namespace nq {
namespace {

constexpr size_t kLongestNumeral = 400;  // no double has more digits

// The standard library's searches make a call for each character, which is slow on a long line.
class ByteSet {
 public:
  explicit ByteSet(std::string_view bytes) {
    for (const uint8_t byte : bytes) words_[byte / 64] |= uint64_t{1} << byte % 64;
  }

  bool has(uint8_t byte) const { return (words_[byte / 64] >> byte % 64 & 1) != 0; }

  size_t length_at_start(std::string_view text) const {
    size_t length = 0;
    while (length < text.size() && has(text[length])) ++length;
    return length;
  }

 private:
  uint64_t words_[4] = {};
};

// NumPy and spreadsheets save even whole numbers this way: 1.20e+01. libc++ has no from_chars for a double.
std::optional<int64_t> scientific(std::string_view token) {
  const size_t e = token.find_first_of("eE");
  const char* const end = token.data() + token.size();
  uint8_t exponent = 0;
  const auto read = std::from_chars(token.data() + e + 2, end, exponent);
  if (token[e + 1] != '+' || read.ec != std::errc{} || read.ptr != end) return std::nullopt;
  std::string digits(token.substr(0, e));
  const size_t point = std::min(digits.find('.'), e), whole = point + exponent;
  digits.erase(point, 1);
  if (digits.find('.') != std::string::npos || digits.find_first_not_of('0', whole) != std::string::npos) {
    return std::nullopt;
  }
  digits.resize(whole, '0');
  return integer(digits);
}

}  // namespace

bool is_letter(char32_t c) {
  const bool symbol = (c >= 0x2000 && c < 0x2C00) || c >= 0x1F000 || c == 0xD7;
  return is_ascii_letter(c) || (c >= 0xC0 && !symbol);
}

bool is_one_of(char32_t c, std::u32string_view set) { return set.find(c) != kNowhere; }

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const size_t length = std::countl_one(lead);
  char32_t c = lead & (0x7F >> length);
  bool valid = length >= 2 && length <= 4 && length <= text.size();
  for (size_t i = 1; valid && i < length; ++i) {
    valid = (text[i] & 0xC0) == 0x80;
    c = c << 6 | (text[i] & 0x3F);
  }
  valid = valid && c >= 0x80 && c <= 0x10FFFF;
  text.remove_prefix(valid ? length : 1);
  return valid ? c : lead;
}

std::string_view take_until(std::string_view& text, char end) {
  const std::string_view part = text.substr(0, text.find(end));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

std::string_view take_field(std::string_view& text) {
  const auto separates = [](char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == ',' || c == ';' || c == '|' || c == '"' || c == '\'' || c == '`';
  };
  size_t first = 0;
  while (first < text.size() && separates(text[first])) ++first;
  size_t end = first;
  while (end < text.size() && !separates(text[end])) ++end;
  const std::string_view field = text.substr(first, end - first);
  text.remove_prefix(end);
  return field;
}

std::string utf8(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  const int more = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  std::string bytes{static_cast<char>(0xFF80 >> more | character >> 6 * more)};
  for (int i = more - 1; i >= 0; --i) bytes += static_cast<char>(0x80 | (character >> 6 * i & 0x3F));
  return bytes;
}

std::string_view start_of(std::string_view text, size_t bytes) {
  while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xC0) == 0x80) --bytes;
  return text.substr(0, bytes);
}

std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  while (!text.empty() && quoted.size() <= 32) {
    const char32_t c = take_character(text);
    quoted += utf8(c < ' ' ? ' ' : c);
  }
  return quoted + (text.empty() ? "\"" : "…\"");
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string_view trimmed(std::string_view text, std::string_view padding) {
  const ByteSet set(padding);
  text.remove_prefix(set.length_at_start(text));
  while (!text.empty() && set.has(text.back())) text.remove_suffix(1);
  return text;
}

bool has(std::string_view text, std::string_view part) { return text.find(part) != kNowhere; }

bool has_any_of(std::string_view text, std::string_view characters) {
  return std::ranges::any_of(characters, [text](char c) { return text.find(c) != kNowhere; });
}

bool is_all_of(std::string_view text, std::string_view characters) {
  return ByteSet(characters).length_at_start(text) == text.size();
}

bool is_listed(std::string_view word, std::string_view list) {
  if (word.empty() || word.size() > list.size()) return false;
  const std::string lower = lowercase(word);
  for (size_t at = list.find(lower, 1); at != kNowhere; at = list.find(lower, at + 1)) {
    if (list[at - 1] == ' ' && list.substr(at + lower.size()).starts_with(' ')) return true;
  }
  return false;
}

std::optional<int64_t> integer(std::string_view token) {
  if (token.empty() || token.size() > kLongestNumeral) return std::nullopt;
  int64_t value = 0;
  const auto [end, problem] = std::from_chars(token.data(), token.data() + token.size(), value);
  const std::string_view rest(end, token.data() + token.size());
  if (problem == std::errc::invalid_argument) return std::nullopt;
  if (rest.find("e+") != std::string_view::npos || rest.find("E+") != std::string_view::npos) return scientific(token);
  if (!rest.empty() && (rest.front() != '.' || rest.find_first_not_of('0', 1) != std::string_view::npos))
    return std::nullopt;
  return problem == std::errc{} ? value : INT64_MAX;
}

}  // namespace nq
