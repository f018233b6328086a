#include "support/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace cli {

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
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string region_letters(const std::vector<uint32_t>& regions) {
  std::string letters;
  for (const uint32_t region : regions) letters += static_cast<char>(region < 26 ? 'A' + region : 'a' + region - 26);
  return letters;
}

std::string square_name(nq_square square, uint32_t base) {
  return fmt::format("({}, {})", square.row + base, square.column + base);
}

std::string lower_case(std::string_view text) {
  std::string lower;
  for (const char c : text) lower += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  return fmt::format("{}", fmt::join(parts, separator));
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

bool has_word(std::string_view list, std::string_view word) {
  return std::ranges::count(split_at(list, ' '), word) > 0;
}

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  for (size_t at = 0; (at = text.find(old_part, at)) != std::string::npos; at += new_part.size()) {
    text.replace(at, old_part.size(), new_part);
  }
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
  return fmt::format("{:.{}f} {}", value, value < 10 ? 2 : value < 100 ? 1 : 0, unit->name);
}

std::string table(std::vector<std::vector<std::string>> rows, std::string_view alignment) {
  std::vector<size_t> widths(alignment.size());
  for (auto& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      row[i] = printable(row[i]);
      widths[i] = std::max(widths[i], row[i].size());
    }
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
