// Characters and tokens of decoded text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "text/read/reader.hpp"

namespace nq {

constexpr size_t kNowhere = std::string_view::npos;

/// Any common encoding as UTF-8, with '\n' for line ends, plain spaces for fancy ones, and no
/// terminal colours.
std::string decode(std::string_view bytes, const Reading& reading);

/// Removes the first character of text that is not empty. A byte that is not UTF-8 counts as Latin-1.
char32_t take_character(std::string_view& text);

std::string utf8(char32_t character);

/// The text in quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

std::string lowercase(std::string_view text);
std::string_view trimmed(std::string_view text, std::string_view padding = " \t\n");

/// Removes and returns the next run between spaces, commas, semicolons, bars and quotes; empty at the end.
std::string_view take_token(std::string_view& text);
size_t count_tokens(std::string_view text);

/// A whole number, also as "3.", "3.0" or "3.0e+00". One that is too large comes back as INT64_MAX.
std::optional<int64_t> integer(std::string_view token);

inline bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
inline bool is_one_of(char32_t c, std::u32string_view set) { return set.find(c) != std::u32string_view::npos; }

constexpr std::u32string_view kQueenSymbols = U"Qq1♛♕";
constexpr std::u32string_view kEmptySymbols = U"._-0·•□";
constexpr std::u32string_view kOpenMarks = U"*#XOxo";  // what these mean differs from site to site

}  // namespace nq
