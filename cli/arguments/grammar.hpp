// The commands and options as tables. The parser and --help both read them, so they cannot disagree.
#pragma once

#include <span>
#include <string_view>

#include "arguments/arguments.hpp"

namespace cli {

struct CommandRule {
  Command command;
  std::string_view name, operands, summary;
  std::string_view formats;  ///< Separated by spaces; the default is first.
};

/// One bit for each Command.
using CommandSet = uint32_t;

template <class... Commands>
constexpr CommandSet set_of(Commands... commands) {
  return ((1U << static_cast<int>(commands)) | ...);
}

struct OptionRule {
  std::string_view name;
  std::string_view value;  ///< Empty for a flag.
  CommandSet commands;
  std::string_view summary;
  void (*store)(Arguments& arguments, const std::string& value);  ///< Throws BadValue.
};

std::span<const CommandRule> command_rules();
std::span<const OptionRule> option_rules();

/// For one command, or with nullptr for all.
std::string help_text(const CommandRule* command);

}  // namespace cli
