// Tags, LaTeX and Markdown around an answer.
#include <array>

#include "read/last/last.hpp"

namespace nq::read {
namespace {

constexpr size_t kLongestTag = 60;
constexpr std::string_view kAnswerTags =
    "answer final_answer final-answer finalanswer final solution result output board";
constexpr std::string_view kThinkingTags = "think thinking reasoning thought scratchpad";

std::string_view letters_at(std::string_view text) {
  text = text.substr(0, kLongestTag);
  return text.substr(0, std::ranges::find_if_not(text, is_ascii_letter) - text.begin());
}

// The whole of a tag such as <td> or </answer>, or nothing.
std::string_view tag_at(std::string_view text) {
  text = text.substr(0, kLongestTag);
  const size_t end = text.find_first_of("<>\n", 1);
  const bool is_named = !letters_at(text.substr(text.starts_with("</") ? 2 : 1)).empty() || text.starts_with("<|");
  return is_named && end != kNowhere && text[end] == '>' ? text.substr(0, end + 1) : "";
}

template <class Visit>
void for_each_tag(std::string_view text, std::string_view names, Workspace& work, Visit visit) {
  for (size_t at = text.find('<'); at != kNowhere; at = text.find('<', at + 1)) {
    work.step(kLongestTag);
    const std::string_view tag = tag_at(text.substr(at));
    if (!tag.empty() && is_listed(trimmed(tag, "</>"), names)) visit(at, tag);
  }
}

// Thinking that never ends has given no answer.
std::string_view after_thinking(std::string_view text, Workspace& work) {
  size_t start = 0, end = kNowhere;
  for_each_tag(text, kThinkingTags, work, [&](size_t at, std::string_view tag) {
    if (!tag.starts_with("</")) return void(end = std::min(end, at));
    // An answer may also come first, and its reasons after it.
    if (end == kNowhere || !trimmed(text.substr(at + tag.size(), kLongestTag)).empty())
      std::tie(start, end) = std::pair(at + tag.size(), kNowhere);
  });
  return text.substr(start, end == kNowhere ? end : end - start);
}

std::string_view up_to_closing_brace(std::string_view text, Workspace& work) {
  size_t at = 0;
  for (size_t depth = 1; at < text.size(); ++at) {
    work.step();
    if (text[at] == '{') ++depth;
    if (text[at] == '}' && --depth == 0) break;
  }
  return text.substr(0, at);
}

class MarkupEraser {
 public:
  MarkupEraser(std::string_view text, Workspace& work) : text_(text), work_(work), plain_(text) {}

  std::string erase() && {
    static constexpr std::array<bool, 256> kMayStartMarkup = [] {
      std::array<bool, 256> table{};
      for (const unsigned char c : std::string_view("\\<*_{}$&~\xE3\xE4\xE5\xE6\xE7\xE8\xE9")) table[c] = true;
      return table;
    }();
    while (at_ < text_.size()) {
      const size_t start = at_, end = std::min(text_.size(), at_ + (1 << 16));
      while (at_ < end && !kMayStartMarkup[static_cast<unsigned char>(text_[at_])]) ++at_;
      work_.step(at_ - start);
      if (at_ < end) erase_next(text_.substr(at_));
    }
    return std::move(plain_);
  }

 private:
  void erase_next(std::string_view rest) {
    const char c = rest.front();
    if (static_cast<char32_t>(c) == work_.reading.queen_mark) return void(++at_);
    switch (c) {
      case '\\': return erase_command(rest);
      case '<': return erase_tag(tag_at(rest));
      case '*':
      case '_': return is_emphasis(rest) ? replace(rest.size() > 1 && rest[1] == c ? 2 : 1, ' ') : void(++at_);
      case '{':
      case '}': return erase_brace(c);
      case '$':
      case '&':
      case '~': return replace(1, ' ');
      default:
        return replace(
            3, rest.size() > 3 && is_digit(rest[3]) ? ':' : ' ');  // Chinese and Japanese set no space before a number
    }
  }

  void replace(size_t length, char first) {
    std::fill_n(&plain_[at_], length, ' ');
    plain_[at_] = first;
    at_ += length;
  }

