// The marks of a grid, and small helpers for valid UTF-8.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace nq::read {

constexpr std::u32string_view kQueenMarks = U"Qq1♛♕👑";
constexpr std::u32string_view kEmptyMarks = U"._-0·•□";
constexpr std::u32string_view kInferredMarks = U"*#XOxo×";  // queens, blocked or empty: see forms/legend.cpp

constexpr std::string_view kDigits = "0123456789";
constexpr size_t kNowhere = std::string_view::npos;

/// Ends a row but no line of the file, as "\n" does in a program's string.
constexpr char kSoftLineEnd = '\x1E';

constexpr bool is_digit(char32_t c) { return c - U'0' < 10; }
constexpr bool is_ascii_letter(char32_t c) { return (c | 0x20) - U'a' < 26; }
constexpr char lower(char c) { return is_ascii_letter(c) ? static_cast<char>(c | 0x20) : c; }

/// All but the blocks of symbols and pictures count as letters.
constexpr bool is_letter(char32_t c) {
  return is_ascii_letter(c) || (c >= 0xC0 && c != U'×' && (c < 0x2000 || c >= 0x2C00) && c < 0x1F000);
}

inline bool is_one_of(char32_t c, std::u32string_view set) { return set.find(c) != kNowhere; }
inline bool has(std::string_view text, std::string_view part) { return text.find(part) != kNowhere; }
inline bool is_all_of(std::string_view text, std::string_view set) { return text.find_first_not_of(set) == kNowhere; }

char32_t take_character(std::string_view& text);
std::u32string characters_of(std::string_view text);
size_t length_of(std::string_view text);  // in characters
std::string utf8_of(char32_t character);

/// Takes what stands before `end`, and drops the `end`.
std::string_view take_until(std::string_view& text, char end);

std::string_view trimmed(std::string_view text, std::string_view padding = " \t\r\n");

/// At most so many bytes, of whole characters.
std::string_view start_of(std::string_view text, size_t bytes);

/// For a message: cut short, and without control characters.
std::string in_quotes(std::string_view text);

std::string lowercase(std::string_view text);

/// Whether the word, in any letter case, is in a list such as "one two three".
bool is_listed(std::string_view word, std::string_view list);

}  // namespace nq::read
