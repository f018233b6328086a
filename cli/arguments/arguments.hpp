// The command line as plain values.
#pragma once

#include <nqueens/puzzle.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cli {

struct Command;

struct Arguments {
  const Command* command = nullptr;
  uint32_t n = 0;       ///< 0: a board file tells.
  uint32_t last_n = 0;  ///< The B of A..B; else n.
  bool is_range = false;
  std::vector<std::string> files;  ///< The operands FILE.

  std::string solver = "auto";
  std::vector<std::string> plugins;
  uint32_t threads = 0;
  double timeout = 0;
  std::optional<uint64_t> seed;
  std::string format;  ///< One that the command writes.

  std::optional<uint64_t> limit;
  nq_u128 skip{};
  bool unique = false;

  std::vector<nq_square> queens, blocked;  ///< As typed, so counted from `base`.
  std::vector<std::string> boards;
  std::optional<uint32_t> rules;  ///< NQ_RULES_*.
  std::string regions;            ///< A file.
  std::optional<uint32_t> base;
  std::string queen_char, blocked_char;
  std::string from;  ///< The form that files are in; empty if they must tell.
  bool transpose = false, last = false;

  uint32_t kind = NQ_KIND_QUEENS, difficulty = 0;
  uint32_t least_score = 0, most_score = 0, smallest_region = 0;
  std::vector<nq_square> placed, marks;  ///< The player's, as typed.
  std::string play;
  bool all = false;

  std::vector<std::string> fields;  ///< Each is KEY=PATH.

  bool approximate = false;
  double relative_error = 0.01;
  std::string weights, near_file;
  bool minimize = false;

  bool verify = false, by_square = false;
  uint32_t memory_mb = 0;
  bool complete = false;
  uint64_t recheck = 0;
  double budget = 2;
  uint32_t shard = 0, shards = 0;  ///< Shard from 1 to shards; both 0 for the whole job.
  std::string checkpoint;
};

/// Refuses what the command does not take. After --help or --version, prints the answer and
/// throws a quiet Exit with kDone.
Arguments parse_arguments(std::span<const std::string> words);

}  // namespace cli
