#include "arguments/values.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "arguments/spelling.hpp"

namespace cli {
namespace {

std::optional<Count> number_in(std::string_view text, Count least, Count most) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  const auto value = from_decimal(text, most);
  return value && *value >= least ? value : std::nullopt;
}

std::optional<std::pair<uint32_t, uint32_t>> two_numbers_in(std::string_view text, char separator) {
  const size_t at = text.find(separator);
  if (at == std::string_view::npos) return std::nullopt;
  const auto first = number_in(text.substr(0, at), 0, UINT32_MAX);
  const auto second = number_in(text.substr(at + 1), 0, UINT32_MAX);
  if (!first || !second) return std::nullopt;
  return std::pair<uint32_t, uint32_t>(*first, *second);
}

}  // namespace

Count read_number(std::string_view text, Count least, Count most) {
  if (const auto value = number_in(text, least, most)) return *value;
  throw BadValue{"a whole number from " + decimal(least) + " to " + decimal(most)};
}

double read_seconds(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(seconds) || seconds < 0) {
    throw BadValue{"a number of seconds, such as 2.5"};
  }
  return seconds;
}

bool read_yes_or_no(std::string_view text) {
  const std::string word = lower_case(text);
  if (std::ranges::count(split_at("yes y true t on enable +", ' '), word) > 0) return true;
  if (std::ranges::count(split_at("no n false f off disable -", ' '), word) > 0) return false;
  char* end = nullptr;
  const long long number = std::strtoll(word.c_str(), &end, 10);
  if (*end != '\0') throw BadValue{"no value, or yes or no"};
  return number > 0;
}

uint32_t read_choice(const std::string& text, const std::vector<std::string>& names) {
  for (uint32_t index = 0; index < names.size(); ++index) {
    if (names[index] == text) return index;
  }
  throw BadValue{"one of " + joined(names, ", "), did_you_mean(text, names)};
}

uint32_t read_rules(const std::string& text) {
  return read_choice(text, {std::begin(kRuleNames), std::end(kRuleNames)});
}

nq_square read_square(std::string_view text) {
  if (const auto square = two_numbers_in(text, ',')) return {square->first, square->second};
  throw BadValue{"a row and a column, such as 2,5"};
}

std::pair<uint32_t, uint32_t> read_shard(std::string_view text) {
  const auto shard = two_numbers_in(text, '/');
  if (!shard || shard->first < 1 || shard->first > shard->second) throw BadValue{"I/K with I from 1 to K, such as 3/8"};
  return *shard;
}

const std::string& read_word(const std::string& text) {
  if (text.empty()) throw BadValue{"a value"};
  return text;
}

}  // namespace cli
