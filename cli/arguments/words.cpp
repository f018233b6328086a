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

const OptionRule& option_named(const std::string& name) {
  std::vector<std::string> names{"--help", "--version"};
  for (const OptionRule& rule : option_rules()) {
    if (rule.name == name) return rule;
    names.emplace_back(rule.name);
  }
  refuse("no option named " + in_quotes(name) + did_you_mean(name, names) + " (see: nqueens --help)");
}

bool flag_is_on(const std::string& name, const std::string& value) {
  try {
    return value.empty() || read_yes_or_no(value);
  } catch (const BadValue& bad) {
    refuse(name + " takes " + bad.wanted + ", not " + in_quotes(value));
  }
}

[[noreturn]] void refuse_without_value(const OptionRule& rule) {
  const std::string name(rule.name);
  refuse(name + " needs a value, as in " + name + ' ' + std::string(rule.value) + " (see: nqueens --help)");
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
    } else if (const OptionRule& rule = option_named(name); !rule.value.empty()) {
      if (value.empty() && word + 1 == words.end()) refuse_without_value(rule);
      sorted.options.emplace_back(&rule, value.empty() ? *++word : value);
    } else if (flag_is_on(name, value)) {
      sorted.options.emplace_back(&rule, "");
    } else {
      std::erase_if(sorted.options, [&](const auto& earlier) { return earlier.first == &rule; });
    }
  }
  return sorted;
}

}  // namespace cli
