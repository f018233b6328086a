#include "read/json_string.hpp"

#include <utf8/checked.h>

#include <charconv>
#include <cstring>

namespace nq::read {
namespace {

constexpr size_t kLongestRun = 1 << 16;  // bytes between two polls

bool stands_for_itself(char c) { return c != '"' && c != '\\' && static_cast<unsigned char>(c) - 0x20U < 0x60; }

// Eight bytes at a time. A byte that is too small borrows in the subtraction, which sets its top bit.
size_t length_of_literal_run(std::string_view text) {
  constexpr uint64_t kEach = 0x0101010101010101;
  size_t length = 0;
  for (uint64_t bytes = 0; length + sizeof bytes <= text.size(); length += sizeof bytes) {
    std::memcpy(&bytes, text.data() + length, sizeof bytes);
    const uint64_t quotes = (bytes ^ '"' * kEach) - kEach, backslashes = (bytes ^ '\\' * kEach) - kEach;
    if (((bytes | (bytes - ' ' * kEach) | quotes | backslashes) & 0x80 * kEach) != 0) break;
  }
  while (length < text.size() && stands_for_itself(text[length])) ++length;
  return length;
}

// All \uXXXX in a row, since two may make one character.
std::u16string take_utf16(std::string_view& text, Workspace& work) {
  std::u16string units;
  for (uint16_t unit = 0; text.size() >= 6 && text.starts_with("\\u"); text.remove_prefix(6)) {
    work.step();
    if (std::from_chars(text.data() + 2, text.data() + 6, unit, 16).ptr != text.data() + 6) break;
    units += static_cast<char16_t>(unit);
  }
  return units;
}

// An escape, or a character past ASCII. Returns whether there was one.
bool take_special(std::string_view& text, std::string& string, Workspace& work) {
  constexpr std::string_view kEscapes = "n\"\\/trbf", kMeanings = "\n\"\\/\t\r\b\f";
  const size_t before = string.size();
  if (static_cast<unsigned char>(text[0]) >= 0x80) {
    const char* next = text.data();
    utf8::append(utf8::next(next, text.data() + text.size()), std::back_inserter(string));
    text.remove_prefix(string.size() - before);
  } else if (const size_t escape = text[0] == '\\' && text.size() > 1 ? kEscapes.find(text[1]) : kNowhere;
             escape != kNowhere) {
    string += kMeanings[escape];
    text.remove_prefix(2);
  } else {
    const std::u16string units = take_utf16(text, work);
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(string));
  }
  return string.size() > before;
}

}  // namespace

std::optional<std::string> take_json_string(std::string_view& text, Workspace& work) try {
  std::string string;
  while (!text.empty() && text[0] != '"') {
    const size_t length = length_of_literal_run(text.substr(0, kLongestRun));
    work.step(length);
    string.append(text.data(), length);
    text.remove_prefix(length);
    if (length == 0 && !take_special(text, string, work)) return std::nullopt;
  }
  return text.empty() ? std::nullopt : std::optional(std::move(string));
} catch (const utf8::exception&) {
  return std::nullopt;
}

}  // namespace nq::read
