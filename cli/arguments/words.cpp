#include "arguments/words.hpp"

#include <algorithm>

#include "arguments/spelling.hpp"
#include "arguments/values.hpp"
#include "support/errors.hpp"

namespace cli {
namespace {

// "-" is standard input, and "-3" is better refused as a number.
bool looks_like_option(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

const Option& option_named(const std::string& name) {
  std::vector<std::string> names{"--help", "--version"};
  for (const Option& option : all_options()) {
    if (option.name == name) return option;
    names.emplace_back(option.name);
  }
  refuse("no option named {}{} (see: nqueens --help)", in_quotes(name), did_you_mean(name, names));
}

bool flag_is_on(const std::string& name, const std::string& value) {
  try {
    return value.empty() || read_yes_or_no(value);
  } catch (const BadValue& bad) {
    refuse("{} takes {}, not {}", name, bad.wanted, in_quotes(value));
  }
}

[[noreturn]] void refuse_without_value(const Option& option) {
  refuse("{0} needs a value, as in {0} {1} (see: nqueens --help)", option.name, option.value);
}

}  // namespace

SortedWords sort_words(std::span<const std::string> words) {
  SortedWords sorted;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") {
      sorted.operands.insert(sorted.operands.end(), word + 1, words.end());
      break;
    }
    if (!looks_like_option(*word)) {
      sorted.operands.push_back(*word);
      continue;
    }
    const size_t equals = word->find('=');
    const std::string name = word->substr(0, equals);
    std::string value = equals == std::string::npos ? "" : word->substr(equals + 1);
    if (name == "--help" || name == "-h") {
      sorted.help = flag_is_on(name, value);
    } else if (name == "--version") {
      sorted.version = flag_is_on(name, value);
    } else if (const Option& option = option_named(name); !option.value.empty()) {
      if (value.empty() && word + 1 == words.end()) refuse_without_value(option);
      sorted.options.emplace_back(&option, value.empty() ? *++word : value);
    } else if (flag_is_on(name, value)) {
      sorted.options.emplace_back(&option, "");
    } else {
      std::erase_if(sorted.options, [&](const auto& earlier) { return earlier.first == &option; });
    }
  }
  return sorted;
}

}  // namespace cli
