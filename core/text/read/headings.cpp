#include "text/read/headings.hpp"

#include <algorithm>

#include "text/read/characters.hpp"
#include "text/read/rows.hpp"

namespace nq {
namespace {

bool has_any(std::string_view words, std::initializer_list<std::string_view> parts) {
  const std::string heading = cat(' ', lowercase(words.substr(0, kLongestHeading)), ' ');
  return std::ranges::any_of(parts, [&](std::string_view part) { return heading.find(part) != kNowhere; });
}

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

}  // namespace

std::optional<Role> role_named(std::string_view words) {
  const bool blocked = has_any(words, {"block", "forbid", "exclu"}), queens = has_any(words, {"queen", "given"});
  if (!blocked && !queens) return std::nullopt;
  const bool negated = has_any(words, {" no queen", " not ", " non-", " never ", " without ", "unblock"});
  return negated || (blocked && queens) ? Role::kUnclear : blocked ? Role::kBlocked : Role::kQueens;
}

std::optional<Role> role_of_label(std::string_view label) {
  if (const auto role = role_named(label)) return role;
  if (label.find_first_not_of("0123456789#:=.) \t") == kNowhere) return std::nullopt;
  return has_any(label, {"solution", "answer", "board", "puzzle", "position"}) ? Role::kQueens : Role::kUnclear;
}

bool looks_like_squares(std::string_view line, uint32_t n) {
  if (const size_t colon = line.find_first_of(":="); colon != kNowhere) {
    const std::string_view label = line.substr(0, colon);
    line.remove_prefix(colon + 1);
    const bool total = has_digit(label) || integer(trimmed(line)) || has_any(line, {"solution"});
    if (role_named(label) && has_digit(line) && !total) return true;
  }
  const bool one_pair = count_tokens(line) == 2 && line.find_first_of(",;\t") != kNowhere;  // such as "NaN,3"
  bool after_index = one_pair;
  for (auto token = take_token(line); !token.empty(); token = take_token(line)) {
    token = trimmed(token, "[](){}.");
    const auto square = chess_square(token);
    if (square && std::max(square->first, square->second) < n) return true;
    const bool index = integer(token).value_or(INT64_MAX) <= n;
    if (std::exchange(after_index, index || one_pair) && index) return true;
  }
  return false;
}

}  // namespace nq
