#include "text/read/forms/objects.hpp"

#include <algorithm>

#include "text/read/characters.hpp"

namespace nq {

size_t length_of_value(std::string_view text, uint32_t line, const Reading& reading) {
  size_t depth = 0;
  char quote = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    reading.poller->step(0);
    const char c = text[at];
    if (quote != 0) {
      at += c == '\\' ? 1 : 0;
      if (c != quote) continue;
      quote = 0;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == '[' || c == '{' || c == '(') {
      ++depth;
    } else if (c == ']' || c == '}' || c == ')') {
      --depth;
    }
    if (depth == 0 && quote == 0) return at + 1;
  }
  throw reading.refusal(line, {in_quotes(text), " is never closed"});
}

std::vector<Member> members_of(std::string_view value, uint32_t line, const Reading& reading) {
  const bool has_keys = value.front() == '{';
  std::string_view rest = value.substr(1, value.size() - 2);
  const auto take = [&](size_t length) {
    const std::string_view taken = rest.substr(0, length);
    line += static_cast<uint32_t>(std::ranges::count(taken, '\n'));
    rest.remove_prefix(taken.size());
    return taken;
  };
  const auto take_value = [&] {
    reading.poller->step(0);
    const bool is_enclosed = has_any_of(rest.substr(0, 1), "\"'[{(");
    return trimmed(take(is_enclosed ? length_of_value(rest, line, reading) : rest.find_first_of(",:\n")));
  };
  const auto skip_space = [&] { take(rest.find_first_not_of(" \t\n")); };
  const auto expect = [&](std::string_view sign) {
    skip_space();
    if (!rest.starts_with(sign))
      throw reading.refusal(line, {"expected ", in_quotes(sign), ", but found ", in_quotes(rest)});
    take(1);
    skip_space();
  };
  std::vector<Member> members;
  for (skip_space(); !rest.empty();) {
    Member& member = members.emplace_back();
    if (has_keys) {
      member.key = trimmed(take_value(), "\"'");
      expect(":");
    }
    member.line = line;
    member.value = take_value();
    skip_space();
    if (!rest.empty()) expect(",");
  }
  return members;
}

bool starts_object(std::string_view text) {
  text = trimmed(text.substr(0, 400), "[ \t\n");
  if (!text.starts_with('{')) return false;
  const size_t colon = text.find_first_of(":,[{}", 1);
  return colon != kNowhere && text[colon] == ':';
}

std::string unescaped(std::string_view string, TextPace& poller) {
  std::string text;
  for (size_t at = 1; at + 1 < string.size(); ++at) {
    poller.step(0);
    const bool escaped = string[at] == '\\';
    const char c = string[at += escaped ? 1 : 0];
    if (!escaped || c != 'r') text += escaped && c == 'n' ? '\n' : escaped && c == 't' ? '\t' : c;
  }
  return text;
}

}  // namespace nq
