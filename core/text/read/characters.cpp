#include "text/read/characters.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

namespace nq {
namespace {

bool is_separator(char c) {
  return c == ' ' || c == '\t' || c == '\n' || c == ',' || c == ';' || c == '|' || c == '"' || c == '\'';
}

// Without a byte-order mark, UTF-16 shows in the zero byte of each ASCII character.
std::optional<bool> utf16_is_big_endian(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return false;
  if (bytes.starts_with("\xFE\xFF")) return true;
  const std::string_view start = bytes.substr(0, 64);
  std::array<size_t, 2> zeros{};
  for (size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == 0 ? 1 : 0;
  if (bytes.size() % 2 != 0 || std::min(zeros[0], zeros[1]) > 0 || 4 * (zeros[0] + zeros[1]) < start.size()) return {};
  return zeros[0] > 0;
}

char32_t take_utf16_unit(std::string_view& bytes, bool big_endian) {
  const auto byte = [&](size_t i) { return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U; };
  const char32_t unit = big_endian ? byte(0) << 8 | byte(1) : byte(1) << 8 | byte(0);
  bytes.remove_prefix(std::min<size_t>(2, bytes.size()));
  return unit >= 0xD800 && unit <= 0xDFFF ? U'\uFFFD' : unit;  // no board symbol needs a surrogate
}

// JSON writers like to escape the chess symbols.
std::optional<char32_t> take_json_escape(std::string_view& bytes) {
  uint32_t value = 0;
  if (bytes.size() < 6 || !bytes.starts_with("\\u") ||
      std::from_chars(bytes.data() + 2, bytes.data() + 6, value, 16).ptr != bytes.data() + 6) {
    return std::nullopt;
  }
  bytes.remove_prefix(6);
  return value;
}

// Such as ESC [ 1 ; 31 m, which a copy of coloured terminal output holds.
bool skip_colour_code(std::string_view& bytes) {
  if (!bytes.starts_with("\x1B[")) return false;
  const size_t end = bytes.find_first_not_of("0123456789;", 2);
  if (end == std::string_view::npos || bytes[end] != 'm') return false;
  bytes.remove_prefix(end + 1);
  return true;
}

// NumPy and spreadsheets save even whole numbers this way.
std::optional<int64_t> scientific(std::string_view token) {
  double value = 0;
  const auto [end, problem] = std::from_chars(token.data(), token.data() + token.size(), value);
  if (problem != std::errc{} || end != token.data() + token.size() || value != std::floor(value)) return std::nullopt;
  return std::abs(value) < 1e18 ? static_cast<int64_t>(value) : INT64_MAX;
}

}  // namespace

std::string decode(std::string_view bytes, const Reading& reading) {
  const std::optional<bool> big_endian = utf16_is_big_endian(bytes);
  std::string text;
  text.reserve(big_endian ? bytes.size() / 2 : bytes.size());
  for (char32_t previous = 0; !bytes.empty();) {
    char32_t c = static_cast<unsigned char>(bytes.front());
    if (big_endian) {
      c = take_utf16_unit(bytes, *big_endian);
    } else if (c == 0x1B && skip_colour_code(bytes)) {
      continue;
    } else if (c < 0x80 && c != '\\') {
      bytes.remove_prefix(1);
    } else {
      const auto escaped = take_json_escape(bytes);
      c = escaped ? *escaped : take_character(bytes);
    }

    if (c >= ' ' && c < 0x7F) {
      text += static_cast<char>(c);
    } else if (c == '\r' || c == '\n' || c == '\f') {
      if (previous != '\r' || c != '\n') text += '\n';
    } else if (is_one_of(c, U"\u00A0\u2009\u202F\u3000")) {
      text += ' ';
    } else if (is_one_of(c, U"│┃║")) {
      text += '|';
    } else if (c == '\t' || (c >= 0xA0 && !is_one_of(c, U"\uFEFF\uFE0E\uFE0F\u200B"))) {
      text += utf8(c);
    } else if (c < ' ' && c != 0x1A) {  // DOS ends a text with 0x1A
      throw reading.error(std::ranges::count(text, '\n') + 1, "this is a binary file, not text (it has the byte ",
                          uint32_t{c}, "); from a spreadsheet, save it as CSV");
    }
    previous = c;
  }
  return text;
}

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

std::string utf8(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  const int more = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  std::string bytes{static_cast<char>(0xFF80 >> more | character >> 6 * more)};
  for (int i = more - 1; i >= 0; --i) bytes += static_cast<char>(0x80 | (character >> 6 * i & 0x3F));
  return bytes;
}

std::string in_quotes(std::string_view text) {
  std::string start;
  while (!text.empty() && start.size() < 24) start += utf8(take_character(text));
  return cat('"', start, text.empty() ? "" : "…", '"');
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string_view trimmed(std::string_view text, std::string_view padding) {
  const size_t first = text.find_first_not_of(padding);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(padding) + 1 - first);
}

std::string_view take_token(std::string_view& text) {
  const char* const first = std::find_if_not(text.begin(), text.end(), is_separator);
  const char* const last = std::find_if(first, text.end(), is_separator);
  text = {last, text.end()};
  return {first, last};
}

size_t count_tokens(std::string_view text) {
  size_t count = 0;
  while (!take_token(text).empty()) ++count;
  return count;
}

std::optional<int64_t> integer(std::string_view token) {
  if (token.empty()) return std::nullopt;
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
