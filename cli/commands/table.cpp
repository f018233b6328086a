// The table of commands. To add one:
//   1. write `int run_NAME(Session&)` in a new file of this folder, and declare it in commands.hpp. A short model is
//      `run_find` in boards.cpp, and support/reading.hpp reads files;
//   2. give it a row here, and any new option a field in Arguments and a row in arguments/options.cpp;
//   3. describe it in docs/command-line.md and docs/nqueens.1, and add a line to USES in tests/cli/test_grammar.py.
#include "arguments/grammar.hpp"
#include "commands/commands.hpp"

namespace cli {
namespace {

constexpr std::string_view kBoardFormats = "grid columns json jsonl squares fen svg";

// The options that each of these helpers obeys.
constexpr std::string_view kBoard = "--queen --block --board --rules --regions";                // problem_of
constexpr std::string_view kReading = "--base --queen-char --blocked-char --from --transpose";  // read_boards
constexpr std::string_view kPlayer = "--place --mark --play";                                   // play_of
constexpr std::string_view kSolver = "--solver --plugin --memory --threads";                    // Session::options

constexpr Command kCommands[] = {
    {.name = "solve",
     .operands = "[N]",
     .summary = "every solution, in order",
     .formats = kBoardFormats,
     .options = {kBoard, kReading, kSolver, "--limit --skip --unique --shard"},
     .run = run_solve},

    {.name = "count",
     .operands = "[N|A..B]",
     .summary = "the number of solutions",
     .formats = "text json",
     .options = {kBoard, kReading, kSolver, "--unique --verify --shard --checkpoint"},
     .run = run_count,
     .prints_squares = false},
    {.name = "count",
     .mode = "--approx",
     .operands = "[N|A..B]",
     .summary = "an estimate of that number, with its 95% interval",
     .formats = "text json",
     .options = {kBoard, kReading, "--threads --seed --error --unique"},
     .run = run_approx_count,
     .prints_squares = false},
    {.name = "count",
     .mode = "--estimate",
     .operands = "[N]",
     .summary = "the time and memory that the count would take",
     .formats = "text json",
     .options = {kBoard, kReading, kSolver, "--shard --seed"},
     .run = run_estimate,
     .prints_squares = false},
    {.name = "count",
     .mode = "--by-square",
     .operands = "[N]",
     .summary = "the number of solutions through each square",
     .formats = "text json svg",
     .options = {kBoard, kReading, kSolver, "--verify --shard --checkpoint"},
     .run = run_count},

    {.name = "find",
     .operands = "[N]",
     .summary = "one solution",
     .formats = kBoardFormats,
     .options = {kBoard, kReading, kSolver, "--seed"},
     .run = run_find},
    {.name = "find",
     .mode = "--weights",
     .operands = "[N]",
     .summary = "the solution with the highest sum of weights",
     .formats = kBoardFormats,
     .options = {kBoard, kReading, "--threads --minimize"},
     .run = run_find_best},
    {.name = "find",
     .mode = "--near",
     .operands = "[N]",
     .summary = "the solution that moves the fewest of these queens",
     .formats = kBoardFormats,
     .options = {kBoard, kReading, "--threads"},
     .run = run_find_nearest},

    {.name = "sample",
     .operands = "[N]",
     .summary = "uniformly random solutions",
     .formats = kBoardFormats,
     .options = {kBoard, kReading, kSolver, "--seed --limit"},
     .run = run_sample},
    {.name = "sample",
     .mode = "--approx",
     .operands = "[N]",
     .summary = "nearly uniform ones, with no count",
     .formats = kBoardFormats,
     .options = {kBoard, kReading, "--threads --seed --limit"},
     .run = run_sample},

    {.name = "check",
     .operands = "[N] FILE...",
     .summary = "is it valid, and if not, why",
     .formats = "text json svg",
     .options = {kBoard, kReading, "--threads --last"},
     .run = run_check},
    {.name = "check",
     .mode = "--complete",
     .operands = "[N] FILE...",
     .summary = "the same, and is any solution missing",
     .formats = "text json svg",
     .options = {kBoard, kReading, kSolver, "--last"},
     .run = run_check},

    {.name = "grade",
     .operands = "[N] FILE",
     .summary = "a verdict on each record of a file of answers",
     .formats = "text jsonl",
     .options = {kBoard, kReading, "--threads --field"},
     .run = run_grade},

    {.name = "show",
     .operands = "[N] FILE",
     .summary = "what is read from a file; or its boards in another format",
     .formats = "text grid columns json jsonl squares fen svg",
     .options = {kReading, "--threads --last"},
     .run = run_show},

    {.name = "rank",
     .operands = "[N] FILE",
     .summary = "a solution's place in the order, from 0",
     .formats = "text",
     .options = {kBoard, kReading, kSolver},
     .run = run_rank},

    {.name = "export",
     .operands = "[N]",
     .summary = "the puzzle as input for a SAT, ASP or constraint solver",
     .formats = "dimacs facts minizinc",
     .options = {kBoard, kReading},
     .run = run_export,
     .prints_squares = false},

    {.name = "generate",
     .operands = "[N]",
     .summary = "puzzles with exactly one solution",
     .formats = "grid json jsonl svg",
     .options = {kBoard, kReading, "--threads --seed --limit --kind --difficulty --score --smallest-region"},
     .run = run_generate},

    {.name = "rate",
     .operands = "[N] FILE",
     .summary = "each puzzle of a pack: its solutions, difficulty, score and repeats",
     .formats = "text jsonl",
     .options = {kBoard, kReading, "--threads --field"},
     .run = run_rate},

    {.name = "hint",
     .operands = "[N]",
     .summary = "the next step in a puzzle, and its reason",
     .formats = "text json jsonl",
     .options = {kBoard, kReading, kPlayer, "--threads --all"},
     .run = run_hint},

    {.name = "inspect",
     .operands = "[N]",
     .summary = "a half-finished board's conflicts, and how it can be completed",
     .formats = "text json",
     .options = {kBoard, kReading, kPlayer, "--threads"},
     .run = run_inspect},

    {.name = "compare",
     .operands = "N|A..B",
     .summary = "solvers side by side",
     .formats = "text json svg",
     .options = {kBoard, kReading, kSolver, "--seed --budget"},
     .run = run_compare,
     .prints_squares = false,
     .sandboxes_plugins = true},

    {.name = "trace",
     .operands = "N",
     .summary = "the search, step by step",
     .formats = "text jsonl html",
     .options = {kBoard, kReading, kSolver, "--limit"},
     .run = run_trace},

    {.name = "solvers",
     .summary = "the loaded solvers, one a line",
     .formats = "text json",
     .options = {"--plugin"},
     .run = run_solvers},

    {.name = "test-plugin",
     .operands = "FILE...",
     .summary = "check that plugins keep their contract",
     .formats = "text json",
     .options = {"--solver"},
     .run = run_test_plugin,
     .sandboxes_plugins = true},

    {.name = "merge",
     .operands = "FILE...",
     .summary = "the total of the shards in these checkpoint files",
     .formats = "text json",
     .options = {"--threads"},
     .run = run_merge},
    {.name = "merge",
     .mode = "--recheck",
     .operands = "FILE...",
     .summary = "the same, once K random pieces have been counted again",
     .formats = "text json",
     .options = {"--plugin --memory --threads --seed"},
     .run = run_merge},
};

}  // namespace

std::span<const Command> all_commands() { return kCommands; }

}  // namespace cli
