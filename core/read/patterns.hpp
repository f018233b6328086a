// Runs of characters that the lexer must not cut at each sign. Each function looks at the start of its text.
#pragma once

#include "read/token.hpp"

namespace nq::read {

/// Such as +---+---+, ===== or a Markdown table's |---|---|. A line of dashes alone may be a row.
bool is_border(std::string_view line, const Reading& reading);

/// After #, % or //. But # is also a square, so it opens a comment only before what no row holds.
bool opens_comment(std::string_view text, bool starts_line, const Reading& reading);

/// Up to the next space, delimiter, bracket, colon or comment. A time and a web address are one field.
size_t length_of_field(std::string_view text, const Reading& reading);

constexpr size_t kLongestField = 1 << 22;  // bytes; far past any board's

// These are 0 if the text starts otherwise.
size_t length_of_colon(std::string_view text);                                // also = -> => :=
size_t length_of_frame(std::string_view text);                                // [Q] or [ ]
size_t length_of_fen_fields(std::string_view text);                           // " w - - 0 1"
size_t length_of_second_side(std::string_view text, std::string_view first);  // " x 8"

/// The sign that joins the numbers of 1/3 or 2-4-1-3, or the rows of .Q/Q., or else 0. A date has none.
char joiner_of(std::string_view field);

/// Takes the stars off a number or a square in bold type. Stars beside several 0s and 1s are squares.
std::string_view without_bold(std::string_view field, const Reading& reading);

inline bool is_named_mark(char c, const Reading& reading) {
  return static_cast<char32_t>(c) == reading.queen_mark || static_cast<char32_t>(c) == reading.blocked_mark;
}

}  // namespace nq::read
