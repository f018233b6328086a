#include "support/escaping.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace cli {

std::string in_quotes(std::string_view text) { return fmt::format("{:?}", text); }

// Quotes and backslashes stay as they are, so text that is already escaped does not change again.
std::string printable(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  std::string safe;
  for (auto at = text.begin(); at != text.end();) {
    const auto first_odd = std::find_if_not(at, text.end(), is_plain);
    safe.append(at, first_odd);
    at = std::find_if(first_odd, text.end(), is_plain);
    if (at == first_odd) break;
    const std::string literal = in_quotes(std::string(first_odd, at));
    safe.append(literal, 1, literal.size() - 2);
  }
  return safe;
}

std::string display_name(std::string_view path) {
  if (path == "-") return "standard input";
  const bool is_plain = printable(path) == path && path.find(": ") == std::string_view::npos;
  return is_plain ? std::string(path) : replaced(in_quotes(path), ": ", "\\x3a ");
}

std::string shell_word(std::string_view text) { return '\'' + replaced(std::string(text), "'", R"('\'')") + '\''; }

std::string markup_text(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    const bool special = std::string_view("<>&\"'").find(c) != std::string_view::npos;
    safe += special ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return safe;
}

}  // namespace cli
