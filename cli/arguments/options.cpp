// The table of options. Which commands take each is in commands/table.cpp.
#include <tuple>

#include "arguments/grammar.hpp"
#include "arguments/values.hpp"

namespace cli {
namespace {

using Text = const std::string&;

// --from does not apply to --regions, whose form is known.
bool reads_boards(const Arguments& a) { return !a.files.empty() || !a.boards.empty() || !a.play.empty(); }

bool reads_squares(const Arguments& a) { return reads_boards(a) || !a.regions.empty(); }

bool numbers_squares(const Arguments& a) {
  return a.command->prints_squares || reads_squares(a) || !a.queens.empty() || !a.blocked.empty();
}

constexpr Requirement kBoardFile{reads_boards, "a file of boards, such as --board FILE"};
constexpr Requirement kAnyFile{reads_squares, "a file to read, such as --board FILE"};
constexpr Requirement kNumberedSquares{numbers_squares, "squares to number, such as --queen R,C"};

constexpr Option kOptions[] = {
    {"--format", "F", "how to write the result", [](Arguments& a, Text v) { a.format = read_word(v); }},
    {"--timeout", "SECONDS", "stop after this long, with exit status 3",
     [](Arguments& a, Text v) { a.timeout = read_seconds(v); }},
    {"--threads", "T", "use at most T threads; default: one for each CPU, but 1 for compare",
     [](Arguments& a, Text v) { a.threads = read_number(v, 0, NQ_MAX_THREADS); }},
    {"--solver", "NAME", "default auto; see: nqueens solvers", [](Arguments& a, Text v) { a.solver = read_word(v); }},
    {"--plugin", "PATH", "load one more plugin file, or a folder of them",
     [](Arguments& a, Text v) { a.plugins.push_back(read_word(v)); }},
    {"--memory", "MB", "cap on a solver's tables, for each thread; default 256",
     [](Arguments& a, Text v) { a.memory_mb = read_number(v, 1, UINT32_MAX); }},
    {"--seed", "S", "the same seed gives the same result; without it, random draws take a fresh one, and tell it",
     [](Arguments& a, Text v) { a.seed = read_number(v, 0, UINT64_MAX); }},

    {"--queen", "R,C", "a queen that every solution has; repeatable",
     [](Arguments& a, Text v) { a.queens.push_back(read_square(v)); }},
    {"--block", "R,C", "a square that no solution uses; repeatable",
     [](Arguments& a, Text v) { a.blocked.push_back(read_square(v)); }},
    {"--board", "FILE", "queens and blocked squares from a file; - is standard input; repeatable",
     [](Arguments& a, Text v) { a.boards.push_back(read_word(v)); }},
    {"--rules", "NAME", "queens, torus, super or touch; default queens, but touch with regions",
     [](Arguments& a, Text v) { a.rules = read_rules(v); }},
    {"--regions", "FILE", "the board's regions, each of which takes one queen",
     [](Arguments& a, Text v) { store_only_file(a.regions, v); }},

    {"--base", "0|1", "the number of the first row and column; default 0",
     [](Arguments& a, Text v) { a.base = read_number(v, 0, 1); }, kNumberedSquares},
    {"--queen-char", "C", "the mark of a queen in a file", [](Arguments& a, Text v) { a.queen_char = read_word(v); },
     kAnyFile},
    {"--blocked-char", "C", "the mark of a blocked square in a file",
     [](Arguments& a, Text v) { a.blocked_char = read_word(v); }, kAnyFile},
    {"--from", "FORM", "the form that a file is in, where it could be read in several",
     [](Arguments& a, Text v) { a.from = read_word(v); }, kBoardFile},
    {"--transpose", "", "in a file's lists, the index is the column and the number is the row",
     [](Arguments& a, Text) { a.transpose = true; }, kAnyFile},
    {"--last", "", "take only the last board in running text", [](Arguments& a, Text) { a.last = true; }},

    {"--limit", "K", "at most K solutions, draws, steps or puzzles",
     [](Arguments& a, Text v) { a.limit = read_number(v, 0, UINT64_MAX); }},
    {"--skip", "K", "leave out the first K solutions",
     [](Arguments& a, Text v) { a.skip = to_c(read_number(v, 0, ~Count{0})); }},
    {"--unique", "", "only the least board of each symmetry class", [](Arguments& a, Text) { a.unique = true; }},
    {"--shard", "I/K", "do only part I of K, from 1",
     [](Arguments& a, Text v) { std::tie(a.shard, a.shards) = read_shard(v); }},

    {"--verify", "", "count by two independent methods", [](Arguments& a, Text) { a.verify = true; }},
    {"--estimate", "", "predict core-hours and memory from a sample", [](Arguments&, Text) {}},
    {"--by-square", "", "the solutions through each square", [](Arguments& a, Text) { a.by_square = true; }},
    {"--checkpoint", "FILE", "record finished pieces here, and go on from them",
     [](Arguments& a, Text v) { store_only_file(a.checkpoint, v); }},
    {"--recheck", "K", "count K random pieces again",
     [](Arguments& a, Text v) { a.recheck = read_number(v, 0, UINT64_MAX); }},

    {"--kind", "KIND", "what makes the puzzle: queens, blocked or regions; default queens",
     [](Arguments& a, Text v) { a.kind = read_kind(v); }},
    {"--difficulty", "D", "easy, medium or hard; default any",
     [](Arguments& a, Text v) { a.difficulty = read_difficulty(v); }},
    {"--place", "R,C", "a queen that the player has placed; repeatable",
     [](Arguments& a, Text v) { a.placed.push_back(read_square(v)); }},
    {"--mark", "R,C", "a square that the player has marked as empty; repeatable",
     [](Arguments& a, Text v) { a.marks.push_back(read_square(v)); }},
    {"--play", "FILE", "the player's board: queens, and crosses as marks",
     [](Arguments& a, Text v) { store_only_file(a.play, v); }},
    {"--all", "", "go on, step by step, to the end", [](Arguments& a, Text) { a.all = true; }},

    {"--complete", "", "also fail if a solution is missing", [](Arguments& a, Text) { a.complete = true; }},
    {"--budget", "SECONDS", "time for each solver at each n; default 2",
     [](Arguments& a, Text v) { a.budget = read_seconds(v); }},
};

}  // namespace

std::span<const Option> all_options() { return kOptions; }

}  // namespace cli
