// The tokens of ASP and Essence: names, numbers and single signs, between comments of four styles.
#pragma once

#include <algorithm>

#include "text/read/attempt.hpp"
#include "text/read/characters.hpp"

namespace nq {

inline bool is_name_character(char c) { return is_digit(c) || is_ascii_letter(c) || c == '_' || c == '#'; }

class Statements {
 public:
  /// It accounts for the lines that it skips.
  Statements(std::string_view text, Attempt& attempt) : rest_(text), attempt_(attempt) { advance(); }

  /// Empty at the end.
  std::string_view token() const { return token_; }
  uint32_t line() const { return line_; }
  bool opens_line() const { return opens_line_; }

  /// From the token to the end of its line.
  std::string_view rest_of_line(size_t at_most = kNowhere) const {
    const std::string_view text = std::string_view(token_.data(), token_.size() + rest_.size()).substr(0, at_most);
    return text.substr(0, text.find('\n'));
  }

  void skip(size_t bytes) {
    rest_ = std::string_view(token_.data(), token_.size() + rest_.size()).substr(bytes);
    advance();
  }

  void take() {
    attempt_.take(line_);
    advance();
  }

  bool accept(std::string_view expected) {
    if (token_ != expected) return false;
    take();
    return true;
  }

  Refusal unexpected(std::string_view wanted) const {
    return attempt_.reading.refusal(
        line_, {"expected ", wanted, ", but found ", token_.empty() ? "the end" : in_quotes(token_)});
  }

  void expect(std::string_view expected) {
    if (!accept(expected)) throw unexpected(in_quotes(expected));
  }

  int64_t number() {
    const auto value = integer(token_);
    if (!value) throw unexpected("a number");
    take();
    return *value;
  }

 private:
  size_t length_of_comment() const {
    if (rest_.starts_with("%*")) return std::min(rest_.find("*%", 2), rest_.size() - 2) + 2;
    const bool opens =
        rest_.starts_with('%') || rest_.starts_with('$') || rest_.starts_with("# ") || rest_.starts_with("//");
    return opens ? std::min(rest_.find('\n'), rest_.size()) : 0;
  }

  void note(Use use) {
    if (attempt_.uses[line_] == Use::kOpen) attempt_.uses[line_] = use;
  }

  void advance() {
    opens_line_ = token_.data() == nullptr;
    while (!rest_.empty()) {
      const size_t comment = length_of_comment();
      if (comment == 0 && !has(" \t\n", rest_.substr(0, 1))) break;
      for (const char c : rest_.substr(0, std::max<size_t>(comment, 1))) {
        attempt_.reading.poller->step(0);
        if (comment > 0) note(Use::kComment);
        if (c != '\n') continue;
        note(Use::kBlank);
        line_ += line_ + 1 < attempt_.uses.size() ? 1 : 0;
        opens_line_ = true;
      }
      rest_.remove_prefix(std::max<size_t>(comment, 1));
    }
    if (rest_.empty() && line_ < attempt_.uses.size()) note(Use::kBlank);
    const size_t length = std::ranges::find_if_not(rest_, is_name_character) - rest_.begin();
    token_ = rest_.substr(0, std::max<size_t>(length, 1));
    rest_.remove_prefix(token_.size());
  }

  std::string_view rest_, token_;
  Attempt& attempt_;
  uint32_t line_ = 1;
  bool opens_line_ = true;
};

}  // namespace nq
