// CLI11 splits the words, and the tables of grammar.cpp give them their meaning.
#include "arguments.hpp"

#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <random>

#include "errors.hpp"
#include "grammar.hpp"
#include "output.hpp"
#include "values.hpp"

namespace cli {
namespace {

using Words = std::vector<std::string>;

struct SplitLine {
  Words operands;  // the command first
  std::vector<std::pair<const OptionRule*, std::string>> options;
  bool help = false, version = false;
};

std::string in_quotes(std::string_view text) { return '"' + std::string(text) + '"'; }

bool is_digit(char c) { return c >= '0' && c <= '9'; }

Words operands_among(const Words& left_over) {
  Words operands;
  bool options_ended = false;
  for (const std::string& word : left_over) {
    if (!options_ended && word == "--") {
      options_ended = true;
    } else if (!options_ended && word.size() > 1 && word[0] == '-' && !is_digit(word[1])) {
      refuse("no option named " + in_quotes(word) + " (see: nqueens --help)");
    } else {
      operands.push_back(word);
    }
  }
  return operands;
}

SplitLine split(int argc, const char* const* argv) {
  SplitLine line;
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  app.add_flag("-h,--help", line.help);
  app.add_flag("--version", line.version);
  for (const OptionRule& rule : option_rules()) {
    // Declaring them all to CLI11 would take longer than counting n = 12.
    if (std::none_of(argv, argv + argc, [&](std::string_view word) { return word.starts_with(rule.name); })) continue;
    const auto record = [&line, &rule](const std::string& value) { line.options.emplace_back(&rule, value); };
    const std::string name(rule.name);
    if (rule.value.empty()) {
      app.add_flag_callback(name, [record] { record(""); });
    } else {
      app.add_option(name)->type_name(std::string(rule.value))->take_all()->each(record);
    }
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    refuse(std::string(error.what()) + " (see: nqueens --help)");
  }
  line.operands = operands_among(app.remaining());
  return line;
}

const CommandRule& command_named(const std::string& name) {
  std::string names;
  for (const CommandRule& rule : command_rules()) {
    if (rule.name == name) return rule;
    names.append(names.empty() ? "" : ", ").append(rule.name);
  }
  refuse("no command named " + in_quotes(name) + "; there are " + names);
}

void store_option(const CommandRule& command, const OptionRule& option, const std::string& value, Arguments& into) {
  const std::string name(option.name), command_name(command.name);
  if ((option.commands & set_of(command.command)) == 0) {
    refuse(command_name + " does not take " + name + " (see: nqueens " + command_name + " --help)");
  }
  try {
    option.store(into, value);
  } catch (const BadValue& bad) {
    refuse(name + " takes " + bad.wanted + ", not " + in_quotes(value));
  }
}

void store_size(std::string_view text, Arguments& into) {
  const size_t dots = into.command == Command::kCompare ? text.find("..") : std::string_view::npos;
  into.n = read_number(text.substr(0, dots), 1, NQ_MAX_N);
  into.last_n = dots == std::string_view::npos ? into.n : read_number(text.substr(dots + 2), into.n, NQ_MAX_N);
}

void store_operands(const CommandRule& command, Words operands, Arguments& into) {
  const auto has = [&](std::string_view part) { return command.operands.find(part) != std::string_view::npos; };
  const std::string usage = "usage: nqueens " + std::string(command.name) + ' ' + std::string(command.operands);
  if (has("N") && operands.size() > (has("FILE") ? 1U : 0U)) {
    try {
      store_size(operands.front(), into);
    } catch (const BadValue& bad) {
      const bool is_board_file = !has("FILE") && access(operands.front().c_str(), R_OK) == 0;
      refuse("N must be " + bad.wanted + ", not " + in_quotes(operands.front()) + "; " +
             (is_board_file ? "a file goes after --board" : usage));
    }
    operands.erase(operands.begin());
  }
  if (has("FILE") && operands.empty()) refuse("a file is missing; " + usage);
  const size_t most_files = has("FILE...") ? operands.size() : has("FILE") ? 1 : 0;
  if (operands.size() > most_files) refuse("unexpected " + in_quotes(operands[most_files]) + "; " + usage);
  into.files = std::move(operands);
}

void check_format(const CommandRule& command, const std::string& format) {
  const std::string formats(command.formats);
  if (format.empty() || std::ranges::count(split_at(formats, ' '), format) > 0) return;
  refuse(std::string(command.name) + " has no format " + in_quotes(format) + "; it has: " + formats);
}

void check_count_options(const Arguments& a) {
  const auto exclude = [](bool both, const std::string& first, const std::string& second) {
    if (both) refuse(first + " cannot be combined with " + second);
  };
  std::string mode;
  for (const auto& [given, name] :
       {std::pair{a.verify, "--verify"}, std::pair{a.estimate, "--estimate"}, std::pair{a.by_square, "--by-square"},
        std::pair{!a.checkpoint.empty(), "--checkpoint"}}) {
    if (!given) continue;
    exclude(!mode.empty(), mode, name);
    mode = name;
  }
  exclude(a.unique && !mode.empty() && !a.verify, "--unique", mode);
  exclude(a.shards != 0 && (a.verify || a.by_square), "--shard", mode);
  exclude(a.shards != 0 && a.unique, "--shard", "--unique");
  if (a.format == "svg" && !a.by_square) refuse("count draws --format svg only with --by-square");
}

uint64_t fresh_seed() {
  std::random_device device;
  return uint64_t{device()} << 32 | device();
}

[[noreturn]] void answer(const std::string& text) {
  print(text);
  throw Exit(kDone, "");
}

}  // namespace

Arguments parse_arguments(int argc, const char* const* argv) {
  SplitLine line = split(argc, argv);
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
  if (command.command == Command::kSample) arguments.seed = fresh_seed();
  for (const auto& [option, value] : line.options) store_option(command, *option, value, arguments);
  store_operands(command, {line.operands.begin() + 1, line.operands.end()}, arguments);
  check_format(command, arguments.format);
  if (arguments.command == Command::kCount) check_count_options(arguments);
  if (std::ranges::count(arguments.boards, "-") + std::ranges::count(arguments.files, "-") > 1) {
    refuse("standard input can be read only once");
  }
  return arguments;
}

}  // namespace cli
