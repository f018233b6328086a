// Cuts a JSON object, or a dictionary as Python prints it, into its members. A value stays text, since
// the other forms read it.
#pragma once

#include "text/read/reading.hpp"

namespace nq {

struct Member {
  std::string_view key;  // without quotes; empty in an array
  std::string_view value;
  uint32_t line;  // of the value
};

/// The length of the string, object or array with which the text starts. Throws if it is never closed.
size_t length_of_value(std::string_view text, uint32_t line, const Reading& reading);

/// Of a whole object or array.
std::vector<Member> members_of(std::string_view value, uint32_t line, const Reading& reading);

inline bool is_string(std::string_view value) { return value.starts_with('"') || value.starts_with('\''); }

/// Whether the text starts with an object, or with an array of them. "{1, 3, 0, 2}" is a list.
bool starts_object(std::string_view text);

/// A string's text, without its quotes and escapes.
std::string unescaped(std::string_view string, TextPace& poller);

}  // namespace nq