  void erase_tag(std::string_view tag) {
    if (tag.empty()) return void(++at_);
    replace(tag.size(), is_listed(tag, "<br> <br/> </tr> </li> </p>") ? kSoftLineEnd : tag == "</td>" ? ',' : ' ');
  }

  // Stars and underscores are squares too, as in "**Q*", and a part of names such as row_1.
  bool is_emphasis(std::string_view rest) const {
    constexpr size_t kReach = 12;
    const size_t begin = at_ - std::min(at_, kReach);
    std::string_view before = text_.substr(begin, at_ - begin), after = rest.substr(0, kReach);
    before.remove_prefix(before.find_last_of(" \n\"|") + 1);
    after = after.substr(0, after.find_first_of(" \n\"|"));
    const std::string_view field(before.data(), before.size() + after.size()), core = trimmed(field, "*_,");
    if (rest[0] == '_' && !before.empty() && is_ascii_letter(before.back()) && after.size() > 1 && is_digit(after[1]))
      return false;
    if (field == "**Q**" || (core.size() == 1 && is_digit(core[0]) && std::ranges::count(field, rest[0]) <= 2))
      return true;
    return core.find_first_of("23456789[]():") != kNowhere ||
           (rest.starts_with("**") && core.find_first_of("aeiuwlnrst") != kNowhere);
  }

  // The braces of a command go with it, but those of a list stay.
  void erase_brace(char brace) {
    if (brace == '{') braces_.push_back(at_ == command_end_);
    const bool is_of_command = !braces_.empty() && braces_.back();
    if (brace == '}' && !braces_.empty()) braces_.pop_back();
    is_of_command ? replace(1, ' ') : void(++at_);
  }

  void erase_command(std::string_view rest) {
    const std::string_view name = letters_at(rest.substr(1));
    if (rest.starts_with("\\\\")) return replace(2, kSoftLineEnd);
    if (rest.starts_with("\\n") && !is_listed(name, "ne neq not neg"))
      return replace(name == "newline" ? 8 : 2, kSoftLineEnd);
    if (name.empty()) return replace(rest.size() > 1 && has("()[],;!:", rest.substr(1, 1)) ? 2 : 1, ' ');
    size_t length = 1 + name.size();
    for (int group = 0; group < 2 && (name == "begin" || name == "end") && rest.substr(length).starts_with('{');
         ++group) {
      const std::string_view ahead = rest.substr(length, kLongestTag);
      if (const size_t end = ahead.find_first_of("}\n"); end != kNowhere && ahead[end] == '}') length += end + 1;
    }
    const char symbol = is_listed(name, "cdot bullet square")     ? '.'
                        : is_listed(name, "to rightarrow mapsto") ? ':'
                        : is_listed(name, "dots ldots cdots")     ? '?'
                        : name == "queen"                         ? 'Q'
                                                                  : ' ';
    replace(length, symbol);
    command_end_ = at_;
  }

  std::string_view text_;
  Workspace& work_;
  std::string plain_;
  size_t at_ = 0, command_end_ = kNowhere;
  std::vector<bool> braces_;  // that are open: whether each is a command's
};

}  // namespace

Passage passage_of(std::string_view text, Workspace& work) {
  text = after_thinking(text, work);
  size_t start = 0, end = kNowhere;
  for_each_tag(text, kAnswerTags, work, [&](size_t at, std::string_view tag) {
    const std::string_view after = text.substr(at + tag.size());
    if (tag.starts_with("</")) {
      end = std::min(end, at);
    } else if (!after.starts_with("</") && !after.starts_with(" tag")) {  // as in the task's own words
      std::tie(start, end) = std::pair(at + tag.size(), kNowhere);
    }
  });
  size_t box = 0;
  for (size_t at = text.find('\\', start); at != kNowhere; at = text.find('\\', at + 1)) {
    work.step();
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("\\boxed{") || rest.starts_with("\\boxed {") || rest.starts_with("\\fbox{"))
      box = text.find('{', at) + 1;
  }
  if (box != 0) return {up_to_closing_brace(text.substr(box), work), true};
  return start != 0 ? Passage{text.substr(start, end - start), true} : Passage{text, false};
}

std::string without_markup(std::string_view text, Workspace& work) { return MarkupEraser(text, work).erase(); }

}  // namespace nq::read
