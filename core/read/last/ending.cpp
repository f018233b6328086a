// A long text mostly has its answer at the end. These find how much of the end is worth reading first.
#include "read/last/last.hpp"

namespace nq::read {
namespace {

constexpr size_t kBeforeAnswer = 12;  // bytes: room for "**Final "
constexpr size_t kLastLines = 160;    // bytes: a list, and enough words before it to tell a check from an answer

// Searches forwards, and by the rarer letters, since that is several times as quick.
size_t last_word_answer(std::string_view text) {
  size_t last = kNowhere;
  for (const std::string_view letters : {"swer", "SWER"}) {
    for (size_t at = text.find(letters); at != kNowhere; at = text.find(letters, at + 1)) {
      last = last == kNowhere ? at : std::max(last, at);
    }
  }
  return last;
}

Term take_last_word(std::string_view& text) {
  const size_t length = std::find_if_not(text.rbegin(), text.rend(), is_ascii_letter) - text.rbegin();
  const Term term = term_of(text.substr(text.size() - length));
  text.remove_suffix(length);
  return term;
}

// As "(column, row)" does, for all pairs that follow.
bool tells_order_of_pairs(std::string_view text) {
  for (const char closer : {')', ']', '}'}) {
    for (size_t end = text.find(closer); end != kNowhere; end = text.find(closer, end + 1)) {
      std::string_view before = text.substr(0, end);
      if (take_last_word(before) != Term::kRow) continue;
      before = before.substr(0, before.find_last_not_of(",; ") + 1);
      if (take_last_word(before) == Term::kColumn) return true;
    }
  }
  return false;
}

}  // namespace

Endings endings_of(std::string_view text) {
  constexpr size_t kLongestText = 1 << 20;  // these searches do not poll
  if (text.size() > kLongestText || tells_order_of_pairs(text)) return {};
  const size_t answer = last_word_answer(text);
  Endings endings{.says_answer = answer != kNowhere};
  size_t length = endings.says_answer ? text.size() - answer + kBeforeAnswer : kLastLines;
  for (; length < text.size() / 2; length *= 4) {
    const size_t space = text.find_last_of(" \n", text.size() - length);
    if (space != kNowhere) endings.texts.push_back(text.substr(space + 1));
  }
  return endings;
}

}  // namespace nq::read
