#include "puzzle/writing.hpp"

#include "text/puzzle_text.hpp"
#include "text/terminal.hpp"

namespace nq::puzzle {

WrittenPuzzle as_written(const Puzzle& puzzle) {
  const char* const difficulty = kDifficultyNames[puzzle.difficulty];
  return {{puzzle.problem, true, formatted("{}, score {}", difficulty, puzzle.score)},
          puzzle.solution,
          formatted(R"(,"difficulty":"{}","score":{})", difficulty, puzzle.score)};
}

PuzzleWriter::PuzzleWriter(uint32_t n, size_t most_puzzles, uint32_t format, uint32_t base, TextSink sink)
    : format_(format), base_(base), sink_(std::move(sink)) {
  switch (format) {
    case NQ_FORMAT_GRID:
    case NQ_FORMAT_CHECKERED:
    case NQ_FORMAT_OUTLINED:
    case NQ_FORMAT_JSON:
    case NQ_FORMAT_JSONL: break;
    case NQ_FORMAT_SVG: require_drawable(n, most_puzzles); break;
    default: throw Failure(NQ_ERROR_ARGUMENT, "a puzzle is written as a grid, json, jsonl or svg");
  }
}

void PuzzleWriter::write(const WrittenPuzzle& puzzle) {
  const Problem& problem = puzzle.drawn.problem;
  names_rules_ = names_rules_ || has_unusual_rules(problem);
  const std::string heading = (first_ ? "" : "\n") + (names_rules_ ? rules_line(problem) : "");
  switch (format_) {
    case NQ_FORMAT_GRID: sink_(heading + puzzle_as_grids(problem)); break;
    case NQ_FORMAT_CHECKERED:
    case NQ_FORMAT_OUTLINED:
      sink_(heading + checkered_picture(problem, problem.queens, format_ == NQ_FORMAT_CHECKERED));
      break;
    case NQ_FORMAT_JSON: sink_((first_ ? "[" : ",") + puzzle_as_json(problem, puzzle.solution, puzzle.members)); break;
    case NQ_FORMAT_JSONL: sink_(puzzle_as_json(problem, puzzle.solution, puzzle.members) + '\n'); break;
    default: sheet_.push_back(puzzle.drawn);
  }
  first_ = false;
}

void PuzzleWriter::finish() {
  if (format_ == NQ_FORMAT_JSON) sink_(first_ ? "[]\n" : "]\n");
  if (format_ == NQ_FORMAT_SVG) draw_puzzles(sheet_, sink_, base_);
}

}  // namespace nq::puzzle
