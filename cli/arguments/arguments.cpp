// The tables of grammar.cpp give the words their meaning.
#include "arguments/arguments.hpp"

#include <algorithm>

#include "arguments/grammar.hpp"
#include "arguments/spelling.hpp"
#include "arguments/values.hpp"
#include "arguments/words.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "support/errors.hpp"
#include "support/output.hpp"

namespace cli {
namespace {

using Words = std::vector<std::string>;

const CommandRule& command_named(const std::string& name) {
  Words names;
  for (const CommandRule& rule : command_rules()) {
    if (rule.name == name) return rule;
    names.emplace_back(rule.name);
  }
  const std::string hint = did_you_mean(name, names);
  refuse("no command named " + in_quotes(name) +
         (hint.empty() ? "; there are " + joined(names, ", ") : hint + " (see: nqueens --help)"));
}

void store_option(const CommandRule& command, const OptionRule& option, const std::string& value, Arguments& into) {
  const std::string name(option.name), command_name(command.name);
  if ((option.commands & set_of(command.command)) == 0) {
    refuse(command_name + " does not take " + name + " (see: nqueens " + command_name + " --help)");
  }
  try {
    option.store(into, value);
  } catch (const BadValue& bad) {
    refuse(name + " takes " + bad.wanted + ", not " + in_quotes(value) + bad.hint);
  }
}

void store_size(std::string_view text, Arguments& into) {
  const size_t dots = into.command == Command::kCompare ? text.find("..") : std::string_view::npos;
  into.n = read_number(text.substr(0, dots), 1, NQ_MAX_N);
  into.last_n = dots == std::string_view::npos ? into.n : read_number(text.substr(dots + 2), into.n, NQ_MAX_N);
}

bool looks_like_number(std::string_view word) {
  return word != "-" && word.find_first_not_of(" -0123456789") == std::string_view::npos;
}

void store_operands(const CommandRule& command, Words operands, Arguments& into) {
  const auto has = [&](std::string_view part) { return command.operands.find(part) != std::string_view::npos; };
  const std::string usage = "usage: nqueens " + std::string(command.name) + ' ' + std::string(command.operands);
  const bool may_be_size = has("N") && operands.size() > (has("FILE") ? 1U : 0U);
  if (may_be_size && (!has("FILE...") || looks_like_number(operands.front()))) {
    try {
      store_size(operands.front(), into);
    } catch (const BadValue& bad) {
      const bool is_board_file = !has("FILE") && platform::kind_of(operands.front()) == platform::FileKind::kFile;
      refuse("N must be " + bad.wanted + ", not " + in_quotes(operands.front()) + "; " +
             (is_board_file ? "a file goes after --board" : usage));
    }
    operands.erase(operands.begin());
  }
  if (has("FILE") && operands.empty()) refuse("a file is missing; " + usage);
  for (const std::string& operand : operands) {
    for (const std::string& file : platform::files_matching(operand)) into.files.push_back(file);
  }
  const size_t most_files = has("FILE...") ? into.files.size() : has("FILE") ? 1 : 0;
  if (into.files.size() > most_files) refuse("unexpected " + in_quotes(into.files[most_files]) + "; " + usage);
}

void check_format(const CommandRule& command, const std::string& format) {
  const Words formats = split_at(command.formats, ' ');
  if (format.empty() || std::ranges::count(formats, format) > 0) return;
  const std::string hint = did_you_mean(format, formats);
  refuse(std::string(command.name) + " has no format " + in_quotes(format) + (hint.empty() ? "; it" : hint + " It") +
         " has: " + joined(formats, " "));
}

void check_count_options(const Arguments& a) {
  for (const auto& [given, name] :
       {std::pair{a.verify, "--verify"}, std::pair{a.unique, "--unique"}, std::pair{a.by_square, "--by-square"}}) {
    if (given && a.estimate) refuse(std::string(name) + " cannot be combined with --estimate");
    if (given && a.shards != 0 && a.checkpoint.empty()) {
      refuse("--shard cannot be combined with " + std::string(name) +
             " without --checkpoint FILE: the answer needs every shard, and merge works it out from their files");
    }
  }
  if (a.unique && a.by_square) refuse("--unique cannot be combined with --by-square");
  if (a.estimate && !a.checkpoint.empty()) refuse("--estimate cannot be combined with --checkpoint");
  if (a.format == "svg" && !a.by_square) refuse("count draws --format svg only with --by-square");
}

[[noreturn]] void answer(const std::string& text) {
  print(text);
  throw Exit(kDone, "");
}

}  // namespace

Arguments parse_arguments(std::span<const std::string> words) {
  SortedWords line = sort_words(words);
  if (line.version) answer(std::string("nqueens ") + nq_version() + '\n');
  if (!line.operands.empty() && line.operands.front() == "help") {
    line.operands.erase(line.operands.begin());
    line.help = true;
  }
  if (line.operands.empty()) {
    if (line.help) answer(help_text(nullptr));
    refuse("a command is missing; try: nqueens solve 8, or nqueens --help");
  }
  const CommandRule& command = command_named(line.operands.front());
  if (line.help) answer(help_text(&command));

  Arguments arguments;
  arguments.command = command.command;
  if (command.command == Command::kSample || command.command == Command::kGenerate)
    arguments.seed = platform::random_seed();
  for (const auto& [option, value] : line.options) store_option(command, *option, value, arguments);
  store_operands(command, {line.operands.begin() + 1, line.operands.end()}, arguments);
  check_format(command, arguments.format);
  if (arguments.command == Command::kCount) check_count_options(arguments);
  if (std::ranges::count(arguments.boards, "-") + std::ranges::count(arguments.files, "-") +
          (arguments.regions == "-") + (arguments.play == "-") >
      1) {
    refuse("standard input can be read only once");
  }
  return arguments;
}

}  // namespace cli
