#include "arguments/grammar.hpp"

#include <tuple>

#include "arguments/values.hpp"

namespace cli {
namespace {

using enum Command;
using Text = const std::string&;

constexpr std::string_view kBoardFormats = "grid columns json jsonl squares fen svg";

constexpr CommandRule kCommands[] = {
    {kSolve, "solve", "[N]", "every solution, in order", kBoardFormats},
    {kCount, "count", "[N]", "the number of solutions", "text json svg"},
    {kFind, "find", "[N]", "one solution", kBoardFormats},
    {kSample, "sample", "[N]", "uniformly random solutions", kBoardFormats},
    {kCheck, "check", "[N] FILE...", "is it valid, and if not, why", "text json svg"},
    {kShow, "show", "[N] FILE", "what is read from a file; or its boards in another format",
     "text json grid columns jsonl squares fen svg"},
    {kRank, "rank", "[N] FILE", "a solution's place in the order, from 0", "text"},
    {kGenerate, "generate", "[N]", "puzzles with exactly one solution", "grid json jsonl svg"},
    {kHint, "hint", "[N]", "the next step in a puzzle, and its reason", "text json jsonl"},
    {kInspect, "inspect", "[N]", "a half-finished board's conflicts, and how it can be completed", "text json"},
    {kCompare, "compare", "N|A..B", "solvers side by side", "text json svg"},
    {kTrace, "trace", "N", "the search, step by step", "text jsonl html"},
    {kSolvers, "solvers", "", "the loaded solvers, one a line", "text json"},
    {kTestPlugin, "test-plugin", "FILE...", "check that plugins keep their contract", "text json"},
    {kMerge, "merge", "FILE...", "the total of the shards in these checkpoint files", "text json"},
};

constexpr CommandSet kAll = ~CommandSet{0};
constexpr CommandSet kWithPlayer = set_of(kHint, kInspect);
constexpr CommandSet kWithBoard =
    set_of(kSolve, kCount, kFind, kSample, kCheck, kRank, kCompare, kTrace, kGenerate) | kWithPlayer;
constexpr CommandSet kReadsBoards = kWithBoard | set_of(kShow);

constexpr OptionRule kOptions[] = {
    {"--format", "F", kAll, "how to write the result", [](Arguments& a, Text v) { a.format = read_word(v); }},
    {"--solver", "NAME", kAll, "default auto; see: nqueens solvers",
     [](Arguments& a, Text v) { a.solver = read_word(v); }},
    {"--plugin", "PATH", kAll, "load one more plugin file, or a folder of them",
     [](Arguments& a, Text v) { a.plugins.push_back(read_word(v)); }},
    {"--threads", "T", kAll, "default: one for each CPU, but 1 for compare",
     [](Arguments& a, Text v) { a.threads = read_number(v, 0, NQ_MAX_THREADS); }},
    {"--timeout", "SECONDS", kAll, "stop after this long, with exit status 3",
     [](Arguments& a, Text v) { a.timeout = read_seconds(v); }},
    {"--seed", "S", kAll, "the same seed gives the same boards; default 0, but fresh for sample and generate",
     [](Arguments& a, Text v) { a.seed = read_number(v, 0, UINT64_MAX); }},
    {"--memory", "MB", kAll, "cap on a solver's tables, for each thread; default 256",
     [](Arguments& a, Text v) { a.memory_mb = read_number(v, 1, UINT32_MAX); }},

    {"--queen", "R,C", kWithBoard, "a queen that every solution has; repeatable",
     [](Arguments& a, Text v) { a.queens.push_back(read_square(v)); }},
    {"--block", "R,C", kWithBoard, "a square that no solution uses; repeatable",
     [](Arguments& a, Text v) { a.blocked.push_back(read_square(v)); }},
    {"--board", "FILE", kWithBoard, "queens and blocked squares from a file; - is standard input",
     [](Arguments& a, Text v) { a.boards.push_back(read_word(v)); }},
    {"--rules", "NAME", kWithBoard, "queens, torus, super or touch; default queens, but touch with regions",
     [](Arguments& a, Text v) { a.rules = read_rules(v); }},
    {"--regions", "FILE", kWithBoard, "the board's regions, each of which takes one queen",
     [](Arguments& a, Text v) { a.regions = read_word(v); }},
    {"--base", "0|1", kReadsBoards, "the number of the first row and column; default 0",
     [](Arguments& a, Text v) { a.base = read_number(v, 0, 1); }},
    {"--queen-char", "C", kReadsBoards, "the mark of a queen in a file",
     [](Arguments& a, Text v) { a.queen_char = read_word(v); }},
    {"--blocked-char", "C", kReadsBoards, "the mark of a blocked square in a file",
     [](Arguments& a, Text v) { a.blocked_char = read_word(v); }},
    {"--from", "FORM", kReadsBoards, "the form that a file is in, where it could be read in several",
     [](Arguments& a, Text v) { a.from = read_word(v); }},
    {"--transpose", "", kReadsBoards, "in a file's lists, the index is the column and the number is the row",
     [](Arguments& a, Text) { a.transpose = true; }},
    {"--last", "", set_of(kCheck, kShow), "take only the last board in running text",
     [](Arguments& a, Text) { a.last = true; }},

    {"--limit", "K", set_of(kSolve, kSample, kTrace, kGenerate), "at most K solutions, draws, steps or puzzles",
     [](Arguments& a, Text v) { a.limit = read_number(v, 0, UINT64_MAX); }},
    {"--skip", "K", set_of(kSolve), "leave out the first K solutions",
     [](Arguments& a, Text v) { a.skip = to_c(read_number(v, 0, ~Count{0})); }},
    {"--unique", "", set_of(kSolve, kCount), "only the least board of each symmetry class",
     [](Arguments& a, Text) { a.unique = true; }},
    {"--shard", "I/K", set_of(kSolve, kCount), "do only part I of K, from 1",
     [](Arguments& a, Text v) { std::tie(a.shard, a.shards) = read_shard(v); }},

    {"--kind", "KIND", set_of(kGenerate), "what makes the puzzle: queens, blocked or regions; default queens",
     [](Arguments& a, Text v) {
       a.kind = read_choice(v, {"queens", "blocked", "regions"});
     }},
    {"--difficulty", "D", set_of(kGenerate), "easy, medium or hard; default any",
     [](Arguments& a, Text v) {
       a.difficulty = NQ_EASY + read_choice(v, {"easy", "medium", "hard"});
     }},
    {"--place", "R,C", kWithPlayer, "a queen that the player has placed; repeatable",
     [](Arguments& a, Text v) { a.placed.push_back(read_square(v)); }},
    {"--mark", "R,C", kWithPlayer, "a square that the player has marked as empty; repeatable",
     [](Arguments& a, Text v) { a.marks.push_back(read_square(v)); }},
    {"--play", "FILE", kWithPlayer, "the player's board: its queens, and its blocked squares as marks",
     [](Arguments& a, Text v) { a.play = read_word(v); }},
    {"--all", "", set_of(kHint), "go on, step by step, to the end", [](Arguments& a, Text) { a.all = true; }},

    {"--verify", "", set_of(kCount), "count by two independent methods", [](Arguments& a, Text) { a.verify = true; }},
    {"--estimate", "", set_of(kCount), "predict core-hours and memory from a sample",
     [](Arguments& a, Text) { a.estimate = true; }},
    {"--by-square", "", set_of(kCount), "the solutions through each square",
     [](Arguments& a, Text) { a.by_square = true; }},
    {"--checkpoint", "FILE", set_of(kCount), "record finished pieces here, and go on from them",
     [](Arguments& a, Text v) { a.checkpoint = read_word(v); }},
    {"--complete", "", set_of(kCheck), "also fail if a solution is missing",
     [](Arguments& a, Text) { a.complete = true; }},
    {"--recheck", "K", set_of(kMerge), "count K random pieces again",
     [](Arguments& a, Text v) { a.recheck = read_number(v, 0, UINT64_MAX); }},
    {"--budget", "SECONDS", set_of(kCompare), "time for each solver at each n; default 2",
     [](Arguments& a, Text v) { a.budget = read_seconds(v); }},
};

constexpr std::string_view kHelpFooter =
    "\nExit status: 0 done, 1 proved that there is none, or a check failed, 2 bad input or an I/O error,\n"
    "3 timed out or gave up, 130 interrupted. More: nqueens COMMAND --help, man nqueens\n";

std::string spaced(std::string_view first, std::string_view second) {
  return std::string(first).append(second.empty() ? "" : " ").append(second);
}

std::string options_help(CommandSet commands) {
  std::vector<std::vector<std::string>> rows;
  for (const OptionRule& option : kOptions) {
    if ((option.commands & commands) == 0) continue;
    rows.push_back({"", spaced(option.name, option.value), std::string(option.summary)});
  }
  rows.push_back({"", "--help, --version"});
  return "\nOptions:\n" + table(rows, "lll");
}

}  // namespace

std::span<const CommandRule> command_rules() { return kCommands; }

std::span<const OptionRule> option_rules() { return kOptions; }

std::string help_text(const CommandRule* command) {
  if (command != nullptr) {
    return "Usage: nqueens " + spaced(command->name, command->operands) + " [OPTION]...\n  " +
           std::string(command->summary) + '\n' + options_help(set_of(command->command)) +
           spaced("\nFormats, the default first:", command->formats) + '\n';
  }
  std::vector<std::vector<std::string>> rows;
  for (const CommandRule& each : kCommands) {
    rows.push_back({"", spaced(each.name, each.operands), std::string(each.summary)});
  }
  return "Usage: nqueens COMMAND [OPTION]...\nPlaces N queens on an N by N board so that no two attack each other.\n"
         "\nCommands:\n" +
         table(rows, "lll") + options_help(kAll) + spaced("\nFormats of boards:", kBoardFormats) + '\n' +
         std::string(kHelpFooter);
}

}  // namespace cli
