// The table of options. Which commands take each is in commands/table.cpp.
#include <tuple>

#include "arguments/grammar.hpp"
#include "arguments/values.hpp"

namespace cli {
namespace {

using Text = const std::string&;

// --from does not apply to --regions, whose form is known.
bool reads_boards(const Arguments& a) {
  return !a.files.empty() || !a.boards.empty() || !a.play.empty() || !a.near_file.empty();
}

bool reads_squares(const Arguments& a) { return reads_boards(a) || !a.regions.empty(); }

bool reads_any_file(const Arguments& a) { return reads_squares(a) || !a.weights.empty(); }

bool makes_regions(const Arguments& a) { return a.kind == NQ_KIND_REGIONS; }

bool numbers_squares(const Arguments& a) {
  return a.command->prints_squares || reads_squares(a) || !a.queens.empty() || !a.blocked.empty();
}

constexpr Requirement kBoardFile{reads_boards, "a file of boards, such as --board FILE"};
constexpr Requirement kFileOfSquares{reads_squares, "a file of boards or regions, such as --board FILE"};
constexpr Requirement kAnyFile{reads_any_file, "a file to read, such as --board FILE"};
constexpr Requirement kNewRegions{makes_regions, "--kind regions"};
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
     kFileOfSquares},
    {"--blocked-char", "C", "the mark of a blocked square in a file",
     [](Arguments& a, Text v) { a.blocked_char = read_word(v); }, kFileOfSquares},
    {"--from", "FORM", "the form that a file is in, where it could be read in several",
     [](Arguments& a, Text v) { a.from = read_word(v); }, kBoardFile},
    {"--transpose", "", "in a file's lists, the index is the column and the number is the row",
     [](Arguments& a, Text) { a.transpose = true; }, kAnyFile},
    {"--last", "", "take only the last board in running text", [](Arguments& a, Text) { a.last = true; }},
    {"--field", "KEY=PATH", "where a record keeps that key, such as response=output.text; repeatable",
     [](Arguments& a, Text v) { a.fields.push_back(read_word(v)); }},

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

    {"--approx", "", "estimate the count, or draw nearly uniformly, where exact work would take too long",
     [](Arguments& a, Text) { a.approximate = true; }},
    {"--error", "E", "the estimate's standard error, as a part of it; default 0.01",
     [](Arguments& a, Text v) { a.relative_error = read_fraction(v); }},
    {"--weights", "FILE", "an N by N table of numbers, whose sum under the queens is to be highest",
     [](Arguments& a, Text v) { store_only_file(a.weights, v); }},
    {"--minimize", "", "seek the lowest sum of --weights", [](Arguments& a, Text) { a.minimize = true; }},
    {"--near", "FILE", "queens, of which as few as possible are to move",
     [](Arguments& a, Text v) { store_only_file(a.near_file, v); }},

    {"--kind", "KIND", "what makes the puzzle: queens, blocked or regions; default queens",
     [](Arguments& a, Text v) { a.kind = read_kind(v); }},
    {"--difficulty", "D", "easy, medium or hard; default any",
     [](Arguments& a, Text v) { a.difficulty = read_difficulty(v); }},
    {"--score", "A..B", "only puzzles with a score from A to B",
     [](Arguments& a, Text v) { std::tie(a.least_score, a.most_score) = read_scores(v); }},
    {"--smallest-region", "K", "no region has fewer than K squares",
     [](Arguments& a, Text v) { a.smallest_region = read_number(v, 1, NQ_MAX_REGION_N); }, kNewRegions},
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
