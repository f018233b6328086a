// Files that hold many puzzles, each of which stands alone: a broken one does not stop the rest.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/problem.hpp"

namespace nq {

/// One puzzle, and any answer that is stored with it.
struct PuzzleRecord {
  uint64_t line = 0;
  std::string id;     // as JSON text; empty if the record has none
  std::string error;  // why the record is broken; then only `line`, `id` and `puzzle.n` may be of use
  Problem puzzle;     // with the defaults applied; n is 0 if nothing tells it

  bool has_answer = false;        // under "response" or "solution", even if that holds no board
  std::optional<Squares> answer;  // in row order, and joined with the given queens if it names only the others
  uint32_t fault = 0;             // why there is none: NQ_FAULT_NO_BOARD, _WRONG_SIZE or _OFF_BOARD
  std::string reason;
  std::vector<std::string> keys;  // without `has_answer`: the dotted paths that the record does have

  std::vector<std::pair<std::string, std::string>> others;  // only in a pack: its other keys and values, as JSON text
};

/// How to read the records of one file. Any number of threads may share it.
struct RecordLayout {
  /// Takes "KEY=PATH", such as "response=output.text". Refuses an unknown key.
  void add_field(std::string_view field);
  bool has_field(std::string_view key) const;

  std::string form;   // of the answers, or of a pack; empty for any
  uint32_t base = 0;  // NQ_BASE_*
  char32_t queen_mark = 0, blocked_mark = 0;
  bool transpose = false;
  Problem defaults;  // what a record lacks; n may be 0
  std::vector<std::pair<std::string, std::string>> fields;
};

/// Reads one JSON value, in UTF-8, which starts at that line of its file. Only `poll` throws.
PuzzleRecord read_record(std::string_view json, uint64_t line, const RecordLayout& layout, const Poll& poll);

/// Reads a whole file of puzzles: JSON, JSON Lines, or the grids that `generate` writes. A line of JSON Lines
/// that is broken is a record with an error; any other fault of the text throws a Refusal.
std::vector<PuzzleRecord> read_pack(std::string_view bytes, const RecordLayout& layout, const Poll& poll);

}  // namespace nq
