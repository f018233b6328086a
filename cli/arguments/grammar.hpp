// The commands and options as two tables. The parser and --help both read them, so they cannot disagree.
//
// No option is accepted and ignored. A command's row lists the options that its function obeys, an
// option's row says what else it needs, and the parser refuses the rest.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "arguments/arguments.hpp"

namespace cli {

class Session;

/// One use of a command. `count` and `count --estimate` obey different options, so each has a row.
/// In the lists, spaces separate the words.
struct Command {
  std::string_view name = {};
  std::string_view mode = {};      ///< The option that selects this row; empty for the plain command.
  std::string_view operands = {};  ///< As --help shows them. The parser looks for N, A..B, FILE and FILE...
  std::string_view summary = {};
  std::string_view formats = {};                 ///< The default is first.
  std::array<std::string_view, 5> options = {};  ///< Besides the mode, --format and --timeout.
  int (*run)(Session& session) = nullptr;        ///< Returns the exit status, or throws Exit or nqueens::Error.
  bool prints_squares = true;                    ///< So --base can matter though no square is read.
  bool sandboxes_plugins = false;                ///< Users' plugins are loaded only in child processes.

  bool takes(std::string_view option) const;
};

/// What an option needs, besides a command that takes it, to have any effect.
struct Requirement {
  bool (*is_met)(const Arguments& arguments) = nullptr;
  std::string_view words = {};  ///< Completes "--option has no effect without ...".
};

struct Option {
  std::string_view name;
  std::string_view value;  ///< Empty for a flag.
  std::string_view summary;
  void (*store)(Arguments& arguments, const std::string& value);  ///< Throws BadValue.
  Requirement requirement = {};
};

/// In commands/table.cpp. A plain command comes before its modes.
std::span<const Command> all_commands();

/// In options.cpp.
std::span<const Option> all_options();

/// In help.cpp. For the command of that name, or with an empty name for all.
std::string help_text(std::string_view command);

}  // namespace cli
