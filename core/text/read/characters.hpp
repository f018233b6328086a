// Characters and small pieces of decoded text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace nq {

constexpr size_t kNowhere = std::string_view::npos;

constexpr std::u32string_view kQueenSymbols = U"Qq1♛♕";
constexpr std::u32string_view kEmptySymbols = U"._-0·•□";
constexpr std::u32string_view kOpenMarks = U"*#XOxo";  // what these mean differs from site to site

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kDelimiters = ",;|\t";  // between two of these, a cell may be blank
constexpr std::string_view kSeparators = " \t\n,;|\"'`";

inline bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
inline bool is_ascii_letter(char32_t c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
bool is_letter(char32_t c);
bool is_one_of(char32_t c, std::u32string_view set);

/// Removes the first character of text that is not empty. A byte that is not UTF-8 counts as Latin-1.
char32_t take_character(std::string_view& text);

/// Removes and returns the text up to the next `end`, and removes that too.
std::string_view take_until(std::string_view& text, char end);

/// Removes and returns the next run between separators; empty at the end.
std::string_view take_field(std::string_view& text);

std::string utf8(char32_t character);

/// The whole characters among the first bytes.
std::string_view start_of(std::string_view text, size_t bytes);

/// The text in quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

std::string lowercase(std::string_view text);
std::string_view trimmed(std::string_view text, std::string_view padding = " \t\n");
bool has(std::string_view text, std::string_view part);
bool has_any_of(std::string_view text, std::string_view characters);
bool is_all_of(std::string_view text, std::string_view characters);

/// Whether a word, in any case, is in a list with a space before and after each entry.
bool is_listed(std::string_view word, std::string_view list);

/// A whole number, also as "3.", "3.0" or "3.0e+00". One that is too large comes back as INT64_MAX.
std::optional<int64_t> integer(std::string_view token);

}  // namespace nq
