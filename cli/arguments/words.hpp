// The first reading of a command line: which words are options, and which are operands.
#pragma once

#include <span>

#include "arguments/grammar.hpp"

namespace cli {

struct SortedWords {
  std::vector<std::string> operands;  ///< The command first.
  std::vector<std::pair<const Option*, std::string>> options;
  bool help = false, version = false;
};

/// Options may stand anywhere before `--`, as `--name value` or `--name=value`. A flag may be
/// `--name=yes` or `--name=no`. Refuses an option that no command has.
SortedWords sort_words(std::span<const std::string> words);

}  // namespace cli
