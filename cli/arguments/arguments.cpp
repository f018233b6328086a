// The parser. The tables of grammar.hpp give the words their meaning.
#include "arguments/arguments.hpp"

#include <algorithm>

#include "arguments/grammar.hpp"
#include "arguments/spelling.hpp"
#include "arguments/values.hpp"
#include "arguments/words.hpp"
#include "platform/files.hpp"
#include "support/errors.hpp"
#include "support/output.hpp"

namespace cli {
namespace {

using Words = std::vector<std::string>;

/// The rows of one command: the plain use, then its modes.
using Uses = std::vector<const Command*>;

Uses uses_of(const std::string& name) {
  Uses uses;
  Words names;
  for (const Command& command : all_commands()) {
    if (command.name == name) uses.push_back(&command);
    if (command.mode.empty()) names.emplace_back(command.name);
  }
  if (!uses.empty()) return uses;
  const std::string hint = did_you_mean(name, names);
  if (hint.empty()) refuse("no command named {}; there are {}", in_quotes(name), joined(names, ", "));
  refuse("no command named {}{} (see: nqueens --help)", in_quotes(name), hint);
}

const Command& chosen_use(const Uses& uses, const SortedWords& line) {
  for (const Command* use : uses) {
    for (const auto& given : line.options) {
      if (given.first->name == use->mode) return *use;
    }
  }
  return *uses.front();
}

// Refuses an option or a format that the chosen use lacks, if another use of the command has it.
void refuse_if_of_other_use(const Uses& uses, const Command& chosen, const std::string& what,
                            const std::function<bool(const Command&)>& has_it) {
  Words modes;
  for (const Command* use : uses) {
    if (has_it(*use)) modes.emplace_back(use->mode);
  }
  if (modes.empty()) return;
  if (!chosen.mode.empty()) refuse("{} cannot be combined with {}", what, chosen.mode);
  refuse("{} takes {} only with {}", chosen.name, what, joined(modes, " or "));
}

void store_option(const Uses& uses, const Option& option, const std::string& value, Arguments& into) {
  const Command& command = *into.command;
  if (!command.takes(option.name)) {
    refuse_if_of_other_use(uses, command, std::string(option.name),
                           [&](const Command& use) { return use.takes(option.name); });
    refuse("{0} does not take {1} (see: nqueens {0} --help)", command.name, option.name);
  }
  try {
    option.store(into, value);
  } catch (const BadValue& bad) {
    refuse("{} takes {}, not {}{}", option.name, bad.wanted, in_quotes(value), bad.hint);
  }
}

void store_size(std::string_view text, bool may_be_range, Arguments& into) {
  const size_t dots = may_be_range ? text.find("..") : std::string_view::npos;
  into.is_range = dots != std::string_view::npos;
  into.n = read_number(text.substr(0, dots), 1, NQ_MAX_N);
  into.last_n = into.is_range ? read_number(text.substr(dots + 2), into.n, NQ_MAX_N) : into.n;
}

bool looks_like_number(std::string_view word) {
  return word != "-" && word.find_first_not_of(" -0123456789") == std::string_view::npos;
}

void store_operands(Words operands, Arguments& into) {
  const Command& command = *into.command;
  const auto has = [&](std::string_view part) { return command.operands.find(part) != std::string_view::npos; };
  const std::string usage = fmt::format("usage: nqueens {} {}", command.name, command.operands);
  const bool may_be_size = has("N") && operands.size() > (has("FILE") ? 1U : 0U);
  if (may_be_size && (!has("FILE...") || looks_like_number(operands.front()))) {
    try {
      store_size(operands.front(), has("A..B"), into);
    } catch (const BadValue& bad) {
      if (operands.front().find("..") != std::string::npos && !has("A..B") && !command.mode.empty()) {
        refuse("{} {} takes one size, not {}", command.name, command.mode, in_quotes(operands.front()));
      }
      const bool is_board_file = !has("FILE") && platform::kind_of(operands.front()) == platform::FileKind::kFile;
      refuse("N must be {}, not {}; {}", bad.wanted, in_quotes(operands.front()),
             is_board_file ? "a file goes after --board" : usage);
    }
    operands.erase(operands.begin());
  }
  if (has("FILE") && operands.empty()) refuse("a file is missing; {}", usage);
  for (const std::string& operand : operands) {
    for (const std::string& file : platform::files_matching(operand)) into.files.push_back(file);
  }
  const size_t most_files = has("FILE...") ? into.files.size() : has("FILE") ? 1 : 0;
  if (into.files.size() > most_files) refuse("unexpected {}; {}", in_quotes(into.files[most_files]), usage);
}

void settle_format(const Uses& uses, Arguments& arguments) {
  const Command& command = *arguments.command;
  const Words formats = split_at(command.formats, ' ');
  std::string& format = arguments.format;
  if (format.empty()) format = formats.front();
  if (has_word(command.formats, format)) return;
  refuse_if_of_other_use(uses, command, "--format " + format,
                         [&](const Command& use) { return has_word(use.formats, format); });
  const std::string hint = did_you_mean(format, formats);
  refuse("{} has no format {}{} has: {}", command.name, in_quotes(format), hint.empty() ? "; it" : hint + " It",
         command.formats);
}

void require_effect(const Option& option, const Arguments& arguments) {
  const Requirement& requirement = option.requirement;
  if (requirement.is_met == nullptr || requirement.is_met(arguments)) return;
  refuse("{} has no effect without {}", option.name, requirement.words);
}

void require_one_standard_input(const SortedWords& line, const Arguments& arguments) {
  auto readers = std::ranges::count(arguments.files, "-");
  for (const auto& [option, value] : line.options) readers += option->value == "FILE" && value == "-";
  if (readers > 1) refuse("standard input can be read only once");
}

[[noreturn]] void answer(const std::string& text) {
  print(text);
  throw Exit(kDone, "");
}

}  // namespace

bool Command::takes(std::string_view option) const {
  return option == mode || option == "--format" || option == "--timeout" ||
         std::ranges::any_of(options, [&](std::string_view list) { return has_word(list, option); });
}

Arguments parse_arguments(std::span<const std::string> words) {
  SortedWords line = sort_words(words);
  if (line.version) answer(fmt::format("nqueens {}\n", nq_version()));
  if (!line.operands.empty() && line.operands.front() == "help") {
    line.operands.erase(line.operands.begin());
    line.help = true;
  }
  if (line.operands.empty()) {
    if (line.help) answer(help_text(""));
    refuse("a command is missing; try: nqueens solve 8, or nqueens --help");
  }
  const Uses uses = uses_of(line.operands.front());
  if (line.help) answer(help_text(line.operands.front()));

  Arguments arguments;
  arguments.command = &chosen_use(uses, line);
  for (const auto& [option, value] : line.options) store_option(uses, *option, value, arguments);
  store_operands({line.operands.begin() + 1, line.operands.end()}, arguments);
  settle_format(uses, arguments);
  for (const auto& given : line.options) require_effect(*given.first, arguments);
  require_one_standard_input(line, arguments);
  return arguments;
}

}  // namespace cli
