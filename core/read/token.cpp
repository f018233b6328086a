#include "read/token.hpp"

namespace nq::read {

std::string_view digits_of(const Token& token) {
  if (!token.is(Kind::kNumber)) return {};
  const std::string_view digits = trimmed(token.text(), " .!?");
  return std::ranges::all_of(digits, is_digit) ? digits : std::string_view();
}

bool is_packed_board(const Token& token) {
  const std::string_view digits = token.length >= 4 ? digits_of(token) : std::string_view();
  if (digits.size() < 4) return false;
  const auto [least, most] = std::ranges::minmax(digits);
  if (digits.size() > kDigits.size()) return most <= '1';
  return most - '0' < std::ssize(digits) + (least > '0' ? 1 : 0);
}

Tokens without_blank_ends(Tokens tokens) {
  while (!tokens.empty() && tokens.front().is(Kind::kBlank)) tokens = tokens.subspan(1);
  while (!tokens.empty() && tokens.back().is(Kind::kBlank)) tokens = tokens.first(tokens.size() - 1);
  return tokens;
}

std::string in_quotes(Tokens tokens) {
  constexpr size_t kEnough = 40;  // tokens, and bytes of each
  std::string text;
  for (const Token& token : tokens.first(std::min(tokens.size(), kEnough))) {
    if (&token != tokens.data() && token.gap != 0) text += token.gap;
    text += start_of(token.text(), kEnough);
  }
  return in_quotes(text);
}

std::vector<Token> rematched(const std::vector<Token>& tokens) {
  TokenList list;
  list.reserve(tokens.size());
  for (Token token : tokens) {
    if (token.is(Kind::kClose) && list.innermost().empty()) token.kind = Kind::kSign;
    token.is(Kind::kOpen) ? list.open(token) : token.is(Kind::kClose) ? list.close(token) : list.add(token);
  }
  while (!list.innermost().empty()) list.abandon();
  return list.take();
}

void TokenList::open(const Token& bracket) {
  if (!open_.empty()) open_.back().holds_lists = true;
  open_.push_back({tokens_.size(), false});
  add(bracket);
}

void TokenList::close(Token bracket) {
  const auto [at, holds_lists] = open_.back();
  open_.pop_back();
  const auto inside = tokens_.begin() + static_cast<ptrdiff_t>(at) + 1;
  const auto is_line_end = [](const Token& token) { return token.is(Kind::kLineEnd) || token.is(Kind::kComment); };
  const auto is_cell = [&](const Token& token) { return token.is_value() || token.quoted || is_line_end(token); };
  const auto names = [&](Term axis) {
    return std::ranges::find(inside, tokens_.end(), axis, &Token::term) != tokens_.end();
  };
  const auto is_square = [&, at = at] {
    return tokens_.size() - at <= kLongestSquare && names(Term::kRow) && names(Term::kColumn);
  };
  if (!holds_lists && (std::all_of(inside, tokens_.end(), is_cell) || is_square())) {
    tokens_.erase(std::remove_if(inside, tokens_.end(), is_line_end), tokens_.end());
  }
  tokens_[at].value = static_cast<int32_t>(tokens_.size() - at);
  bracket.value = holds_lists ? 1 : 0;
  add(bracket);
}

Tokens TokenList::innermost() const { return open_.empty() ? Tokens() : Tokens(tokens_).subspan(open_.back().at); }

void TokenList::abandon() {
  tokens_[open_.back().at].kind = Kind::kSign;
  open_.pop_back();
}

}  // namespace nq::read
