// Puzzles as text that the reader takes back, or as pictures.
#pragma once

#include "puzzle/generating.hpp"
#include "text/formats.hpp"
#include "text/svg.hpp"

namespace nq::puzzle {

/// All that some format says of a puzzle.
struct WrittenPuzzle {
  DrawnPuzzle drawn;
  Solution solution = {};    // may be empty
  std::string members = {};  // further ones of its JSON object, each after a comma
};

WrittenPuzzle as_written(const Puzzle& puzzle);

class PuzzleWriter {
 public:
  /// Refuses a format that cannot hold a puzzle, or not this many.
  PuzzleWriter(uint32_t n, size_t most_puzzles, uint32_t format, uint32_t base, TextSink sink);

  void write(const WrittenPuzzle& puzzle);

  /// Closes the text, so that it is well formed.
  void finish();

 private:
  uint32_t format_, base_;
  TextSink sink_;
  bool first_ = true;
  bool names_rules_ = false;        // a line of rules holds until the next, so after one each grid needs its own
  std::vector<DrawnPuzzle> sheet_;  // the size of a sheet comes first in its text, so its puzzles are held
};

}  // namespace nq::puzzle
