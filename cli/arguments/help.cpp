#include <algorithm>

#include "arguments/grammar.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

constexpr std::string_view kGeneralHelp = R"(Usage: nqueens COMMAND [OPTION]...
Places N queens on an N by N board so that no two attack each other.

Commands:
{}
Options:
{}
Formats of boards: {}

Exit status: 0 done, 1 proved that there is none, or a check failed, 2 bad input or an I/O error,
3 timed out or gave up, 130 interrupted. More: nqueens COMMAND --help, man nqueens
)";

std::string with_value(const Option& option) {
  return joined(split_at(fmt::format("{} {}", option.name, option.value), ' '), " ");
}

// "count [N] --estimate"
std::string synopsis(const Command& command) {
  std::vector<std::string> words{std::string(command.name)};
  if (!command.operands.empty()) words.emplace_back(command.operands);
  for (const Option& option : all_options()) {
    if (option.name == command.mode) words.push_back(with_value(option));
  }
  return joined(words, " ");
}

// An option that only some of the uses take is listed all the same. The parser says which.
std::string options_help(std::span<const Command> uses) {
  std::vector<std::vector<std::string>> rows;
  for (const Option& option : all_options()) {
    if (std::ranges::none_of(uses, [&](const Command& use) { return use.takes(option.name); })) continue;
    rows.push_back({"", with_value(option), std::string(option.summary)});
  }
  rows.push_back({"", "--help, --version"});
  return table(rows, "lll");
}

std::string general_help() {
  std::vector<std::vector<std::string>> rows;
  for (const Command& command : all_commands()) rows.push_back({"", synopsis(command), std::string(command.summary)});
  return fmt::format(kGeneralHelp, table(rows, "lll"), options_help(all_commands()), all_commands().front().formats);
}

}  // namespace

std::string help_text(std::string_view command) {
  if (command.empty()) return general_help();
  std::vector<Command> uses;
  std::string text;
  for (const Command& use : all_commands()) {
    if (use.name != command) continue;
    text += fmt::format("{} nqueens {} [OPTION]...\n  {}\n  Formats, the default first: {}\n",
                        uses.empty() ? "Usage:" : "Or:", synopsis(use), use.summary, use.formats);
    uses.push_back(use);
  }
  return text + "\nOptions:\n" + options_help(uses);
}

}  // namespace cli
