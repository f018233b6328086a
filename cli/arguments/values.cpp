#include "arguments/values.hpp"

#include <nqueens/puzzle.h>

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

std::optional<double> real_number_in(const std::string& text) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<std::pair<uint32_t, uint32_t>> two_numbers_in(std::string_view text, std::string_view separator) {
  const size_t at = text.find(separator);
  if (at == std::string_view::npos) return std::nullopt;
  const auto first = number_in(text.substr(0, at), 0, UINT32_MAX);
  const auto second = number_in(text.substr(at + separator.size()), 0, UINT32_MAX);
  if (!first || !second) return std::nullopt;
  return std::pair<uint32_t, uint32_t>(*first, *second);
}

uint32_t index_among(const std::vector<std::string>& names, const std::string& text) {
  for (uint32_t index = 0; index < names.size(); ++index) {
    if (names[index] == text) return index;
  }
  throw BadValue{"one of " + joined(names, ", "), did_you_mean(text, names)};
}

}  // namespace

Count read_number(std::string_view text, Count least, Count most) {
  if (const auto value = number_in(text, least, most)) return *value;
  throw BadValue{fmt::format("a whole number from {} to {}", least, most)};
}

double read_seconds(const std::string& text) {
  if (const auto seconds = real_number_in(text); seconds && *seconds >= 0) return *seconds;
  throw BadValue{"a number of seconds, such as 2.5"};
}

double read_fraction(const std::string& text) {
  if (const auto fraction = real_number_in(text); fraction && *fraction > 0 && *fraction < 1) return *fraction;
  throw BadValue{"a number between 0 and 1, such as 0.05"};
}

bool read_yes_or_no(std::string_view text) {
  const std::string word = lower_case(text);
  if (has_word("yes y true t on enable +", word)) return true;
  if (has_word("no n false f off disable -", word)) return false;
  char* end = nullptr;
  const long long number = std::strtoll(word.c_str(), &end, 10);
  if (*end != '\0') throw BadValue{"no value, or yes or no"};
  return number > 0;
}

uint32_t read_rules(const std::string& text) {
  return index_among({std::begin(kRuleNames), std::end(kRuleNames)}, text);
}

uint32_t read_kind(const std::string& text) { return index_among({"queens", "blocked", "regions"}, text); }

uint32_t read_difficulty(const std::string& text) {
  return NQ_EASY + index_among({kDifficultyNames + NQ_EASY, std::end(kDifficultyNames)}, text);
}

nq_square read_square(std::string_view text) {
  if (const auto square = two_numbers_in(text, ",")) return {square->first, square->second};
  throw BadValue{"a row and a column, such as 2,5"};
}

std::pair<uint32_t, uint32_t> read_shard(std::string_view text) {
  const auto shard = two_numbers_in(text, "/");
  if (!shard || shard->first < 1 || shard->first > shard->second) throw BadValue{"I/K with I from 1 to K, such as 3/8"};
  return *shard;
}

std::pair<uint32_t, uint32_t> read_scores(std::string_view text) {
  const std::string no_least = text.starts_with("..") ? "0" : "",
                    no_most = text.ends_with("..") ? decimal(UINT32_MAX) : "";
  const auto scores = two_numbers_in(no_least + std::string(text) + no_most, "..");
  if (scores && scores->first <= scores->second && scores->second > 0) return *scores;
  throw BadValue{"A..B with A at most B, and B above 0, such as 30..50 or 60.."};
}

const std::string& read_word(const std::string& text) {
  if (text.empty()) throw BadValue{"a value"};
  return text;
}

void store_only_file(std::string& stored, const std::string& path) {
  if (!stored.empty() && stored != path) throw BadValue{"one file", " as well as " + in_quotes(stored)};
  stored = read_word(path);
}

}  // namespace cli
