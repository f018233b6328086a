// Tags, LaTeX and Markdown around an answer.
#include <algorithm>

#include "text/read/characters.hpp"
#include "text/read/last/last.hpp"

namespace nq {
namespace {

constexpr size_t kLongestTag = 60;
constexpr std::string_view kAnswerTags =
    " answer final_answer final-answer finalanswer final solution result output board ";

std::string_view letters_at(std::string_view text) {
  text = text.substr(0, kLongestTag);
  return text.substr(0, std::ranges::find_if_not(text, is_ascii_letter) - text.begin());
}

// The whole of a tag such as <td> or </answer>, or nothing.
std::string_view tag_at(std::string_view text) {
  text = text.substr(0, kLongestTag);
  const size_t end = text.find_first_of("<>\n", 1);
  const bool named = !letters_at(text.substr(text.starts_with("</") ? 2 : 1)).empty() || text.starts_with("<|");
  return named && end != kNowhere && text[end] == '>' ? text.substr(0, end + 1) : "";
}

// Overwrites markup, so that every other character keeps its place.
class Eraser {
 public:
  Eraser(std::string_view text, TextPace& poller) : text_(text), poller_(poller), plain_(text) {}

  std::string erase() && {
    while (at_ < text_.size()) {
      poller_.step(0);
      const std::string_view rest = text_.substr(at_);
      const char c = rest.front();
      if (c == '\\') {
        erase_command(rest);
      } else if (const std::string_view tag = c == '<' ? tag_at(rest) : ""; !tag.empty()) {
        replace(tag.size(), is_listed(tag, " <br> <br/> </tr> </li> </p> ") ? kSoftLineEnd
                            : tag == "</td>"                                ? ','
                                                                            : ' ');
      } else if ((c == '*' || c == '_') && is_emphasis(rest)) {
        replace(rest.size() > 1 && rest[1] == c ? 2 : 1, ' ');
      } else if (static_cast<uint8_t>(c) >= 0xE3 && static_cast<uint8_t>(c) <= 0xE9 &&
                 rest.size() >= 3) {  // Chinese and Japanese set no space before a number
        replace(3, ':');
      } else if (c == '{' || c == '}') {
        erase_brace(c);
      } else {
        const bool ends_sentence = (c == '!' || c == '?') && at_ > 0 && is_digit(text_[at_ - 1]);
        ends_sentence || c == '$' || c == '&' || c == '~' ? replace(1, ' ') : void(++at_);
      }
    }
    return std::move(plain_);
  }

 private:
  void replace(size_t length, char first) {
    plain_.replace(at_, length, length, ' ');
    plain_[at_] = first;
    at_ += length;
  }

  // Stars and underscores are squares too, as in "**Q*".
  bool is_emphasis(std::string_view rest) const {
    const size_t begin = at_ - std::min<size_t>(at_, 12);
    std::string_view before = text_.substr(begin, at_ - begin), after = rest.substr(0, 12);
    before.remove_prefix(before.find_last_of(" \n\"|") + 1);
    after = after.substr(0, after.find_first_of(" \n\"|"));
    const std::string field = formatted("{}{}", before, after);
    const std::string_view core = trimmed(field, "*_,");
    if (field == "**Q**" || (core.size() == 1 && is_digit(core[0]) && std::ranges::count(field, rest[0]) <= 2))
      return true;
    return has_any_of(core, "23456789[]():") || (rest.starts_with("**") && has_any_of(core, "aeiuwlnrst"));
  }

  // The braces of a command go with it, but those of a list stay.
  void erase_brace(char brace) {
    if (brace == '{') braces_.push_back(at_ == command_end_);
    const bool of_command = !braces_.empty() && braces_.back();
    if (brace == '}' && !braces_.empty()) braces_.pop_back();
    of_command ? replace(1, ' ') : void(++at_);
  }

  void erase_command(std::string_view rest) {
    const std::string_view name = letters_at(rest.substr(1));
    if (rest.starts_with("\\\\")) return replace(2, kSoftLineEnd);
    if (rest.starts_with("\\n") && !is_listed(name, " ne neq not neg "))
      return replace(name == "newline" ? 8 : 2, kSoftLineEnd);
    if (name.empty()) return replace(has_any_of(rest.substr(1, 1), "()[],;!:") ? 2 : 1, ' ');
    size_t length = 1 + name.size();
    for (int group = 0; group < 2 && (name == "begin" || name == "end") && rest.substr(length).starts_with('{');
         ++group) {
      const std::string_view ahead = rest.substr(length, kLongestTag);
      if (const size_t end = ahead.find_first_of("}\n"); end != kNowhere && ahead[end] == '}') length += end + 1;
    }
    const char symbol = is_listed(name, " cdot bullet square ")     ? '.'
                        : is_listed(name, " to rightarrow mapsto ") ? ':'
                        : name == "queen"                           ? 'Q'
                                                                    : ' ';
    replace(length, is_listed(name, " dots ldots cdots ") ? '?' : symbol);
    command_end_ = at_;
  }

  std::string_view text_;
  TextPace& poller_;
  std::string plain_;
  size_t at_ = 0, command_end_ = kNowhere;
  std::vector<bool> braces_;  // that are open: whether each is a command's
};

std::string_view up_to_closing_brace(std::string_view text, TextPace& poller) {
  size_t depth = 1, at = 0;
  for (; at < text.size(); ++at) {
    poller.step(0);
    if (text[at] == '{') ++depth;
    if (text[at] == '}' && --depth == 0) break;
  }
  return text.substr(0, at);
}

}  // namespace

std::string without_markup(std::string_view text, TextPace& poller) { return Eraser(text, poller).erase(); }

std::optional<std::string_view> last_marked_answer(std::string_view text, TextPace& poller) {
  size_t start = kNowhere, end = kNowhere;
  bool boxed = false;
  for (size_t at = 0; at < text.size(); ++at) {
    poller.step(0);
    if (text[at] != '<' && text[at] != '\\') continue;
    const std::string_view rest = text.substr(at), tag = text[at] == '<' ? tag_at(rest) : "";
    if (rest.starts_with("\\boxed{") || rest.starts_with("\\boxed {") || rest.starts_with("\\fbox{")) {
      start = text.find('{', at) + 1;
      boxed = true;
    } else if (!is_listed(trimmed(tag, "</>"), kAnswerTags)) {
      continue;
    } else if (tag.starts_with("</")) {
      end = std::min(end, at);
    } else if (!rest.substr(tag.size()).starts_with("</") && !rest.substr(tag.size()).starts_with(" tag")) {
      start = at + tag.size();
      end = kNowhere;
      boxed = false;
    }
  }
  if (start == kNowhere) return std::nullopt;
  return boxed ? up_to_closing_brace(text.substr(start), poller)
               : text.substr(start, end > start ? end - start : kNowhere);
}

}  // namespace nq
