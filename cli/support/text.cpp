#include "support/text.hpp"

#include <algorithm>
#include <cstdio>

namespace cli {

std::string decimal(Count count) {
  const nq_u128 value = to_c(count);
  char text[NQ_DECIMAL_SIZE];
  return nq_decimal(&value, text);
}

std::optional<Count> from_decimal(std::string_view text, Count most) {
  Count value = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9' || value > (~Count{0} - (digit - '0')) / 10) return std::nullopt;
    value = value * 10 + (digit - '0');
  }
  if (text.empty() || value > most) return std::nullopt;
  return value;
}

std::string counted(Count count, std::string_view noun) {
  return decimal(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string region_letters(const std::vector<uint32_t>& regions) {
  std::string letters;
  for (const uint32_t region : regions) letters += static_cast<char>(region < 26 ? 'A' + region : 'a' + region - 26);
  return letters;
}

std::string in_quotes(std::string_view text) { return '"' + std::string(text) + '"'; }

std::string lower_case(std::string_view text) {
  std::string lower;
  for (const char c : text) lower += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (size_t i = 0; i < parts.size(); ++i) text.append(i > 0 ? separator : "").append(parts[i]);
  return text;
}

std::vector<std::string> split_at(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const size_t length = std::min(text.find(separator), text.size());
    if (length > 0) parts.emplace_back(text.substr(0, length));
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return parts;
}

std::string fixed(double value, int digits) {
  char text[64];
  std::snprintf(text, sizeof text, "%.*f", digits, value);
  return text;
}

std::string duration(double seconds) {
  struct Unit {
    double seconds, used_below;
    const char* name;
  };
  constexpr Unit kUnits[] = {{1e-6, 1000, "us"}, {1e-3, 1000, "ms"},   {1, 100, "s"},         {60, 100, "min"},
                             {3600, 48, "h"},    {86400, 730, "days"}, {31557600, 0, "years"}};
  const Unit* unit = kUnits;
  while (unit->used_below != 0 && seconds >= unit->seconds * unit->used_below) ++unit;
  const double value = seconds / unit->seconds;
  return fixed(value, value < 10 ? 2 : value < 100 ? 1 : 0) + ' ' + unit->name;
}

std::string markup_text(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    const bool special = std::string_view("<>&\"'").find(c) != std::string_view::npos;
    safe += special ? "&#" + std::to_string(int{c}) + ';' : std::string(1, c);
  }
  return safe;
}

std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view alignment) {
  std::vector<size_t> widths(alignment.size());
  for (const auto& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const auto& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - row[i].size(), ' ');
      text.append(i > 0 ? "  " : "").append(alignment[i] == 'r' ? padding + row[i] : row[i] + padding);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace cli
