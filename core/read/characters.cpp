#include "read/characters.hpp"

#include <utf8/unchecked.h>

#include <iterator>

namespace nq::read {
namespace {

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

}  // namespace

char32_t take_character(std::string_view& text) {
  const char* next = text.data();
  const char32_t character = utf8::unchecked::next(next);
  text.remove_prefix(next - text.data());
  return character;
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_character(text);
  return characters;
}

size_t length_of(std::string_view text) { return text.size() - std::ranges::count_if(text, continues_character); }

std::string utf8_of(char32_t character) {
  std::string bytes;
  utf8::unchecked::append(character, std::back_inserter(bytes));
  return bytes;
}

std::string_view take_until(std::string_view& text, char end) {
  const std::string_view part = text.substr(0, text.find(end));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

std::string_view trimmed(std::string_view text, std::string_view padding) {
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

std::string_view start_of(std::string_view text, size_t bytes) {
  while (bytes > 0 && bytes < text.size() && continues_character(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

std::string in_quotes(std::string_view text) {
  constexpr size_t kBytesShown = 32;
  std::string shown(start_of(text, kBytesShown));
  std::ranges::replace_if(
      shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  return '"' + shown + (text.size() > kBytesShown ? "…\"" : "\"");
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

bool is_listed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    if (std::ranges::equal(word, take_until(list, ' '), {}, lower)) return true;
  }
  return false;
}

}  // namespace nq::read
