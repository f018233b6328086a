#include "arguments/spelling.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace cli {
namespace {

// Whether that many slips turn one word into the other. A slip adds, drops or changes a letter, or swaps two.
bool within_slips(std::string_view a, std::string_view b, size_t slips) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  if (a.empty() || b.empty()) return a.size() + b.size() <= slips;
  if (slips-- == 0) return false;
  const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  return within_slips(a.substr(1), b, slips) || within_slips(a, b.substr(1), slips) ||
         within_slips(a.substr(1), b.substr(1), slips) || (swapped && within_slips(a.substr(2), b.substr(2), slips));
}

std::string letters_of(std::string_view word) {
  return lower_case(word.substr(std::min(word.find_first_not_of('-'), word.size())));
}

}  // namespace

std::string did_you_mean(std::string_view word, const std::vector<std::string>& names) {
  const auto suggestion = [](const std::string& name) { return fmt::format("; did you mean {}?", in_quotes(name)); };
  const std::string typed = letters_of(word);
  const size_t most_slips = typed.size() > 4 ? 2 : 1;  // two slips turn a short word into almost any other
  for (size_t slips = 0; slips <= most_slips; ++slips) {
    for (const std::string& name : names) {
      if (within_slips(typed, letters_of(name), slips)) return suggestion(name);
    }
  }
  std::vector<std::string> completions;
  for (const std::string& name : names) {
    if (!typed.empty() && letters_of(name).starts_with(typed)) completions.push_back(name);
  }
  return completions.size() == 1 ? suggestion(completions.front()) : "";
}

}  // namespace cli
